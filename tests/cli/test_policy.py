import os
import re
from pathlib import Path

import pytest

from judge import times
from judge.policy.policy import Penalty, Policy
from judge.store import records
from tests.downloads import blackboard, write_zip
from tests.support import NO_TRIVIAL, RIGHT, stored_rows, write_files

pytestmark = pytest.mark.usefixtures("undiagnosed")

DEADLINE = ("--deadline", "2026-10-11 23:59 Europe/Berlin")


def scores(judge, *keys):
    students = judge("results", "tiny", "--json").students
    return {id: tuple(each[key] for key in keys) for id, each in students.items()}


@pytest.mark.parametrize(
    ("handed_in", "penalty", "points"),
    [
        ("2026-10-24 23:59:59", "10/day", 0),
        ("2026-10-24 21:59:59Z", "10/day", 0),
        ("2026-10-24 22:00Z", "10/day", 10),
        ("2026-10-25 22:59", "10/day", 10),  # The clocks go back, so this is 24 hours.
        ("2026-10-25 23:00", "10/day", 20),
        ("2026-10-25 02:30", "2/hour", 6),  # The earlier of the two.
        ("2026-12-01 12:00", "10/day", 50),
        ("2026-12-01 12:00", "15%", 15),
    ],
)
def test_the_late_penalty(handed_in, penalty, points):
    deadline = times.due(times.read("2026-10-24"), "Europe/Berlin")
    policy = Policy(
        deadline=deadline, timezone="Europe/Berlin", late_penalty=Penalty.read(penalty), late_cap=50
    )
    lateness = policy.lateness(times.read(handed_in), None, None)
    assert (lateness.late, lateness.penalty, lateness.doubt) == (points > 0, points, None)


def test_policy_reruns_nothing_and_keeps_the_parts_of_a_score_apart(judge):
    files = blackboard("ann", "2026-10-11-20-00-00", {"a.py": NO_TRIVIAL})
    files |= blackboard("ann", "2026-10-14-09-00-00", {"a.py": RIGHT})
    files |= blackboard("ann", "2026-10-15-09-00-00", {"report.pdf": "%PDF"})
    judge("grade", "tiny", write_zip("class.zip", files))
    stored = stored_rows("results")
    parts = ("attempt", "late", "raw_score", "late_penalty", "score")
    assert scores(judge, *parts)["ann"] == (2, False, 100, 0, 100)
    assert (
        "the late penalty is 30"
        in judge("policy", "tiny", *DEADLINE, "--late-penalty", "10/day").out
    )
    assert scores(judge, *parts)["ann"] == (2, True, 100, 30, 70)
    judge("policy", "tiny", "--attempts", "best")
    assert scores(judge, *parts)["ann"] == (1, False, 75, 0, 75)
    judge("policy", "tiny", "--weight", "easy=5", "--weight", "hard=95")
    assert scores(judge, *parts)["ann"] == (1, False, 95, 0, 95)
    judge("extend", "tiny", "ann", "--until", "2026-10-14")
    assert scores(judge, *parts)["ann"] == (2, False, 100, 0, 100)
    judge("pick", "tiny", "ann", "--attempt", 1)
    assert scores(judge, *parts, "out_of_date")["ann"] == (1, False, 95, 0, 95, False)
    assert stored_rows("results") == stored


