"""The students' site. It knows of a course only what `policy/student_site.py` describes."""
