# It prints each path from the goal to the start.
import sys
from collections import deque


def search(maze, rows, cols):
    parent = {(0, 0): None}
    frontier = deque([(0, 0)])
    while frontier:
        row, col = frontier.popleft()
        for r, c in ((row + 1, col), (row, col + 1), (row - 1, col), (row, col - 1)):
            if 0 <= r < rows and 0 <= c < cols and maze[r][c] == 0 and (r, c) not in parent:
                parent[r, c] = row, col
                frontier.append((r, c))
    return parent


numbers = map(int, sys.stdin.read().split())
while rows := next(numbers, 0):
    cols = next(numbers)
    maze = [[next(numbers) for _ in range(cols)] for _ in range(rows)]
    parent, cell, path = search(maze, rows, cols), (rows - 1, cols - 1), []
    while cell in parent:
        path.append(f"({cell[0]},{cell[1]})")
        cell = parent[cell]
    if path:
        print("Yes", *path, len(path) - 1)
    else:
        print("No")