def test_a_time_is_never_guessed(judge):
    write_files("class", {"ann.py": RIGHT})
    os.utime("class/ann.py", (2e9, 2e9))
    judge("grade", "tiny", "class")
    judge(
        "grade",
        "tiny",
        write_zip("c.zip", {"bo_LATE_2_22_a.py": RIGHT, "su_LATE_3_23_a.py": RIGHT}),
    )
    judge(
        "grade",
        "tiny",
        write_zip("b.zip", blackboard("di", "2026-12-01-00-00-00", {"a.py": RIGHT})),
    )
    done = judge(
        "policy", "tiny", "--deadline", "2026-10-11T23:59+02:00", "--late-penalty", "10/day"
    )
    assert "its time is not known: 2, 3, ann" in done.err and "its time has no zone: di" in done.err
    judge("extend", "tiny", "3", "--until", "2026-10-12 12:00 UTC")
    assert scores(judge, "late", "score") == {
        "ann": (False, 100),
        "2": (True, 90),
        "3": (False, 100),
        "di": (False, 100),
    }

    Path("times.csv").write_text("id,submitted\nann,2026-10-13 08:00Z\nzed,2026-10-13 08:00Z\n")
    assert "No hand-in was found for: zed" in judge("times", "tiny", "times.csv").err
    assert scores(judge, "late", "score")["ann"] == (True, 80)
    Path("times.csv").write_text("id,submitted\nann,10/11/2026 08:00\n")
    assert (
        "line 2: which is the day in '10/11/2026 08:00'" in judge("times", "tiny", "times.csv").err
    )


def test_times_from_moodles_worksheet(judge):
    judge("grade", "tiny", write_zip("m.zip", {"Ann Lee_71_assignsubmission_file/a.py": RIGHT}))
    judge("policy", "tiny", *DEADLINE, "--late-penalty", "5")
    Path("w.csv").write_text(
        "Identifier,Full name,Grade,Maximum Grade,Last modified (submission)\n"
        'Participant 71,Ann Lee,,100.00,"Monday, 12 October 2026, 12:05 AM"\nParticipant 72,Bo,,100.00,-\n'
    )
    judge("times", "tiny", "w.csv")
    assert scores(judge, "score", "handed_in") == {"71": (95, "2026-10-12T00:05:00")}


def moodle_attempt(judge, program):
    files = {"Ann Lee_71_assignsubmission_file/a.py": program}
    judge("grade", "tiny", write_zip("m.zip", files))


def give_time(judge, time, *options):
    Path("t.csv").write_text(f"student,time\n71,{time}\n")
    return judge("times", "tiny", "t.csv", *options)


ON_TIME, LATE = "2026-10-11 21:15", "2026-10-14 10:00"


def test_a_table_newer_than_the_download_does_not_make_an_attempt_late(judge):
    judge("policy", "tiny", *DEADLINE, "--late-penalty", "10/day", "--attempts", "best")
    moodle_attempt(judge, RIGHT)
    give_time(judge, ON_TIME)
    assert "has another time already: 71" in give_time(judge, LATE).err
    moodle_attempt(judge, NO_TRIVIAL)
    assert give_time(judge, LATE).err == ""
    assert scores(judge, "attempt", "score") == {"71": (1, 100)}


@pytest.mark.parametrize("old", [ON_TIME, "2026-10-11 19:15:40Z", "2026-10-10 08:00"])
@pytest.mark.slow
def test_a_table_older_than_the_download_does_not_make_an_attempt_on_time(judge, old):
    judge("policy", "tiny", *DEADLINE, "--late-penalty", "10/day")
    moodle_attempt(judge, NO_TRIVIAL)
    give_time(judge, ON_TIME)
    moodle_attempt(judge, RIGHT)
    done = give_time(judge, old)
    assert "out of order" in done.err and "its time is not known: 71" in done.err
    give_time(judge, LATE)
    assert scores(judge, "attempt", "score") == {"71": (2, 70)}


def test_a_wrong_time_of_an_earlier_attempt_can_be_corrected(judge):
    judge("policy", "tiny", *DEADLINE, "--late-penalty", "10/day", "--attempts", "best")
    moodle_attempt(judge, RIGHT)
    give_time(judge, LATE)
    moodle_attempt(judge, NO_TRIVIAL)
    give_time(judge, ON_TIME, "--attempt", 1, "--replace")
    give_time(judge, LATE)
    assert scores(judge, "attempt", "score") == {"71": (1, 100)}
    assert "No hand-in was found for: 71" in give_time(judge, LATE, "--attempt", 3).err


