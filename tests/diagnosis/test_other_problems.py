"""The wrong example solutions of the newer problems are told what their mistake is."""

import pytest

import judge as api
from tests.support import ROOT, need, swept

MISTAKES = {
    "terrain/costs_ignored.c": "costs-ignored",
    "poj2251/never_climbs_back.c": "missing-direction",
    "poj1915/seven_moves.c": "missing-direction",
    "uva11624/fire_moves_last.c": "fire-moves-last",
    "hdu1429/keys_not_in_state.c": "keys-not-in-state",
    "movingai/cuts_corners.c": "cuts-corners",
    "movingai/goal_at_push.c": "goal-at-push",
    "poj3278/never_overshoots.c": "never-overshoots",
    "poj3414/first_pot_only.py": "first-pot-only",
    "word-ladder/depth_first.py": "not-shortest",
    "rush-hour/one_square_a_move.py": "one-square-a-move",
    "cs50-maze/marks_explored.py": "dead-ends-in-path",
    "princeton-8puzzle/doubled_heuristic.py": "not-shortest",
}


@pytest.mark.slow
@pytest.mark.parametrize(
    "program", swept(MISTAKES, MISTAKES.keys() - {"rush-hour/one_square_a_move.py"})
)
def test_the_mistake_is_named(program):
    need("c")
    name, file = program.split("/")
    result = api.grade(api.load_problem(name), ROOT / "problems" / name / "solutions/WA" / file)
    assert (result.verdict, result.diagnosis) == ("WA", MISTAKES[program])
