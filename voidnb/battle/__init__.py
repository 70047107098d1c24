"""A battle in progress: its history, its dice, its log and each side's view of it."""