def test_a_time_given_after_a_mended_copy_is_the_originals_too(judge):
    judge("policy", "tiny", *DEADLINE, "--late-penalty", "10/day", "--attempts", "best")
    moodle_attempt(judge, NO_TRIVIAL)
    write_files("mended", {"71.py": RIGHT})
    judge("grade", "tiny", "mended")
    give_time(judge, LATE)
    assert give_time(judge, LATE).err == ""
    assert scores(judge, "attempt", "score") == {"71": (2, 70)}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("original", "options", "is_in_doubt"),
    [
        ("leeann_71_5_a.py", [], False),
        ("leeann_71_5_a.py", ["--replace"], False),
        ("Ann Lee_71_assignsubmission_file/a.py", ["--replace"], True),
    ],
)
def test_the_time_of_a_mailed_fix_does_not_make_the_original_late(
    judge, original, options, is_in_doubt
):
    judge("policy", "tiny", *DEADLINE, "--late-penalty", "10/day", "--attempts", "best")
    judge("grade", "tiny", write_zip("class.zip", {original: NO_TRIVIAL}))
    judge("grade", "tiny", write_files("mailed", {"71.py": RIGHT}))
    done = give_time(judge, LATE, *options)
    assert scores(judge, "attempt", "score") == {"71": (1, 75)}
    assert ("its time is not known: 71" in done.err) == is_in_doubt
    judge("policy", "tiny", "--attempts", "last")
    assert scores(judge, "attempt", "score") == {"71": (2, 70)}


@pytest.mark.parametrize("table", ["student,time\n71", "name,submitted\nAnn Lee"])
def test_times_from_a_typed_table(judge, table):
    judge("grade", "tiny", write_zip("m.zip", {"Ann Lee_71_assignsubmission_file/a.py": RIGHT}))
    judge("policy", "tiny", *DEADLINE)
    Path("t.csv").write_text(f"{table},2026-10-12 00:05\n")
    judge("times", "tiny", "t.csv")
    assert scores(judge, "score", "handed_in") == {"71": (100, "2026-10-12T00:05:00")}


@pytest.mark.parametrize("title", ["student", "name", "student,name"])
@pytest.mark.slow
def test_times_find_each_student_by_whatever_they_are_called(judge, title):
    roster = "id,name,email\nabel,Ann Bell,\n0012,Bo Li,\n3,Cy Wu,cy@x.example\n4,Di Ng,\n5,王伟,\n"
    write_files(".", {"roster.csv": roster + "6,Cher,\n"})
    judge("roster", "roster.csv")
    ids = ("abel", "0012", "3", "4", "5", "6")
    judge("grade", "tiny", write_files("class", {f"{id}.py": "" for id in ids}))
    typed = ("abel", "12", "cy@x.example", "Di Ng", "王伟", "Cher", "nobody")
    rows = "".join(f"2026-10-12 00:05,{each}\n" for each in typed)
    write_files(".", {"t.csv": f"submitted,{title}\n{rows}"})
    assert "No hand-in was found for: nobody." in judge("times", "tiny", "t.csv").err
    assert scores(judge, "handed_in") == dict.fromkeys(ids, ("2026-10-12T00:05:00",))


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["policy", "--deadline", "2026-10-11 23:59"], "name the time zone too"),
        (["policy", "--deadline", "11/10/2026"], "write it like 2026-10-11 23:59"),
        (["policy", "--deadline", "2026-10-25 02:30 Europe/Berlin"], "the clocks change"),
        (["policy", "--timezone", "CEST"], "no time zone"),
        (["policy", "--late-penalty", "ten"], "10/day"),
        (["policy", "--weight", "eazy=5"], "samples, easy, hard"),
        (["policy", "--weight", "easy=-5"], "no weight"),
        (["policy", "--weight", "easy=0", "--weight", "hard=0"], "above 0"),
        (["policy", "--late-cap", "nan"], "nan"),
        (["override", "ann", "--score", "101", "--reason", "x"], "from 0 to 100"),
        (["override", "ann", "--score", "nan", "--reason", "x"], "from 0 to 100"),
        (["override", "ann", "--score", "50", "--reason", " "], "needs a reason"),
        (["override", "ann", "--score", "50"], "--reason"),
        (["override", "ann", "--score", "5", "--add", "5", "--reason", "x"], "give one of"),
        (["override", "ann", "--add", "5", "--reason", "x"], "no score to add to"),
        (["override", "anne", "--score", "5", "--reason", "x"], "did you mean ann?"),
        (["extend", "ann", "--until", "2026-10-12"], "name the time zone too"),
    ],
)
def test_a_bad_decision_changes_nothing(judge, words, message):
    write_files(".", {"roster.csv": "id,name\nann,Ann Lee\n"})
    judge("roster", "roster.csv")
    done = judge(words[0], "tiny", *words[1:])
    assert done.status == 2 and message in done.err
    assert stored_rows("decisions") == []


