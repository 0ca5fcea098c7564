"""The base of every error that a user is meant to read."""


class QuizError(Exception):
    """Its message names the cause, and is shown without a traceback."""
