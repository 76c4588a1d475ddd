"""What a student does alone: check, solve, verify, play and doctor. None of it needs a database."""
