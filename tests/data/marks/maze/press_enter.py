from collections import deque


def solve(grid, n, m):
    prev = {(0, 0): None}
    q = deque([(0, 0)])
    while q:
        r, c = q.popleft()
        if (r, c) == (n - 1, m - 1):
            path = []
            cur = (r, c)
            while cur is not None:
                path.append(cur)
                cur = prev[cur]
            return path[::-1]
        for dr, dc in ((0, 1), (1, 0), (0, -1), (-1, 0)):
            a, b = r + dr, c + dc
            if 0 <= a < n and 0 <= b < m and grid[a][b] == 0 and (a, b) not in prev:
                prev[(a, b)] = (r, c)
                q.append((a, b))
    return None


def main():
    while True:
        n, m = map(int, input().split())
        if n == 0:
            break
        grid = [list(map(int, input().split())) for _ in range(n)]
        path = solve(grid, n, m)
        if path is None:
            print("No")
        else:
            print("Yes")
            print(" ".join(f"({p[0]},{p[1]})" for p in path))
            print(len(path) - 1)


main()
input("Press Enter to exit")
