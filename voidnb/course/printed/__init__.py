"""What a player prints, each on one sheet: the quick reference, and a station's briefing."""
