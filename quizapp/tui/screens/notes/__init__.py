"""Notes and cards."""
