"""Question files: reading, drawing and checking them."""
