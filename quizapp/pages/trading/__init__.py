"""The trading games: their tables and debriefs."""
