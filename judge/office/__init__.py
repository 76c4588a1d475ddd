"""What stands behind the students' site: a course, or a kit on a student's own machine."""
