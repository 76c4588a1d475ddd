"""A course's database and folders: opening a problem, and storing each edit as a revision."""
