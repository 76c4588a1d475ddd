s = input().strip()
g = "123804765"
print(
    sum(
        abs(i // 3 - g.index(t) // 3) + abs(i % 3 - g.index(t) % 3)
        for i, t in enumerate(s)
        if t != "0"
    )
)
