"""The controls that rollers, challenges and drills have in common."""
