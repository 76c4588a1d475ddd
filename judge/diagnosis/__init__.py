"""The ways in which a search program goes wrong: how to provoke each, and how to know it.

Those that any search can make are in `general.py`. A kind lists its own in its `mistakes.py`.
"""