def test_an_override_gives_a_score_where_there_was_none_and_is_logged(judge):
    judge("grade", "tiny", write_files("class", {"ann.pdf": "%PDF", "bo.py": NO_TRIVIAL}))
    judge("override", "tiny", "ann", "--score", 60, "--reason", "read on paper")
    judge("override", "tiny", "ann", "--add", -5, "--reason", "late")
    judge("override", "tiny", "bo", "--add", 40, "--reason", "bonus")
    keys = ("status", "raw_score", "adjustment", "score")
    assert scores(judge, *keys) == {"ann": ("graded", None, 55, 55), "bo": ("graded", 75, 25, 100)}
    judge("override", "tiny", "ann", "--clear", "--reason", "by mistake")
    assert scores(judge, *keys)["ann"] == ("unreadable", None, 0, None)
    assert [
        (each["student"], each["what"], each["reason"])
        for each in judge("log", "tiny", "--json").json
    ] == [
        ("ann", "score set to 60", "read on paper"),
        ("ann", "-5 points", "late"),
        ("bo", "+40 points", "bonus"),
        ("ann", "override cleared", "by mistake"),
    ]


def test_the_log_counts_one_point_in_the_singular(judge):
    judge("grade", "tiny", write_files("class", {"bo.py": NO_TRIVIAL}))
    judge("override", "tiny", "bo", "--add", 1, "--reason", "bonus")
    assert [each["what"] for each in judge("log", "tiny", "--json").json] == ["+1 point"]


def test_an_extension_never_makes_a_deadline_earlier():
    until, deadline, time = (times.read(f"2026-10-{day} UTC") for day in (12, 15, 14))
    assert not Policy(deadline=deadline).lateness(time, None, until).late


def test_a_mended_copy_is_as_late_as_the_original_and_gives_way_to_a_resubmission(judge):
    judge("policy", "tiny", "--late-penalty", 10)
    judge("grade", "tiny", write_zip("a.zip", {"bo_LATE_2_22_a.zip": b"PK"}))
    mended = judge("grade", "tiny", write_files("mended", {"2.py": NO_TRIVIAL}))
    assert "when their last attempt in the LMS was: 2." in mended.err
    assert scores(judge, "late", "score") == {"2": (True, 65)}
    judge("grade", "tiny", write_zip("b.zip", {"bo_LATE_2_23_a.py": RIGHT}))
    assert (
        "A later attempt than this download's is stored for: 2"
        in judge("grade", "tiny", "mended").err
    )
    assert scores(judge, "late", "score") == {"2": (True, 90)}


