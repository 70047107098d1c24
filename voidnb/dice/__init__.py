"""Dice: what a rule can ask of them, and the sources that answer. Nothing here knows about ships."""
