"""The trading games: their tables, debriefs and lessons."""
