"""Everything that is drawn: the map, charts, cards, dice and the handout."""
