"""The base classes of every kind, and the services that they supply. No kind is named here.

`Kind` is any problem. `SearchKind` is one that the judge can solve. `GridKind` adds rows and
columns, and `PuzzleKind` makes a whole kind of a small `judge.puzzle.Puzzle`.
"""
