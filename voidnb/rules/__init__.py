"""The rules of the game. Each is written once, and runs against any source of dice."""
