"""The floor plans that generated mazes start from. Each fills a grid of 1 for wall, 0 for open."""

from collections.abc import Callable

from judge.dice import Dice
from judge.notation.grids import OFFSETS

Plan = list[bytearray]

ROOM_SIDE = 4


def _filled(rows: int, cols: int, wall: int) -> Plan:
    return [bytearray([wall]) * cols for _ in range(rows)]


def open_room(rows: int, cols: int, walls: float, dice: Dice) -> Plan:
    return _filled(rows, cols, 0)


def scattered(rows: int, cols: int, walls: float, dice: Dice) -> Plan:
    return [bytearray([dice.fraction() < walls for _ in range(cols)]) for _ in range(rows)]


def perfect(rows: int, cols: int, walls: float, dice: Dice) -> Plan:
    """Corridors without loops, dug depth first between the cells with even coordinates."""
    plan = _filled(rows, cols, 1)
    trail = [(2 * dice.below((rows + 1) // 2), 2 * dice.below((cols + 1) // 2))]
    plan[trail[0][0]][trail[0][1]] = 0
    while trail:
        row, col = trail[-1]
        undug = [
            (down, right)
            for down, right in OFFSETS
            if 0 <= row + 2 * down < rows
            and 0 <= col + 2 * right < cols
            and plan[row + 2 * down][col + 2 * right]
        ]
        if not undug:
            trail.pop()
            continue
        down, right = dice.choice(undug)
        plan[row + down][col + right] = plan[row + 2 * down][col + 2 * right] = 0
        trail.append((row + 2 * down, col + 2 * right))
    plan[-1][-1] = plan[-1][(cols - 1) // 2 * 2] = 0  # An even side leaves the far corner undug.
    return plan


def loops(rows: int, cols: int, walls: float, dice: Dice) -> Plan:
    """A perfect maze with a fifth of the walls between its corridors knocked through."""
    plan = perfect(rows, cols, walls, dice)
    between = [
        (row, col)
        for row in range((rows - 1) | 1)
        for col in range((row + 1) % 2, (cols - 1) | 1, 2)
        if plan[row][col]
    ]
    for row, col in dice.shuffled(between)[: len(between) // 5 + 1]:
        plan[row][col] = 0
    return plan


def rooms(rows: int, cols: int, walls: float, dice: Dice) -> Plan:
    """Open rooms, joined by doors wherever a maze with loops has a passage."""
    pitch = ROOM_SIDE + 1
    plan = [
        bytearray(ROOM_SIDE in (row % pitch, col % pitch) for col in range(cols))
        for row in range(rows)
    ]
    passages = loops((rows - 1) // pitch * 2 + 1, (cols - 1) // pitch * 2 + 1, walls, dice)
    for row, line in enumerate(passages):
        for col in range((row + 1) % 2, len(line), 2):
            if not line[col]:
                down = ROOM_SIDE if row % 2 else dice.below(ROOM_SIDE)
                right = ROOM_SIDE if col % 2 else dice.below(ROOM_SIDE)
                door_row = min(row // 2 * pitch + down, rows - 1)
                plan[door_row][min(col // 2 * pitch + right, cols - 1)] = 0
    plan[-1][-1] = plan[-1][max(cols - 2, 0)] = 0
    return plan


def serpentine(rows: int, cols: int, walls: float, dice: Dice) -> Plan:
    """One corridor that folds back and forth, with its turns a little uneven."""
    plan = _filled(rows, cols, 0)
    for fold, row in enumerate(range(1, rows - 1, 2)):
        inset = dice.below(1 + min(cols // 8, 3))
        plan[row] = bytearray([1]) * cols
        plan[row][inset if fold % 2 else cols - 1 - inset] = 0
    return plan


SHAPES: dict[str, Callable[[int, int, float, Dice], Plan]] = {
    "random": scattered,
    "open": open_room,
    "perfect": perfect,
    "loops": loops,
    "rooms": rooms,
    "serpentine": serpentine,
}
