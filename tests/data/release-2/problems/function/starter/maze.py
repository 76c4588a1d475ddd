def shortest_path(grid):
    """grid is a list of rows, each a list of 0 (open) and 1 (wall).

    Return a list of (row, col) pairs from the top left to the bottom right, or None.
    """
    raise NotImplementedError
