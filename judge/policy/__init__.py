"""What a teacher decides, the mark that follows, and what a student may see of it."""
