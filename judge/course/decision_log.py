"""Adding to the log of a teacher's decisions, of which the policy is one."""

from collections.abc import Mapping
from typing import Any

import msgspec

from judge.course.course import Assignment, Course
from judge.policy import decisions
from judge.policy.decisions import Decision
from judge.store.records import DecisionShelf


def log(course: Course, assignment: Assignment, *made: Decision) -> None:
    with course.database.writing() as connection:
        for decision in made:
            DecisionShelf(connection, assignment.stored).add(decision)


def change_policy(
    course: Course, assignment: Assignment, changes: Mapping[str, Any], reason: str = ""
) -> Assignment:
    with course.database.writing() as connection:
        shelf = DecisionShelf(connection, assignment.stored)
        policy = msgspec.structs.replace(shelf.policy(), **changes)
        if policy != shelf.policy():
            shelf.add(Decision(action=decisions.SetPolicy(policy), reason=reason))
    return course.refresh(assignment)
