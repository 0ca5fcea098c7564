"""Ranges for unknown quantities: dealing them, scoring them, and what many of them say about a learner."""
