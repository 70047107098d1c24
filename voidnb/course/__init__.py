"""The course: its story, each lesson's challenges, the drill's questions, and what a player has done."""
