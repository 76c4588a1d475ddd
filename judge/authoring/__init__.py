"""A teacher's work on a problem: adding and generating cases, the audit, and time limits."""
