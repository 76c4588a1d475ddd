"""`audit --fix`: cases for the mistakes that are missed, and few points without a search.

The cases come from the course's private seed, as far as chance has a part in them.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from msgspec import UNSET, structs

from judge.authoring import cases as course_cases
from judge.authoring.audit import MOST_FOR_PUBLIC_CASES, Audit, audit
from judge.authoring.cases import Addition
from judge.course.course import Assignment, Course
from judge.course.decision_log import change_policy
from judge.diagnosis import gaps
from judge.kinds import registry
from judge.model import Case
from judge.problems import suite
from judge.problems.problem import DEFAULT_WEIGHT, SHORTCUTS, CaseRecipe, Choice
from judge.text import numbered
from judge.wording import tr

FIX_GROUP, SEARCH_GROUP = "audit", "search"


def fix(course: Course, assignment: Assignment, found: Audit) -> tuple[Addition, Audit]:
    """Add cases that close the audit's gaps. Returns them, and a new audit."""
    added: list[Case] = []
    repeats: Sequence[tuple[Case, Case]] = ()
    # The teacher's own groups keep most of the points, on whatever scale they are weighed.
    most = round(sum(_weights(assignment).values()) / 4, 2) or DEFAULT_WEIGHT
    if found.witnesses:
        addition = _add(course, assignment, _for_missed(assignment, found), most)
        assignment, added, repeats = addition.assignment, [*addition.added], addition.duplicates
        found = audit(assignment)  # A shortcut may well pass these small cases.
    if found.paying:
        addition = _against_shortcuts(course, assignment, found.paying, most)
        assignment, added = addition.assignment, [*added, *addition.added]
        found = audit(assignment)
    if found.public_points > MOST_FOR_PUBLIC_CASES and (weights := _lower_weights(assignment)):
        assignment = change_policy(course, assignment, {"weights": weights}, tr("audit --fix"))
        found = audit(assignment)
    return Addition(assignment, added, [pair for pair in repeats if pair[1].sample]), found


def _weights(assignment: Assignment) -> dict[str, float]:
    """Of the groups that have cases. A lab's parts count under their common name."""
    used, weights = {case.group for case in assignment.cases}, defaultdict[str, float](float)
    for group in assignment.groups:
        if group.name in used:
            weights[assignment.problem.bare(group.name)] += group.weight
    return weights


def _add(course: Course, before: Assignment, cases: Sequence[Case], most: float) -> Addition:
    """A group that gets its first cases then weighs `most` at most."""
    addition, known = course_cases.add(course, before, cases), _weights(before)
    heavy = [e for e, w in _weights(addition.assignment).items() if e not in known and w > most]
    changes = {"weights": dict.fromkeys(heavy, most) | before.policy.weights}
    changed = change_policy(course, addition.assignment, changes, tr("audit --fix"))
    return replace(addition, assignment=changed)


def _lower_weights(assignment: Assignment) -> dict[str, float] | None:
    """Group weights under which public cases are worth little enough, or None if there are none."""
    problem = assignment.problem
    names = {problem.bare(case.group) for case in assignment.secrecy.public if not case.sample}
    declared = {group.name: group.weight for group in problem.groups}
    for percent in range(95, 0, -5):
        lower = {
            e: round(declared.get(e, DEFAULT_WEIGHT) * percent / 100, 2) for e in sorted(names)
        }
        policy = structs.replace(assignment.policy, weights=assignment.policy.weights | lower)
        if replace(assignment, policy=policy).public_points <= MOST_FOR_PUBLIC_CASES:
            return policy.weights
    return None


def _for_missed(assignment: Assignment, found: Audit) -> list[Case]:
    catalogue = registry.catalogue(assignment.problem.rules)
    missed = [variant for witness in found.witnesses for variant in witness.catches]
    samples = {catalogue.kind.question(each.input) for each in assignment.cases if each.sample}
    shown = suite.public_inputs(assignment.problem) | samples
    return [
        case
        for witness in gaps.witnesses(catalogue, missed, assignment.stored.seed, shown)
        for case in suite.cases_for(
            catalogue.kind, witness.subject.instances, witness.catches[-1].code, FIX_GROUP
        )
    ]


def _against_shortcuts(
    course: Course, assignment: Assignment, paying: Sequence[str], most: float
) -> Addition:
    """Make the `paying` groups, where a shortcut scores, require one that no shortcut passes."""
    problem, policy = assignment.problem, assignment.policy
    used = {problem.bare(case.group) for case in assignment.cases}
    required = [e.requires for e in problem.groups if e.requires in used.difference(paying)]
    if required and not any(each.requires for each in problem.groups if each.name in paying):
        group, addition = required[0], Addition(assignment, [], ())
    else:
        group = next(name for name in numbered(SEARCH_GROUP) if name not in used)
        addition = _add(course, assignment, _search_cases(assignment, group), most)
        if not addition.added:
            return addition
    changes: dict[str, object] = {"requires": policy.requires | dict.fromkeys(paying, group)}
    if registry.search_kind(problem.rules).format.is_yes_or_no:
        # Each case has one of two answers, so only several together defeat a constant.
        changes["all_or_nothing"] = (*policy.all_or_nothing, group)
    changed = change_policy(course, addition.assignment, changes, tr("audit --fix"))
    return replace(addition, assignment=changed)


def _search_cases(assignment: Assignment, group: str) -> list[Case]:
    choice = Choice(defeats=(SHORTCUTS,), spares=("not-shortest",))
    catalogue = registry.catalogue(assignment.problem.rules)
    wanted = catalogue.search_recipes()
    if catalogue.kind.format.is_yes_or_no:
        wanted += [{"unsolvable": True}] * 2
    recipes = tuple(
        CaseRecipe(
            name=f"{group}-{number}",
            group=group,
            count=2,  # A constant can be the answer to one, which must be worth little.
            instances=(each,),
            choice=UNSET if each.get("unsolvable") else choice,
        )
        for number, each in enumerate(wanted, start=1)
    )
    problem = structs.replace(assignment.problem, recipes=recipes)
    return suite.generate(problem, assignment.stored.seed, known=assignment.cases).in_order()
