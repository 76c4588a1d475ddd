"""What a problem can be about. Each file or folder here is a kind, found by its name.

A file holds one small `judge.puzzle.Puzzle`, and gets every service by default. A folder has a
`kind.py`, and may have `mistakes.py`, `messages.LANGUAGE.toml`, `playground.py` and `web/`.
"""
