"""A course's kit, and what a teacher should know before handing it out."""

from collections.abc import Iterator

from judge.course.course import Assignment
from judge.kinds import registry
from judge.messages import Words
from judge.problems import kit
from judge.reports.statement import statement
from judge.reports.style import number
from judge.text import some
from judge.version import __version__
from judge.wording import tr


def read_me(assignment: Assignment, words: Words, file_name: str, install_from: str | None) -> str:
    rules = assignment.problem.rules
    source = install_from or words.say("kit.wheel", version=__version__)
    text = words.say("kit.read-me", source=source, kit=file_name)
    if registry.kind_type(rules.kind).source_file:
        text += words.say("kit.own-code")
    return text + (words.say("kit.starter", kit=file_name) if rules.driver else "")


def kit_of(assignment: Assignment, words: Words, read_me: str) -> bytes:
    problem, samples = assignment.problem, assignment.samples
    return kit.write(problem, samples, statement(problem, samples, words), read_me)


def about_kit(assignment: Assignment) -> Iterator[str]:
    problem = assignment.problem
    repeated = [case for case in assignment.secrecy.public if not case.sample]
    if repeated:
        names = some((case.name for case in repeated), 8)
        yield tr(
            "Public, and worth {public_points} points together: {names}.",
            public_points=number(assignment.public_points),
            names=names,
        )
    added = [row.case for row in assignment.stored_cases if not (row.origin or row.case.sample)]
    if unpractised := [case.name for case in added if case not in repeated]:
        yield (
            tr(
                "The kit's practice cases come from the recipes, not from the added "
                "{unpractised}. If students should practise their kind, put a recipe for it "
                "in problem.toml.",
                unpractised=some(unpractised),
            )
        )
    if registry.has_case_files(problem.rules) and not any(case.sample for case in assignment.cases):
        yield tr(
            "It has no sample to check on. To make one: judge case add {name} FILE --sample",
            name=problem.name,
        )
