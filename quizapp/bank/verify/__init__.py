"""What `quizapp check` proves."""
