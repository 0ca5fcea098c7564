"""Labs and their games."""
