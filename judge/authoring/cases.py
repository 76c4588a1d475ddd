"""Adding and removing a course's cases. For a search, only the database changes."""

import difflib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from judge.authoring import data_folder, editing
from judge.course.course import Assignment, Course
from judge.course.revisions import with_free_name
from judge.errors import InputError
from judge.kinds import registry
from judge.model import Case
from judge.problems import case_files, inputs, suite
from judge.problems.problem import ADDED_GROUP, Problem
from judge.problems.settings import NAME
from judge.store.problems import CaseState, ProblemShelf
from judge.wording import tr


@dataclass(frozen=True)
class Addition:
    assignment: Assignment
    added: Sequence[Case]
    duplicates: Sequence[tuple[Case, Case]]
    """Each with the stored case that it repeats."""


def group_for(problem: Problem, group: str | None, sample: bool) -> str:
    if group is None:
        sample_groups = (each.name for each in problem.groups if each.sample)
        return next(sample_groups, "samples") if sample else ADDED_GROUP
    if not NAME.fullmatch(group):
        raise InputError(
            tr("{group!r} is no name for a group: use letters, digits and . - _", group=group)
        )
    if not sample and problem.bare(group) in case_files.sample_groups(problem):
        raise InputError(
            tr("the cases of the group {group} are samples, so give --sample", group=group)
        )
    return group


def add_files(
    course: Course, reference: str, paths: Sequence[Path], group: str | None, sample: bool
) -> Addition:
    """Every file is read and solved before anything is stored."""
    problem = course.peek(reference)
    group = group_for(problem, group, sample)
    if registry.has_case_files(problem.rules):
        return _add_case_files(course, reference, paths, group, sample)
    kind, cases = registry.search_kind(problem.rules), list[Case]()
    for path in paths:
        file = inputs.read_input(kind, path, problem.rules.limits.case_mib)
        cases += inputs.as_cases(kind, file, case_files.as_name(path.stem), group, sample)
        for note in file.notes:
            course.notify(f"{file.name}: {note}")
    return add(course, course.open(reference), cases)


def _add_case_files(
    course: Course, reference: str, paths: Sequence[Path], group: str, sample: bool
) -> Addition:
    if sample and group not in case_files.sample_groups(course.peek(reference)):
        raise InputError(
            tr("the cases of the group {group} are hidden, so leave out --sample", group=group)
        )
    files = data_folder.read_files(course, reference, paths, group, sample)
    before = course.open(reference)
    folder = editing.take_over(course, before)
    known, duplicates = {case.input: case for case in before.cases}, []
    for file, case in files:
        twin = known.get(case.input)
        if twin and (twin.sample or not case.sample):
            duplicates.append((case, twin))
            if twin.answer != case.answer:
                course.notify(
                    tr("{name} has another answer. To change it, edit its files.", name=twin.name)
                )
            continue
        if twin:  # Its input is about to be public.
            data_folder.put_aside(course, folder, before, twin)
            course.notify(_made_public(twin.name, case.name))
        data_folder.copy_in(folder, file)
        known[case.input] = case
    after = course.open(reference)
    _tell_of_emptied_groups(course, before, after)
    return Addition(after, [case for case in after.cases if case not in before.cases], duplicates)


def of_instance(
    problem: Problem, instance: Any, name: str, group: str | None, sample: bool
) -> list[Case]:
    """The case of one maze or board; or, in a lab, one for each algorithm."""
    kind, group = registry.search_kind(problem.rules), group_for(problem, group, sample)
    return list(suite.cases_for(kind, [instance], checked_name(name), group, sample))


def checked_name(name: str) -> str:
    if not NAME.fullmatch(name):
        raise InputError(
            tr("{name!r} is no name for a case: use letters, digits and . - _", name=name)
        )
    return name


def add(course: Course, assignment: Assignment, cases: Sequence[Case]) -> Addition:
    added, duplicates, given, problem = [], [], cases, assignment.problem
    if not (cases := list(problem.placed(problem.into_parts(given, assignment.groups)))) and given:
        raise InputError(tr("it names another algorithm than the one that its group is for"))
    with course.database.writing() as connection:
        shelf = ProblemShelf(connection)
        if shelf.find(assignment.problem.name) != assignment.stored:
            raise InputError(tr("the problem was edited meanwhile; run the command again"))
        known = {
            row.case.input: row.case for row in shelf.cases(assignment.stored, CaseState.ACTIVE)
        }
        hidden = {row.case.input: row for row in assignment.stored_cases if not row.case.sample}
        taken = {*(case.name for case in known.values()), *assignment.case_ids}
        for case in cases:
            if twin := hidden.pop(case.input, None) if case.sample else None:
                shelf.mark([twin.id], CaseState.REMOVED)  # Its input is about to be public.
                taken.discard(known.pop(case.input).name)
            if case.input in known:
                duplicates.append((case, known[case.input]))
                continue
            added.append(with_free_name(case, taken))
            known[case.input] = added[-1]
            if twin:
                course.notify(_made_public(twin.case.name, added[-1].name))
        shelf.add_cases(assignment.stored, [(None, case) for case in added])
    for note in _about_new_groups(assignment, added):
        course.notify(note)
    after = course.reload(assignment.stored)
    _tell_of_emptied_groups(course, assignment, after)
    return Addition(after, added, duplicates)


def _made_public(hidden: str, sample: str) -> str:
    return tr(
        "{hidden} was hidden and has the same input, so the sample {sample} takes its place.",
        hidden=hidden,
        sample=sample,
    )


def _about_new_groups(before: Assignment, added: Sequence[Case]) -> Iterator[str]:
    """Warn of each new group, since a mistyped name would take points from all the others."""
    bare = before.problem.bare
    known = {bare(group.name) for group in before.groups}
    groups = dict.fromkeys(bare(case.group) for case in added)
    for name in (each for each in groups if each not in known):
        near = (
            difflib.get_close_matches(name, known, n=1, cutoff=0.75) if name != ADDED_GROUP else []
        )
        doubt = (
            tr(" If you meant {near}, remove its cases and add them again.", near=near[0])
            if near
            else ""
        )
        yield tr(
            "{name} is a new group, so the others are now worth less.{doubt}",
            name=name,
            doubt=doubt,
        )


def _tell_of_emptied_groups(course: Course, before: Assignment, after: Assignment) -> None:
    emptied = {case.group for case in before.cases} - {case.group for case in after.cases}
    weighed = (each.name for each in before.groups if each.weight and each.name in emptied)
    for name in dict.fromkeys(map(before.problem.bare, weighed)):
        course.notify(
            tr("{name} has no case left, so its points go to the other groups.", name=name)
        )


def remove(course: Course, assignment: Assignment, names: Sequence[str]) -> Assignment:
    cases = [assignment.case_named(name) for name in dict.fromkeys(names)]
    if registry.has_case_files(assignment.problem.rules) and (
        folder := data_folder.own_folder(course, assignment)
    ):
        for case in cases:
            data_folder.put_aside(course, folder, assignment, case)
        after = course.open(assignment.problem.name)
    else:
        with course.database.writing() as connection:
            case_ids = [assignment.case_ids[case.name] for case in cases]
            ProblemShelf(connection).mark(case_ids, CaseState.REMOVED)
        after = course.reload(assignment.stored)
    _tell_of_emptied_groups(course, assignment, after)
    return after
