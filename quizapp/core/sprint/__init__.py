"""Timed arithmetic."""
