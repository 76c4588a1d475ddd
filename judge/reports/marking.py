"""The part of a statement that says how marks are given."""

from collections import defaultdict
from collections.abc import Iterator

from judge.kinds import registry
from judge.messages import Words
from judge.problems.problem import Problem
from judge.reports.deductions import name_of
from judge.reports.style import number


def marks_section(problem: Problem, words: Words) -> list[str]:
    """As paragraphs of Markdown."""
    shares = [
        words.say("statement.marks-share", percent=number(100 * share), what=what)
        for share, what in _shares(problem, words)
        if share
    ]
    credit = [words.say("statement.marks-credit"), "\n".join(shares)]
    prices = (
        words.say("statement.marks-price", what=name_of(code, words), points=number(points))
        for code, points in problem.deductions.items()
    )
    ending = words.say("statement.marks-several" if shares else "statement.marks-strict")
    return [
        f"## {words.say('statement.marks')}",
        "\n".join(_groups(problem, words)),
        *(credit if shares else []),
        "\n".join([ending, *prices]),
    ]


def _groups(problem: Problem, words: Words) -> Iterator[str]:
    yield words.say("statement.marks-groups")
    comma, scored = words.say("word.comma"), [each for each in problem.groups if each.weight]
    if whole := [f"`{each.name}`" for each in scored if each.all_or_nothing]:
        yield words.say("statement.marks-whole", groups=comma.join(whole))
    requiring = defaultdict(list)
    for group in (each for each in scored if each.requires):
        requiring[group.requires].append(f"`{group.name}`")
    for required, names in requiring.items():
        yield words.say("statement.marks-requires", required=required, groups=comma.join(names))


def _shares(problem: Problem, words: Words) -> Iterator[tuple[float, str]]:
    """Only those that the format can show."""
    scheme, rules = problem.scheme, problem.rules
    yield scheme.crash_credit, words.say("statement.marks-crash")
    if rules.is_ordinary:
        if scheme.by_proof and registry.ordinary_format(rules).checker == "tokens":
            yield scheme.pe_credit, words.say("statement.marks-pe-ordinary")
        return
    yield scheme.pe_credit, words.say("statement.marks-pe")
    kind = registry.search_kind(rules)
    if slips := [words.say(f"statement.slip-{code}") for code in kind.prover.slip_codes]:
        listed = words.say("word.comma").join(slips)
        yield scheme.slip_credit, words.say("statement.marks-slip", slips=listed)
    if kind.format.accept == "first-shortest":
        yield scheme.slip_credit, words.say("statement.marks-first")
    if kind.format.asks("path") and kind.format.accept != "any":
        yield scheme.longer_credit, words.say("statement.marks-longer")
