"""What every widget is made of. Nothing here knows what an order is."""
