"""Grading on other machines, through Dramatiq on Redis.

Dramatiq shares the jobs out, takes a silent worker's jobs back, and retries those that fail. Only
the coordinator knows what is done, so Redis holds nothing that cannot be sent again, and may
restart empty.
"""