def test_a_download_can_be_withdrawn_and_brought_back(judge):
    right = write_zip("right.zip", {"Ann_71_assignsubmission_file/a.py": RIGHT})
    wrong = write_zip(
        "wrong.zip", {f"{who}_assignsubmission_file/a.py": "1" for who in ("Ann_71", "Bo_72")}
    )
    judge("grade", "tiny", right)
    assert "none of its hand-ins" in judge("withdraw", "tiny", wrong).err
    judge("grade", "tiny", wrong)
    done = judge("withdraw", "tiny", wrong)
    assert "Withdrew 2 hand-ins" in done.out and re.search(r"72 Bo +0 +missing", done.out)
    assert scores(judge, "score") == {"71": (100,)} and "wrong.zip" in judge("log", "tiny").out
    judge("grade", "tiny", wrong)
    assert scores(judge, "score") == {"71": (0,), "72": (0,)}


def test_withdrawing_a_download_leaves_things_as_they_were_before_it(judge):
    judge("policy", "tiny", "--late-penalty", 10)
    monday = {"ann_1_10_a.py": RIGHT, "bo_LATE_2_20_a.py": RIGHT, "cy_3_30_a.py": RIGHT}
    tuesday = {"ann_1_10_a.py": RIGHT, "bo_2_20_a.py": RIGHT, "cy_3_31_a.py": NO_TRIVIAL}
    judge("grade", "tiny", write_zip("monday.zip", monday))
    judge("grade", "tiny", write_zip("tuesday.zip", tuesday))
    assert scores(judge, "score") == {"1": (100,), "2": (100,), "3": (75,)}
    done = judge("withdraw", "tiny", "tuesday.zip")
    assert "Withdrew 1 hand-in." in done.out and "before it changed: 1, 2." in done.err
    assert scores(judge, "score") == {"1": (100,), "2": (90,), "3": (100,)}

    part = write_zip("part.zip", {"ann_1_10_a.py": RIGHT})
    assert "--all takes back the 1 " in judge("withdraw", "tiny", part).err
    judge("withdraw", "tiny", part, "--all")
    assert scores(judge, "score") == {"2": (90,), "3": (100,)}
    judge("withdraw", "tiny", "monday.zip", "--all")
    assert "no results" in judge("results", "tiny").err


def test_a_download_with_an_old_and_a_new_attempt_is_not_called_old(judge):
    first, second = ({f"Lab_ann_attempt_2026-10-{day}-10-00-00_a.py": RIGHT} for day in (10, 11))
    judge("grade", "tiny", write_zip("first.zip", first))
    done = judge("grade", "tiny", write_zip("both.zip", first | second))
    assert "1 new, 1 known" in done.err and "later attempt" not in done.err


def test_credit_for_pe_is_offered_until_the_teacher_has_decided(judge):
    """A copy that release 1 made of a bundled problem has this line, which nobody chose."""
    with Path("problems/tiny/problem.toml").open("a") as settings:
        settings.write("[grading]\npe_credit = 0\n")
    folder = write_files("class", {"ann.py": "print('Welcome')\n" + RIGHT})
    assert "To grant credit" in judge("grade", "tiny", folder).err
    judge("policy", "tiny", "--pe-credit", 0.5)
    assert "To grant credit" not in judge("results", "tiny").err


def test_attempts_in_no_known_order_are_not_guessed_at(judge):
    files = {
        "1-9 - Ann - 9 ??? 2026 1141/a.py": NO_TRIVIAL,
        "1-9 - Ann - 10 ??? 2026 1201/a.py": RIGHT,
    }
    judge("grade", "tiny", write_zip("a.zip", files))
    assert scores(judge, "status") == {"1": ("ambiguous",)}
    judge("policy", "tiny", "--attempts", "best")
    assert scores(judge, "score") == {"1": (100,)}


