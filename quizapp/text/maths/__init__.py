"""LaTeX, read into a tree and laid out in terminal cells."""
