"""Commands and the plain line mode."""
