"""What can be worked out from a position: odds, plans, captains and simulations."""
