"""A problem as a folder that another course can take in: its cases and weights, and no student."""

from contextlib import suppress

import msgspec
import tomlkit

from judge.authoring import data_folder
from judge.authoring.cases import group_for
from judge.course import revisions
from judge.course.course import Assignment, Course
from judge.errors import InputError
from judge.exchange.package import Package, files_at
from judge.kinds import registry
from judge.model import Case, Rules
from judge.notation.notation import Input
from judge.problems import case_files, exported_cases, folders
from judge.store.problems import CaseState, ProblemShelf


def write(course: Course, assignment: Assignment) -> Package:
    problem, folder = assignment.problem, course.folder_of(assignment.problem.name)
    solutions = files_at(folder / "solutions") if folder else {}
    package = Package(solutions | folders.contents_of(problem, _settings(assignment)))
    if not registry.has_case_files(problem.rules):
        cases = _exported(course, assignment)
        package.files[exported_cases.FILE] = exported_cases.write(
            problem, assignment.stored.seed, cases
        )
    elif own := data_folder.own_folder(course, assignment):
        package.files |= files_at(own / case_files.DATA)
    else:
        for case in assignment.cases:
            group = group_for(problem, None, sample=True) if case.sample else case.group
            package.add_case(f"{case_files.DATA}/{group}/{case.name}", case)
    return package


def _exported(course: Course, assignment: Assignment) -> list[exported_cases.ExportedCase]:
    with course.database.reading() as connection:
        old = revisions.old_cases(ProblemShelf(connection), assignment.stored)
    removed = [
        exported_cases.ExportedCase(
            _trace(row.case, rules, assignment.problem.rules), row.origin, True
        )
        for row, rules in old
        if row.origin and row.state == CaseState.REMOVED
    ]
    return [
        exported_cases.ExportedCase(row.case, row.origin) for row in assignment.stored_cases
    ] + removed


def _trace(removed: Case, then: Rules, now: Rules) -> Case:
    """What keeps a recipe from making it again: its name, and its input if today's format fits."""
    text = ""
    if removed.input and then.kind == now.kind:
        kind = registry.search_kind(now)
        instances = registry.search_kind(then).notation.read_input(removed.input).instances
        fits = len(instances) == 1 or kind.format.batching != "single"
        with suppress(InputError):
            instances = tuple(map(kind.adopted, instances))
            if fits and not any(map(kind.malformed, instances)):
                text = kind.notation.write_input(Input(instances, kind.format.first_algorithm))
    return msgspec.structs.replace(removed, input=text, answer="")


def _settings(assignment: Assignment) -> str:
    """The teacher's own file, comments and all, with the policy's marking written into it."""
    document, policy = tomlkit.parse(assignment.stored.revision.source), assignment.policy
    prices = {"deductions": assignment.problem.deductions} if policy.deductions else {}
    for key, value in (policy.grading_settings | prices).items():
        document.setdefault("grading", {})[key] = value
    for name, settings in policy.group_settings.items():
        groups = document.setdefault("groups", tomlkit.aot())
        if all(group["name"] != name for group in groups):
            groups.append({"name": name})
        next(group for group in groups if group["name"] == name).update(settings)
    return tomlkit.dumps(document)
