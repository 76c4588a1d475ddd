"""Finding programs that look alike. It knows nothing of students, and decides nothing."""
