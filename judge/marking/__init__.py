"""A teacher's work on a class: hand-ins, people, grading, decisions and the gradebook."""