def test_a_later_attempt_that_the_patterns_pass_over_is_named(judge):
    files = blackboard("ann", "2026-10-11-20-00-00", {"maze.py": NO_TRIVIAL})
    files |= blackboard("ann", "2026-10-12-20-00-00", {"fixed.py": RIGHT})
    assert (
        "is passed over: ann"
        in judge("grade", "tiny", write_zip("a.zip", files), "--files", "maze*").err
    )
    judge("pick", "tiny", "ann", "fixed.py")
    assert scores(judge, "attempt", "score") == {"ann": (2, 100)}


def test_decisions_find_their_students_on_a_later_roster(judge):
    write_files(
        ".",
        {
            "a.csv": "login,name\nbo,Bo\ncy,Cy\ndi,Di\n",
            "b.csv": "sid,login,name\n1,ann,Ann\n2,bo,Bo\n3,cy,Cy\n",
        },
    )
    judge("roster", "a.csv")
    judge("override", "tiny", "bo", "--score", 80, "--reason", "on paper")
    judge("override", "tiny", "di", "--score", 70, "--reason", "on paper")
    judge("excuse", "tiny", "cy")
    assert "No longer on the roster: di." in judge("roster", "b.csv").err
    judge("grade", "tiny", write_files("class", {"ann.py": RIGHT}))
    assert scores(judge, "status", "score") == {
        "1": ("graded", 100),
        "2": ("graded", 80),
        "3": ("excused", None),
        "di": ("graded", 70),
    }


def test_two_moodle_assignments_are_combined_only_through_a_roster(judge):
    judge("problem", "new", "second", "--from", "tiny")
    for problem, number in (("tiny", 11), ("second", 21)):
        judge(
            "grade",
            problem,
            write_zip("m.zip", {f"Ann A_{number}_assignsubmission_file/a.py": RIGHT}),
        )
    assert "another Moodle number" in judge("gradebook", "tiny", "second", "-o", "m.csv").err
    judge("roster", write_files(".", {"r.csv": "id,name\n7,Ann A\n"}) / "r.csv")
    judge("gradebook", "tiny", "second", "-o", "m.csv")
    assert Path("m.csv").read_text().splitlines()[1].startswith("7,Ann A,100,")


def test_a_later_attempt_that_passes_an_override_is_named_until_the_teacher_decides(
    judge, monkeypatch
):
    judge("grade", "tiny", write_files("class", {"ann.py": "def"}))
    with monkeypatch.context() as patch:
        patch.setattr(records, "now", lambda: "2000-01-01T00:00:00+00:00")
        judge("override", "tiny", "ann", "--score", 80, "--reason", "a typo")
    warning = "ann now earns 100, which passes the override of 80"
    assert warning in judge("grade", "tiny", write_files("class", {"ann.py": RIGHT})).err
    assert warning in judge("gradebook", "tiny", "-o", "m.csv").err
    judge("override", "tiny", "ann", "--score", 80, "--reason", "it came too late")
    assert warning not in judge("results", "tiny").err


def pick_long_ago(judge, monkeypatch, program, choice):
    judge("grade", "tiny", write_files("first", {"ann/a.py": program}), "--layout", "folder")
    with monkeypatch.context() as patch:
        patch.setattr(records, "now", lambda: "2000-01-01T00:00:00+00:00")
        judge("pick", "tiny", "ann", *choice)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("choice", "later", "is_named"),
    [
        (("--attempt", 1), {"ann/b.py": RIGHT}, True),
        (("--attempt", 1), {"ann/report.pdf": ""}, False),
        (("a.py",), {"ann/a.py": NO_TRIVIAL, "ann/b.py": RIGHT}, True),
        (("a.py",), {"ann/a.py": RIGHT}, False),
    ],
)
def test_a_hand_in_that_an_earlier_pick_holds_back_is_named_until_the_teacher_decides(
    judge, monkeypatch, choice, later, is_named
):
    pick_long_ago(judge, monkeypatch, NO_TRIVIAL, choice)
    warning = "since your pick, which still holds: ann"
    graded = judge("grade", "tiny", write_files("second", later), "--layout", "folder")
    assert (warning in graded.err) == is_named
    assert (warning in judge("gradebook", "tiny", "-o", "m.csv").err) == is_named
    judge("pick", "tiny", "ann", *choice)
    assert warning not in judge("results", "tiny").err


