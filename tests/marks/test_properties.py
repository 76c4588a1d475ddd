"""What holds of every score."""

import re
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec import structs

from judge.finding import Finding, Verdict
from judge.grading.credit import credits
from judge.grading.scoring import score
from judge.model import (
    SHARES,
    Diagnosis,
    Flaw,
    Group,
    Merit,
    Outcome,
    Proof,
    Report,
    Scheme,
    Status,
)
from judge.problems import suite
from tests.marks import student
from tests.marks.table import outcome, scored
from tests.support import bundled

FORMATS = st.sampled_from(["maze", "hj43", "openjudge2753", "luogu-b3625", "hdu1043"])


@cache
def small_cases(name):
    return [each for each in suite.practice(bundled(name)) if len(each.input) < 2000]


@cache
def outputs(name, habits):
    format = bundled(name).rules.format
    return [student.output_for(each.input, format, {habits}) for each in small_cases(name)]


def total(name, printed, crashes=False):
    problem, pairs = bundled(name), zip(small_cases(name), printed, strict=True)
    return scored(problem, [outcome(problem.rules, *pair, crashes) for pair in pairs]).total


@st.composite
def damages(draw):
    """Each changes an output without knowing what is right."""
    at = draw(st.floats(0, 1))
    junk = draw(
        st.sampled_from(["->", ",", " debug ", "\nNo\n", "\nYes\n", "\n7\n", ": ", "[", "\0"])
    )
    return draw(
        st.sampled_from(
            [
                lambda text: text[: int(at * len(text))],
                lambda text: text[int(at * len(text)) :],
                lambda text: text[: int(at * len(text))] + junk + text[int(at * len(text)) :],
                lambda text: junk + text,
                lambda text: text + junk,
                lambda text: text.replace(" ", junk),
                lambda text: text + text,
                lambda text: "\n".join(reversed(text.split("\n"))),
            ]
        )
    )


@settings(max_examples=120)
@given(FORMATS, st.sampled_from(["", "greedy", "never-U", "walk"]), damages(), st.booleans())
def test_no_damaged_output_earns_more_than_the_honest_one(name, habits, damage, crashes):
    honest = outputs(name, habits)
    assert total(name, map(damage, honest), crashes) <= total(name, honest)


@settings(max_examples=60)
@given(
    FORMATS,
    st.permutations(["", "walk", "constant"]),
    st.sampled_from(["{}{}", "{}or\n{}", "Maybe: {}Maybe: {}", "{}\n\n{}Bye"]),
)
def test_a_hedge_earns_nothing_where_its_answers_differ(name, habits, hedge):
    rules = bundled(name).rules
    both = zip(small_cases(name), outputs(name, habits[0]), outputs(name, habits[1]), strict=True)
    for case, one, other in both:
        if one != other and one.strip() and other.strip():
            assert not outcome(rules, case, hedge.format(one, other)).merit.proofs, (one, other)


@pytest.mark.parametrize("name", ["maze", "openjudge2753"])
@pytest.mark.parametrize("otherwise", [0, -1, 2], ids=["right", "one fewer", "two more"])
def test_a_number_that_is_off_by_one_on_some_cases_earns_nothing(name, otherwise):
    def miscounted(number, text):
        error = 1 if number % 2 else otherwise
        return re.sub(r"(?m)^\d+$", lambda length: str(int(length[0]) + error), text)

    problem, pairs = (
        bundled(name),
        enumerate(zip(small_cases(name), outputs(name, ""), strict=True)),
    )
    outcomes = [outcome(problem.rules, case, miscounted(n, text)) for n, (case, text) in pairs]
    assert sum(each.verdict == Verdict.WA and bool(each.merit.proofs) for each in outcomes) > 5
    earned = [each.value for each in credits(outcomes, problem.scheme)]
    assert earned == [each.verdict == Verdict.AC for each in outcomes]


def test_a_slip_counts_though_the_case_of_no_moves_is_treated_apart():
    name, pairs = (
        "openjudge2753",
        zip(outputs("openjudge2753", ""), outputs("openjudge2753", "counts-cells"), strict=True),
    )
    assert total(name, [right if right == "1\n" else slipped for right, slipped in pairs]) == 76.25


@st.composite
def gradings(draw):
    """Outcomes, their groups and a scheme, of every sort."""
    names = ["a", "b", "c"]
    groups = [
        Group(
            name=name,
            weight=draw(st.sampled_from([0, 1, 7, 33.3])),
            all_or_nothing=draw(st.booleans()),
            requires=draw(st.sampled_from(["", "", "a"])) * (name != "a"),
        )
        for name in names
    ]
    habit = draw(st.sampled_from([(), ("reversed-path",), ("transposed", "counts-cells:more")]))
    flaws = st.lists(st.sampled_from(list(Flaw)), max_size=2, unique=True).map(tuple)
    proved = flaws.map(lambda each: Merit((Proof(habit, each),), True))
    merits = st.one_of(proved, proved, st.sampled_from([Merit(), Merit((Proof(),))]))
    failures = st.sampled_from([Verdict.WA, Verdict.RE, Verdict.TLE, Verdict.SKIP])
    cases = draw(st.lists(st.tuples(st.sampled_from(names), merits, failures), min_size=1))
    outcomes = [
        Outcome(
            case=str(n), case_key=str(n), group=group, finding=Finding(verdict, ""), merit=merit
        )
        for n, (group, merit, verdict) in enumerate(cases)
    ]
    codes = st.sampled_from(["reversed-path", "wrong-answer", "too-slow", "wording"])
    scheme = Scheme(
        **{key: draw(st.sampled_from([0, 0.1, 1 / 3, 0.9, 1])) for key in SHARES},
        deductions=draw(st.dictionaries(codes, st.sampled_from([0, 12.5, 100]), max_size=2)),
    )
    named = draw(st.sampled_from([None, Diagnosis("too-slow", 1, 1)]))
    return Report(status=Status.GRADED, outcomes=tuple(outcomes), diagnosis=named), groups, scheme


@settings(max_examples=300)
@given(gradings())
def test_deductions_add_up_to_the_score(grading):
    found = score(*grading)
    assert 0 <= found.total <= 100 and all(each.points >= 0 for each in found.deductions)
    assert round(found.total + sum(each.points for each in found.deductions), 6) == 100
    assert len({each.code for each in found.deductions}) == len(found.deductions)


@settings(max_examples=300)
@given(gradings(), st.randoms())
def test_shuffling_the_cases_changes_no_score(grading, dice):
    report, *marking = grading
    shuffled = structs.replace(report, outcomes=dice.sample(report.outcomes, len(report.outcomes)))
    one, other = score(report, *marking), score(shuffled, *marking)
    assert (one.total, one.deductions) == (other.total, other.deductions)
