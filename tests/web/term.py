"""A whole term in the dashboard, in which every form that writes is used."""

import shutil
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

from judge.course.course import Course
from judge.marking import receiving
from tests.downloads import zipped
from tests.support import NO_TRIVIAL, RIGHT, stored_rows, write_files

CLASS = zipped(
    {
        "s1.py": RIGHT,
        "s2.py": NO_TRIVIAL,
        "s3/old.py": "input()",
        "s3/new.py": RIGHT + "#",
        "x9.py": RIGHT + "##",
        "s4/a.pdf": "",
    }
)
ROSTER = "id,name\ns1,张三\ns2,李四\ns3,王五\ns4,赵六\ns5,钱七\ns6,孙八\n"
DRAWN = '{"cells": [[0, 0, 0], [255, 255, 0]], "start": [0, 0], "goal": [1, 2]}'
TABLES = (
    "problems",
    "revisions",
    "cases",
    "roster",
    "deliveries",
    "decisions",
    "settings",
    "invitations",
)


@dataclass(frozen=True)
class Step:
    endpoint: str
    page: str | None
    """None stays on the page that the last step led to."""
    button: str
    fields: dict = field(default_factory=dict)
    grows: dict | None = field(default_factory=dict)
    """How many rows each table gains. None leaves that open."""
    is_previewed: bool = False
    before: Callable = lambda: None


def row_counts():
    return Counter({each: len(stored_rows(each)) for each in TABLES})


def growth_since(before):
    return {each: n - before[each] for each, n in row_counts().items() if n != before[each]}


def begin(judge):
    shutil.copytree("problems/tiny", "problems/spare")
    judge("case", "list", "tiny")


def _receive_ungraded():
    folder = write_files("mailed", {"s5.py": RIGHT})
    receiving.receive(Course(Path("judge.db"), print), "tiny", receiving.Upload(folder))


TINY, DECISION = "/problems/tiny", {"decisions": 1}
STEPS = [
    Step("gallery.add", "/gallery/spare", "Add to the course", grows={"problems": 1, "revisions": 1, "cases": 5}),
    Step("gallery.remove", None, "Remove this problem…", is_previewed=True),
    Step("statement.get_kit", f"{TINY}/statement", "Download the kit", grows={"settings": 1}),
    Step("statement.edit", f"{TINY}/edit", "Preview the changes", {"story.zh": "# 小迷宫"}, {"revisions": 1}, True),
    Step("cases.add_drawn", f"{TINY}/new-case", "Save as a case", {"instance": DRAWN}, {"cases": 1}, True),
    Step("cases.add_pasted", f"{TINY}/new-case?by=paste", "Save as a case", {"input": "0 0\n1 0\n1 0"}, {"cases": 1}),
    Step("cases.add_generated", f"{TINY}/new-case?by=generate", "Generate and save", {"count": "2", "group": "added"}, {"cases": 2}),
    Step("roster.replace", "/roster", "Preview", {"roster": ("名单.csv", ROSTER)}, {"roster": 6}, True),
    Step("roster.enrol", "/roster", "Add", {"id": "s7"}, {"roster": 1}),
    Step("roster.strike_off", "/roster", "Remove s7", {}, {"roster": -1}, True),
    Step("portal.invite", "/links", "Make links", {"url": "https://lab.example"}, {"invitations": 6}),
    Step("portal.revoke", "/links", "Revoke…: s2", {}, {}, True),
    Step("portal.set_opening", f"{TINY}/site", "Open it now", {}, DECISION, True),
    Step("portal.set_release", f"{TINY}/site", "Release them now", {}, DECISION, True),
    Step("intake.upload", f"{TINY}/upload", "Preview", {"download": ("错.zip", CLASS)}),
    Step("intake.discard", f"{TINY}/upload", "Discard"),
    Step("intake.upload", f"{TINY}/upload", "Preview", {"download": ("班.zip", CLASS)}),
    Step("intake.grade", None, "Grade these", grows={"deliveries": 5}),
    Step("intake.go_on", f"{TINY}/class", "Grade them", before=_receive_ungraded),
    Step("copies.search", f"{TINY}/copies", "Look for copies"),
    Step("student.pick", f"{TINY}/student?id=s3", "Grade this as the program: new.py", grows=DECISION),
    Step("student.override", f"{TINY}/student?id=s2", "Save", {"how": "add", "points": "5", "reason": "加分"}, DECISION),
    Step("policy.change", f"{TINY}/policy", "Preview the changes", {"deadline": "2026-10-11 23:59", "timezone": "UTC", "late_points": "10"}, DECISION, True),
    Step("policy.deduct", f"{TINY}/policy", "Preview this cost", {"points": "3", "reason": "小错"}, DECISION, True),
    Step("policy.set_times", f"{TINY}/policy", "Preview these times", {"times": ("时间.csv", "id,time\ns1,2026-10-12 08:00\n")}, DECISION, True),
    Step("student.extend", f"{TINY}/students", "Give the extension", {"id": "s1", "until": "2026-10-14"}, DECISION),
    Step("student.excuse", f"{TINY}/student?id=s4", "Excuse from this problem", grows=DECISION),
    Step("roster.link", f"{TINY}/students", "Preview the link", {"students": "s6"}, DECISION, True),
    Step("cases.remove", f"{TINY}/cases/trivial", "Remove…", is_previewed=True),
    Step("marks.propose", f"{TINY}/regrade", "Preview a regrade"),
    Step("marks.apply", f"{TINY}/regrade", "Apply"),
    Step("audit.run", f"{TINY}/audit", "Run the audit"),
    Step("audit.fix", None, "Add cases that catch them", grows=None, is_previewed=True),
    Step("returning.save", "/gradebook", "Download CSV"),
    Step("intake.withdraw", f"{TINY}/upload", "Withdraw…", grows=DECISION | {"deliveries": -1}, is_previewed=True),
]  # fmt: skip
