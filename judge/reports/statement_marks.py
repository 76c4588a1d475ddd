"""The part of a statement that says how marks are given."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from judge.kindbase.statement import Say
from judge.kinds import registry
from judge.messages import Words
from judge.problems.problem import Problem
from judge.reports.deductions import name_of
from judge.reports.style import number


def marks_section(problem: Problem, words: Words, say: Say) -> list[str]:
    """As paragraphs of Markdown."""
    shares = [
        say("marks-share", percent=number(100 * share), what=what)
        for key, what in (("crash_credit", say("marks-crash")), *_credits(problem, say))
        if (share := getattr(problem.scheme, key))
    ]
    credit = [say("marks-credit"), "\n".join(shares)]
    prices = (
        say("marks-price", what=name_of(code, words), points=number(points))
        for code, points in problem.deductions.items()
    )
    ending = say("marks-several" if shares else "marks-strict")
    return [
        f"## {say('marks')}",
        "\n".join(_groups(problem, say)),
        *(credit if shares else []),
        "\n".join([ending, *prices]),
    ]


def _groups(problem: Problem, say: Say) -> Iterator[str]:
    yield say("marks-groups")
    comma, scored = say("comma"), [each for each in problem.groups if each.weight]
    if whole := [f"`{each.name}`" for each in scored if each.all_or_nothing]:
        yield say("marks-whole", groups=comma.join(whole))
    requiring = defaultdict(list)
    for group in (each for each in scored if each.requires):
        requiring[group.requires].append(f"`{group.name}`")
    for required, names in requiring.items():
        yield say("marks-requires", required=required, groups=comma.join(names))


def _credits(problem: Problem, say: Say) -> Iterable[tuple[str, str]]:
    """Release 1 gave credit only for the verdict PE, which prompts get only in a search."""
    is_offered = problem.scheme.by_proof or registry.is_search(problem.rules)
    return registry.kind_of(problem.rules).credits(say) if is_offered else ()
