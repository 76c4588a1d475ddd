import random
from itertools import permutations

import networkx
import pytest

from judge import search
from judge.errors import JudgeFault
from judge.kinds.maze import solver as mazes
from judge.kinds.maze.rules import Maze, walk
from judge.kinds.tiles import solver as puzzles
from judge.kinds.tiles.rules import SlidingPuzzle, follow, is_solvable, usual_goal
from judge.search import Algorithm, Ending
from tests.support import MAZE, kind_of, table_rows

GOALS = {"corner": "123456780", "centre": "123804765", "edge": "102345678"}


def board(digits):
    return bytes(map(int, digits))


def random_maze(seed):
    dice = random.Random(seed)
    rows, cols = dice.randint(1, 14), dice.randint(1, 14)
    walls = bytes([0, *(dice.random() < 0.3 for _ in range(rows * cols - 1))])
    return Maze(rows, cols, walls, (0, 0), (rows - 1, cols - 1))


def networkx_graph(maze):
    graph = networkx.grid_2d_graph(maze.rows, maze.cols)
    graph.remove_nodes_from([(r, c) for r, c in list(graph) if maze.walls[r * maze.cols + c]])
    return graph


@pytest.mark.parametrize("algorithm", [Algorithm.BFS, Algorithm.ASTAR])
def test_mazes_agree_with_networkx(algorithm):
    endings = set()
    for seed in range(400):
        maze = random_maze(seed)
        lengths = networkx.single_source_shortest_path_length(networkx_graph(maze), maze.start)
        result = mazes.solve(maze, algorithm)
        assert result.moves == lengths.get(maze.goal), seed
        assert not result.path or not walk(maze, result.path, str, repeats=False).fault
        endings.add(result.ending)
    assert endings == {Ending.SOLVED, Ending.NO_SOLUTION}


def test_ties_and_second_routes_agree_with_networkx():
    seen = set()
    for maze in filter(lambda maze: maze.rows * maze.cols < 40, map(random_maze, range(1500))):
        if path := mazes.solve(maze).path:
            graph, ends = networkx_graph(maze), (maze.start, maze.goal)
            tied = len(list(networkx.all_shortest_paths(graph, *ends))) > 1
            bridges = set(map(frozenset, networkx.bridges(graph)))
            second = any(
                frozenset(edge) not in bridges for edge in zip(path, path[1:], strict=False)
            )
            assert bool(mazes.off_path_ties(maze, path)) == tied
            assert mazes.has_second_route(maze, path) == second
            seen.add((tied, second))
    assert len(seen) == 3


def test_flat_bfs_is_the_textbook_one():
    for seed in range(200):
        grid = mazes.Grid(random_maze(seed))
        assert mazes.flat_bfs(grid) == search.bfs(grid)


@pytest.mark.parametrize(("blank", "source", "counts"), table_rows("eight-puzzle-depths.tsv"))
def test_published_depth_counts(blank, source, counts):
    goal = board(GOALS[blank])
    census = puzzles.Census(3, 3, goal)
    assert census.sizes == list(map(int, counts.split()))
    for depth, size in enumerate(census.sizes):
        puzzle = SlidingPuzzle(3, 3, census.board(depth, size // 2), goal)
        deep_ones_too = depth < 18 or depth == len(census.sizes) - 1
        for algorithm in Algorithm if deep_ones_too else [Algorithm.ASTAR]:
            result = puzzles.solve(puzzle, algorithm)
            assert result.moves == depth
            assert not follow(puzzle, result.path).fault


@pytest.mark.parametrize(("rows", "cols"), [(2, 2), (2, 3), (3, 2), (2, 4), (4, 2)])
def test_parity_says_exactly_which_boards_can_be_reached(rows, cols):
    goal = bytes(random.Random(rows).sample(range(rows * cols), rows * cols))
    census = puzzles.Census(rows, cols, goal)
    for tiles in list(permutations(range(rows * cols)))[:: 1 if rows * cols < 8 else 7]:
        reached = census.depth(bytes(tiles)) is not None
        assert is_solvable(SlidingPuzzle(rows, cols, bytes(tiles), goal)) == reached


@pytest.mark.parametrize("algorithm", Algorithm)
def test_three_endings(algorithm):
    puzzle = SlidingPuzzle(3, 3, board("123450678"), usual_goal(9))
    assert puzzles.solve(puzzle, algorithm, max_depth=13).moves == 13
    assert puzzles.solve(puzzle, algorithm, max_depth=12).ending == Ending.CUT_OFF
    swapped = SlidingPuzzle(3, 3, board("213456780"), usual_goal(9))
    assert puzzles.solve(swapped, algorithm, max_depth=3).ending == Ending.NO_SOLUTION
    closed = Maze(2, 2, b"\0\1\1\0", (0, 0), (1, 1))
    assert mazes.solve(closed, algorithm, max_depth=5).ending == Ending.NO_SOLUTION


def test_node_counts():
    room = Maze(3, 3, bytes(9), (0, 0), (2, 2))
    wide, narrow = mazes.solve(room, Algorithm.BFS), mazes.solve(room, Algorithm.ASTAR)
    assert (wide.expanded, wide.generated) == (8, 9)
    assert (narrow.expanded, narrow.generated) == (4, 7)


def test_an_answer_that_fails_the_cross_check_is_never_given(monkeypatch):
    kind = kind_of("maze")
    monkeypatch.setattr(mazes, "flat_bfs", lambda grid: search.Result(Ending.NO_SOLUTION))
    with pytest.raises(JudgeFault, match="disagree"):
        kind.reference(kind.notation.read_input(MAZE))


class Network:
    """A random graph with costs, two starts and two goals."""

    def __init__(self, seed):
        dice = random.Random(seed)
        self.graph = networkx.gnp_random_graph(9, 0.2, seed, directed=True)
        for edge in self.graph.edges.values():
            edge["weight"] = dice.randint(1, 6)

    def starts(self):
        return [0, 1]

    def moves(self, state):
        return [
            search.Move(f"to{to}", to, edge["weight"]) for to, edge in self.graph[state].items()
        ]

    def is_goal(self, state):
        return state >= 7

    def estimate(self, state):
        return int(state < 7)


def test_costs_several_starts_and_several_goals_agree_with_networkx():
    costs = set()
    for network in map(Network, range(200)):
        reached = networkx.multi_source_dijkstra_path_length(network.graph, network.starts())
        least = min((reached[goal] for goal in (7, 8) if goal in reached), default=None)
        assert search.least_cost(network, bound=99) == least
        results = [each(network) for each in (search.astar, search.idastar, search.bfs)]
        assert [each.cost for each in results[:2]] == [least, least]
        for each in results if least else ():
            assert networkx.path_weight(network.graph, each.path, "weight") == each.cost
            assert each.moves >= results[2].moves
        costs.add(least)
    assert None in costs and len(costs) > 8
