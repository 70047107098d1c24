"""What carries a screen's messages to a browser and back."""
