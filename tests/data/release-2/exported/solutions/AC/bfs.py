# Breadth-first search with a deque and a dictionary of parents; tries left, up, right, down.
import sys
from collections import deque


def shortest_path(maze, rows, cols):
    parent = {(0, 0): None}
    queue = deque([(0, 0)])
    while queue:
        cell = queue.popleft()
        if cell == (rows - 1, cols - 1):
            path = []
            while cell is not None:
                path.append(cell)
                cell = parent[cell]
            return path[::-1]
        row, col = cell
        for r, c in ((row, col - 1), (row - 1, col), (row, col + 1), (row + 1, col)):
            if 0 <= r < rows and 0 <= c < cols and maze[r][c] == 0 and (r, c) not in parent:
                parent[r, c] = cell
                queue.append((r, c))
    return None


def main():
    numbers = map(int, sys.stdin.read().split())
    while rows := next(numbers, 0):
        cols = next(numbers)
        maze = [[next(numbers) for _ in range(cols)] for _ in range(rows)]
        path = shortest_path(maze, rows, cols)
        if path is None:
            print("No")
            continue
        print("Yes")
        for i in range(0, len(path), 10):
            print(" ".join(f"({r},{c})" for r, c in path[i : i + 10]))
        print(len(path) - 1)


if __name__ == "__main__":
    main()
