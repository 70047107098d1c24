"""Limits on size, all far above real play."""

POOL = 100  # one statistic; with its modifiers a roll stops at MOST_DICE
STATISTIC = 1_000
SPEED = 100
DISTANCE = 1_000_000
NAME = 120
TEXT = 20_000
LIST = 50  # weapons, officers, traits or values on one ship, and shots in a Volley
UNITS = 1_000
FEATURES = 200  # debris fields, bodies and goals, of each
POINTS = 999  # of Wrath, Glory, Ruin or Fate
ROUNDS = 10_000
