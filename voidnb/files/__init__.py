"""Scenarios, saves, rosters and what is shared with players."""
