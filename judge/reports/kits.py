"""What a teacher should know about a kit before handing it out."""

from collections.abc import Iterator

from judge.course.course import Assignment
from judge.kinds import registry
from judge.reports.style import number
from judge.text import some


def about_kit(assignment: Assignment) -> Iterator[str]:
    problem = assignment.problem
    repeated = [case for case in assignment.secrecy.public if not case.sample]
    if repeated:
        names = some((case.name for case in repeated), 8)
        yield f"Public, and worth {number(assignment.public_points)} points together: {names}."
    added = [row.case for row in assignment.stored_cases if not (row.origin or row.case.sample)]
    if unpractised := [case.name for case in added if case not in repeated]:
        yield (
            "The kit's practice cases come from the recipes, not from the added "
            f"{some(unpractised)}. If students should practise their kind, put a recipe for it in "
            "problem.toml."
        )
    if registry.has_case_files(problem.rules) and not any(case.sample for case in assignment.cases):
        remedy = f"judge case add {problem.name} FILE --sample"
        yield f"It has no sample to check on. To make one: {remedy}"
