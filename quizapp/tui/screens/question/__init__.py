"""A question, from being asked to its working."""
