"""The trading floor and its games."""