@pytest.mark.slow
@pytest.mark.parametrize(
    ("choice", "later", "is_named"),
    [
        (("a.py",), "ann/b.py", True),
        (("a.py",), "ann/a.py", False),
        (("a.py",), "ann/report.pdf", False),
        (("a.py", "--attempt", 1), "ann/b.py", False),
    ],
)
def test_a_hand_in_that_lacks_the_picked_file_is_named_until_the_teacher_decides(
    judge, monkeypatch, choice, later, is_named
):
    pick_long_ago(judge, monkeypatch, RIGHT, choice)
    warning = "without the file that you picked, and graded as usual: ann"
    second = write_files("second", {later: NO_TRIVIAL})
    assert (warning in judge("grade", "tiny", second, "--layout", "folder").err) == is_named
    judge("pick", "tiny", "ann", "--clear")
    assert warning not in judge("results", "tiny").err


@pytest.mark.slow
@pytest.mark.parametrize(
    "other", ["maze-1.py", "maze (1).py", "old/maze.py", "Maze.py", "maze.py.txt", "MAZE-1.PY"]
)
def test_either_of_two_programs_can_be_picked_however_alike_their_names(judge, other):
    files = {"ann/maze.py": RIGHT, f"ann/{other}": NO_TRIVIAL, "bob.py": RIGHT}
    judge("grade", "tiny", write_zip("class.zip", files))
    for name, score in ((other, 75), ("maze.py", 100), (f"./{other}", 75)):
        judge("pick", "tiny", "ann", name)
        assert scores(judge, "score")["ann"] == (score,)


def test_a_copy_saved_as_text_does_not_replace_the_program(judge):
    files = {"ann/maze.py": RIGHT, "ann/maze.py.txt": NO_TRIVIAL, "bob.py": RIGHT}
    judge("grade", "tiny", write_files("class", files))
    assert scores(judge, "score")["ann"] == (100,)


def test_two_canvas_downloads_in_one_folder_are_told_apart_by_the_late_flag(judge):
    files = {
        "ann_71_901_maze.py": RIGHT,
        "ann_LATE_71_950_puzzle.py": RIGHT,
        "bob_72_902_maze.py": NO_TRIVIAL,
        "bob_LATE_72_951_maze-1.py": RIGHT,
        "cy_73_903_maze.py": RIGHT,
        "cy_LATE_73_903_maze.py": RIGHT,
    }
    judge("policy", "tiny", *DEADLINE, "--late-penalty", 10)
    judge("grade", "tiny", write_files("both", files), "--files", "maze*")
    assert scores(judge, "attempt", "score") == {"71": (1, 100), "72": (2, 90), "73": (1, 100)}


def test_a_pick_that_passes_an_override_says_so(judge):
    for source in (RIGHT, "def"):
        judge("grade", "tiny", write_files("class", {"ann.py": source}))
    judge("override", "tiny", "ann", "--score", 70, "--reason", "a typo")
    assert "passes the override of 70" in judge("pick", "tiny", "ann", "--attempt", 1).err


def test_a_dry_run_does_not_ask_for_the_patterns_that_it_was_given(judge):
    files = blackboard("ann", "2026-10-11-20-00-00", {"maze_a.py": RIGHT, "maze_b.py": NO_TRIVIAL})
    words = ("grade", "tiny", write_zip("a.zip", files), "--dry-run")
    assert "with --files" in judge(*words).out
    shown = judge(*words, "--files", "maze*").out
    assert "judge pick tiny" in shown and "with --files" not in shown


