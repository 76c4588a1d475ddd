import sys

import judge_driver

numbers = iter(map(int, sys.stdin.read().split()))
shortest_path = judge_driver.function("JUDGE_STUDENT", "shortest_path", arguments=1)


def is_cell(value):
    return isinstance(value, tuple | list) and [type(each) for each in value] == [int, int]


lines = []
for rows in numbers:
    cols = next(numbers)
    path = shortest_path([[next(numbers) for _ in range(cols)] for _ in range(rows)])
    if path is not None and not (judge_driver.is_list(path) and all(map(is_cell, path))):
        judge_driver.wrong_result("shortest_path", path)
    lines += ["Yes", " ".join(f"({row},{col})" for row, col in path)] if path else ["No"]
judge_driver.answer("\n".join(lines))
