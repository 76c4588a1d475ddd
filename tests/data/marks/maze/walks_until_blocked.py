# no search: walk right if possible, else down, else give up
while True:
    n, m = map(int, input().split())
    if n == 0:
        break
    g = [input().split() for _ in range(n)]
    r = c = 0
    p = [(0, 0)]
    while (r, c) != (n - 1, m - 1):
        if c + 1 < m and g[r][c + 1] == "0":
            c += 1
        elif r + 1 < n and g[r + 1][c] == "0":
            r += 1
        else:
            break
        p.append((r, c))
    if (r, c) == (n - 1, m - 1):
        print("Yes")
        print(" ".join(f"({x[0]},{x[1]})" for x in p))
        print(len(p) - 1)
    else:
        print("No")
