"""The attempt log on disk."""
