"""Rogue Trader's guns, damage and Turn (R1 to R12), for `Rulings(combat="rogue trader")`."""
