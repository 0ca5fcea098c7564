"""Arithmetic sprints."""
