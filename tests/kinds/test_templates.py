"""Answer templates such as teachers write, in which numbers and empty paths can run together."""

import random
from dataclasses import replace

import pytest

from judge.diagnosis.subject import fresh
from judge.dice import Dice
from judge.kinds.maze.mistakes import MazeMistakes
from judge.kinds.tiles.mistakes import TilesMistakes
from judge.messages import Words
from judge.notation.templates import Answer
from tests.support import check, kind_of

TEMPLATES = [
    ("{path}", "-1"),
    ("{path}", "unsolvable"),
    ("{length}", "0"),
    ("{length} {nodes}", "-1"),
    ("{length} {nodes} {path}", "-1"),
    ("{length}\n{path}", "0"),
    ("{length}-{path}", "none"),
    ("{path}\n{length}", "-1"),
    ("{path}\n{length}\n{nodes}", "No"),
    ("{path} ({length} moves)", "No path"),
    ("Path {path}", "-1"),
    ("Path: {path}", "Path: none"),
    ("Path: {path}\nLength: {length}\nNodes: {nodes}", "No path\nNodes: {nodes}"),
    ("Case #{case}: {length} {path}", "Case #{case}: -1"),
    ("cost={length},path={path}", "cost=inf"),
    ("[{path}]", "[]"),
    ("{path} -> end", "none"),
]
PATHS = [
    ("maze", {"path": "letters", "ends": "before"}),
    ("maze", {"cell": "{row} {col}", "per_line": 1}),
    ("maze", {"joiner": "->", "length": "cells"}),
    ("eight-puzzle", {"path": "boards", "layout": "line"}),
]
SOLVED, ONE_MOVE = "1 2 3 4 5 6 7 8 0\n", "1 2 3 4 5 6 7 0 8\n"


def puzzles(answer, no_solution="", **changes):
    return kind_of("eight-puzzle", goal="usual", answer=answer, no_solution=no_solution, **changes)


def subjects(kind, size):
    """Mixtures of trivial, unsolvable and ordinary instances."""
    catalogue = (MazeMistakes if kind.notation.noun == "maze" else TilesMistakes)(kind)
    recipes = [recipe for group in catalogue.fitted_recipes()[:7] for recipe in group]
    recipes += 5 * [recipes[0], [each for each in recipes if each.unsolvable][-1]]
    dice = Dice(size)
    made = (fresh(kind, dice, *(dice.choice(recipes) for _ in range(size))) for _ in range(8))
    return list(filter(None, made))


def wrong_answers(answer):
    if answer.length is not None:
        yield replace(answer, length=answer.length + 2)
    if answer.steps and len(answer.steps) > 1:
        yield replace(answer, steps=answer.steps[:-1])
    if answer.solved:
        yield Answer(False, nodes=1)


@pytest.mark.parametrize(("answer", "no_solution"), TEMPLATES)
def test_right_is_ac_or_pe_among_text_and_wrong_is_wa(answer, no_solution):
    for name, changes in PATHS:
        for batching, size in (("single", 1), ("count", 3)):
            settings = {"answer": answer, "no_solution": no_solution, "batching": batching}
            kind = kind_of(name, **settings, **changes)
            found = subjects(kind, size)
            assert found
            for subject in found:
                assert_judged_rightly(kind, subject)


def assert_judged_rightly(kind, subject):
    def verdict(output):
        return kind.checker.check(subject.case.input, right, output.encode()).verdict

    right = subject.case.answer
    assert subject.moves == [kind.solve(each).moves for each in subject.instances], right
    assert verdict(right.replace("\n", " \r\n")) == "AC", right
    assert verdict(f"Enter the input:\n{right}") == verdict(f"{right}Thank you") == "PE", right
    answers = list(subject.references)
    index = random.Random(right).randrange(len(answers))
    for each in wrong_answers(answers[index]):
        answers[index] = each
        wrong = kind.answers.write(subject.instances, answers)
        if wrong.split() != right.split():  # `0` may stand for no moves and for no solution.
            assert verdict(wrong) == verdict(f"Enter the input:\n{wrong}") == "WA", wrong
            assert verdict(wrong.replace("#", "").replace(":", " ")) == "WA", wrong


def test_no_moves_is_not_taken_for_no_solution_where_both_are_0():
    assert check(puzzles("{length}\n{path}", "0"), SOLVED, "2\nUD").code == "not-shortest"
    assert check(puzzles("{length}", "0"), SOLVED, "2").code == "wrong-length"
    assert check(puzzles("{length}", "0"), ONE_MOVE, "0").code == "missed-solution"


@pytest.mark.parametrize(
    ("answer", "output", "verdict"),
    [
        ("{path}", "R,R", "WA"),
        ("Path: {path}", "Path: R,L,R", "WA"),
        ("Path: {path}", "Path: R -> L -> R", "WA"),
        ("Path: {path}", "Path: R, done", "PE"),
        ("Path: {path}", "Path: R, d=1", "PE"),
    ],
)
def test_the_rest_of_a_path_is_not_other_text(answer, output, verdict):
    assert check(puzzles(answer), ONE_MOVE, output).verdict == verdict


@pytest.mark.parametrize(
    ("answer", "no_solution", "output", "expected"),
    [
        ("{length} | {path}", "", "1 R", '"|"'),
        ("Case {case}: {path}", "", "Case 0: R", "the case number 1"),
        ('{"moves": {length}}', "x", "one", '"{"moves":" or "x"'),
    ],
)
def test_what_was_expected_is_said_whatever_signs_it_holds(answer, no_solution, output, expected):
    finding = check(puzzles(answer, no_solution), ONE_MOVE, output)
    assert f"expected {expected}, found" in Words().finding(finding)


def test_a_sentence_is_no_moves_though_its_first_word_is_made_of_their_letters():
    kind = puzzles("{length}\n{path}", letters="NSWE")
    assert check(kind, ONE_MOVE, "1\nE\nSee you").verdict == "PE"
    assert check(kind, SOLVED, "0\n\nNew best").verdict == "PE"
    assert check(kind, ONE_MOVE, "1\nE\nWE did it").verdict == "WA"


def test_as_many_words_are_quoted_as_were_due():
    assert check(puzzles("Case #{case}: {path}"), ONE_MOVE, "Case 1: R").got == "Case 1:"


@pytest.mark.parametrize("answer", ["{path}", "{length}\n{path}", "Yes\n{path}\n{length}"])
def test_a_joiner_after_the_last_cell_is_named(answer):
    kind = kind_of("maze", answer=answer, cell="[{row},{col}]", joiner="->")

    def finding(path):
        return check(kind, "1 2 0 0", answer.format(path=path, length=1))

    assert (finding("[0,0]->[0,1]->").verdict, finding("[0,0]->[0,1]->").code) == (
        "PE",
        "spare-joiner",
    )
    assert "ends at [0,0], not at [0,1]" in Words().finding(finding("[0,0]->"))
    assert "a path of cells written [row,col]" in Words().finding(finding("(0,0)->(0,1)"))
