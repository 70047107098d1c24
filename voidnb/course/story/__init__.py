"""The running story: its ships, and the battles that are too long to set up in a cell."""
