"""Screens that hold their state and describe themselves as data. They know nothing of any host."""