def test_a_dry_run_says_that_other_patterns_hold_for_stored_hand_ins_too(judge):
    words, warning = ("grade", "tiny", write_files("class", {"ann/a.pdf": ""})), "marks may move"
    assert warning not in judge(*words, "--files", "a*", "--dry-run").out
    judge(*words, "--files", "a*")
    assert warning not in judge(*words, "--files", "a*", "--dry-run").out
    assert warning in judge(*words, "--files", "b*", "--dry-run").out


def test_a_stray_hand_in_can_be_settled_as_nobodys(judge):
    Path("r.csv").write_text("id\n001\n")
    judge("roster", "r.csv")
    assert "Not found on" in judge("grade", "tiny", write_files("class", {"999.py": ""})).err
    judge("link", "tiny", "999", "none")
    assert "Not found on" not in judge("results", "tiny").err


def test_a_mended_file_named_after_its_student_needs_no_pattern(judge):
    files = {"ann_71_1_maze.zip": "junk", "bob_72_2_other.py": RIGHT}
    judge("grade", "tiny", write_zip("class.zip", files), "--files", "maze*")
    judge("grade", "tiny", write_files("mended", {"71.py": RIGHT, "72/other.py": RIGHT}))
    students = judge("results", "tiny", "--json").students
    assert (students["71"]["score"], students["72"]["status"]) == (100, "unreadable")


@pytest.mark.parametrize(("until", "score"), [("2026-10-11", 50), ("2026-10-14", 80)])
def test_handing_in_again_without_a_time_does_not_lower_a_penalty(judge, until, score):
    judge("policy", "tiny", "--deadline", "2026-10-10 23:59 UTC", "--late-penalty", "10/day")
    judge("grade", "tiny", write_zip("one.zip", {"ann_LATE_71_1_a.py": RIGHT}))
    judge("extend", "tiny", "71", "--until", until, "--reason", "ill")
    write_files(".", {"times.csv": "id,submitted\n71,2026-10-16 12:00\n"})
    judge("times", "tiny", "times.csv")
    judge("grade", "tiny", write_zip("two.zip", {"ann_LATE_71_2_a-1.py": RIGHT + "#"}))
    assert judge("results", "tiny", "--json").students["71"]["score"] == score
    done = judge("grade", "tiny", write_zip("three.zip", {"ann_LATE_71_3_a-2.py": "x ="}))
    assert f"Earlier scores that have changed: 71 ({score} -> 0)." in done.err


@pytest.mark.parametrize("time", ["9999-12-31 America/New_York", "0001-01-01 00:00 Asia/Tokyo"])
def test_a_time_at_an_end_of_the_calendar_is_refused(judge, time):
    assert "is no time" in judge("policy", "tiny", "--deadline", time).err


@pytest.mark.parametrize(
    ("overrides", "shown"),
    [
        ([("--add", 10), ("--add", 7)], "+17"),
        ([("--score", 30)], "=30"),
        ([("--score", 30), ("--add", 5)], "=35"),
    ],
)
def test_an_override_is_shown_as_it_was_given_even_where_it_does_not_count(judge, overrides, shown):
    files = blackboard("ann", "2026-10-12-09-00-00", {"a.py": RIGHT})
    files |= blackboard("bo", "2026-10-12-09-00-00", {"report.pdf": "%PDF"})
    judge("grade", "tiny", write_zip("class.zip", files))
    judge("policy", "tiny", *DEADLINE, "--late-penalty", "10")
    judge("override", "tiny", "bo", "--score", 30, "--reason", "on paper")
    judge("excuse", "tiny", "bo")
    for each in overrides:
        judge("override", "tiny", "ann", *each, "--reason", "an appeal")
    assert f" {shown} " in judge("results", "tiny").out
    assert f" {shown} " in judge("excuse", "tiny", "ann").out
    for student in ("ann", "bo"):
        assert "excused" in judge("results", "tiny", student).out
    judge("feedback", "tiny", "-o", "pages")
