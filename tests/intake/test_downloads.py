import gzip
import os
import stat
import tarfile
import zipfile
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from judge.archives import tree
from judge.errors import InputError
from judge.intake.download import open_download
from judge.model import Allowance
from tests.downloads import (
    blackboard,
    claiming,
    encrypted,
    rarred,
    seven_zipped,
    tarred,
    write_zip,
    zipped,
)
from tests.support import RIGHT, need, solution, stored_rows, write_files

P = "input()"

GRADESCOPE = """
submission_11:
  :submitters:
  - :name: Ann Lee
    :sid: 007
    :email: ann@example.edu
  - :name: Bo Wu
    :sid: ''
    :email: bo@example.edu
  :created_at: 2026-10-11 17:34:00.861687000 Z
  :score: 0.0
"""

# Each download, and then by id: the name, the time, whether late, and the files used.
LAYOUTS = {
    "canvas": (
        {
            "leeann_1001_880011_maze-1.py": P,
            "müllerjörg_LATE_1002_880012_my_maze.py": P,
            "team_2_1003_880013_maze.py": P,
            "wubo_1004_880014_2026001_3_lab.py": P,
            "kimsu_1005_text.html": "<p>",
        },
        {
            "1001": ("leeann", None, False, ["maze-1.py"]),
            "1002": ("müllerjörg", None, True, ["my_maze.py"]),
            "1003": ("team_2", None, False, ["maze.py"]),
            "1004": ("wubo", None, False, ["2026001_3_lab.py"]),
            "1005": ("kimsu", None, False, []),
        },
    ),
    "moodle": (
        {
            "Ann Lee_71_assignsubmission_file/a.py": P,
            "Ann Lee_71_assignsubmission_onlinetext/onlinetext.html": "hi",
            "Bo Wu_72_assignsubmission_file_/src/b.py": P,
            "G_1-Su Kim_73_assignsubmission_file_c_1_2_d.py": P,
            "Participant_74_assignsubmission_file_/work.zip": zipped({"d.py": P}),
        },
        {
            "71": ("Ann Lee", None, False, ["a.py"]),
            "72": ("Bo Wu", None, False, ["src/b.py"]),
            "73": ("G_1-Su Kim", None, False, ["c_1_2_d.py"]),
            "74": ("Participant", None, False, ["work.zip/d.py"]),
        },
    ),
    "blackboard": (
        blackboard("a_lee", "2026-10-11-23-41-05", {"my maze.py": P})
        | {"Lab_3 maze_bo_wu_attempt_2026-10-12-01-00-00_b.py": P},
        {
            "a_lee": ("Ann Lee", "2026-10-11T23:41:05", False, ["my maze.py"]),
            "bo_wu": (None, "2026-10-12T01:00:00", False, ["b.py"]),
        },
    ),
    "brightspace": (
        {
            "501-9000 - Ann Lee-Park - Oct 11, 2026 1141 PM/a.py": P,
            "502-9000 - Bo Wu - Oct 2, 2026 105 AM - b - final.py": P,
            "503-9000 - Su Kim - 11 oct. 2026 23h41/c.py": P,
            "index.html": "<p>",
        },
        {
            "501": ("Ann Lee-Park", "2026-10-11T23:41:00", False, ["a.py"]),
            "502": ("Bo Wu", "2026-10-02T01:05:00", False, ["b - final.py"]),
            "503": ("Su Kim", "2026-10-11T23:41:00", False, ["c.py"]),
        },
    ),
    "github": (
        {
            "lab-3-submissions/lab-3-ann-lee/a.py": P,
            "lab-3-submissions/lab-3-ann-lee/.git/hooks/x.py": P,
            "lab-3-submissions/lab-3-ann-wu/b.py": P,
        },
        {"ann-lee": (None, None, False, ["a.py"]), "ann-wu": (None, None, False, ["b.py"])},
    ),
    "gradescope": (
        {"export/submission_metadata.yml": GRADESCOPE, "export/submission_11/a.py": P},
        {
            "007": ("Ann Lee", "2026-10-11T17:34:00+00:00", False, ["a.py"]),
            "bo@example.edu": ("Bo Wu", "2026-10-11T17:34:00+00:00", False, ["a.py"]),
        },
    ),
    "chaoxing": (
        {
            "一班-实验三.zip": zipped(
                {
                    "02026001-张三.zip": zipped({"作业.zip": zipped({"迷宫.py": P}, "gbk")}, "gbk"),
                    "02026002-李四.zip": zipped(
                        {"迷宫.7z": seven_zipped({"走迷宫.py": P})}, "utf-8"
                    ),
                    "02026003-王五.rar": rarred({"c.py": P}),
                },
                "gbk",
            )
        },
        {
            "02026001": ("张三", None, False, ["02026001-张三.zip/作业.zip/迷宫.py"]),
            "02026002": ("李四", None, False, ["02026002-李四.zip/迷宫.7z/走迷宫.py"]),
            "02026003": ("王五", None, False, ["02026003-王五.rar/c.py"]),
        },
    ),
    "folder": (
        {"ann.py": P, "bo/2026001-x.zip": zipped({"b.py": P}), "su.tar.gz": tarred({"c.py": P})},
        {
            "ann": (None, None, False, ["ann.py"]),
            "bo": (None, None, False, ["2026001-x.zip/b.py"]),
            "su": (None, None, False, ["su.tar.gz/c.py"]),
        },
    ),
}


def foreseen(judge, path="class", *options):
    return judge("grade", "tiny", path, "--dry-run", "--json", *options)


@pytest.mark.parametrize("packing", ["unpacked", "zip", "zip of the folder, from a Mac"])
@pytest.mark.parametrize("layout", LAYOUTS)
def test_each_layout_is_recognised(judge, layout, packing):
    files, expected = LAYOUTS[layout]
    if packing == "unpacked":
        path = write_files("class", files)
    elif packing == "zip":
        path = write_zip("class.zip", files)
    else:
        litter = {"__MACOSX/._class": "", "class/.DS_Store": ""}
        path = write_zip("class.zip", {f"class/{n}": d for n, d in files.items()} | litter)
    done = foreseen(judge, path)
    assert done.json["layout"] == layout
    assert {
        id: (each["name"], each["handed_in"], each["late"], each["used"])
        for id, each in done.students.items()
    } == expected
    assert not Path("judge.db").exists()


def test_a_layout_can_be_forced(judge):
    write_files("class", {"2026001-ann.zip": zipped({"a.py": P})})
    assert list(foreseen(judge, "class", "--layout", "folder").students) == ["2026001-ann"]
    assert "no moodle hand-ins" in foreseen(judge, "class", "--layout", "moodle").err


def test_a_file_name_cannot_claim_another_students_id(judge):
    files = {"eve_1001_880011_1002_880012_x.py": P, "ann_1002_880012_a.py": P}
    files["eve_1001_880013_Ann_1002_assignsubmission_file_y.txt"] = ""
    done = foreseen(judge, write_files("class", files))
    assert {id: each["sources"] for id, each in done.students.items()} == {
        "1001": ["1002_880012_x.py"],
        "1002": ["a.py"],
    }


def huge_tar_name():
    header = tarfile.TarInfo("././@LongLink")
    header.type, header.size = tarfile.GNUTYPE_LONGNAME, 2**32
    return gzip.compress(header.tobuf(tarfile.GNU_FORMAT))


def nested(depth):
    return zipped({"in.zip": nested(depth - 1)} if depth > 1 else {"a.py": P})


BAD_HAND_INS = {
    "cut-short.zip": (zipped({"a.py": P})[:40], "is damaged"),
    "not-one.zip": (b"hello", "is damaged"),
    "locked.zip": (encrypted({"a.py": P}), "a.py is encrypted"),
    "locked7.7z": (seven_zipped({"a.py": P}, password="x"), "is encrypted"),
    "empty.zip": (zipped({}), "is an empty archive"),
    "climbs.zip": (zipped({"../../ann.py": P}), "leaves the archive"),
    "absolute.zip": (zipped({"/tmp/a.py": P, "C:\\b.py": P}), "leaves the archive"),
    "link.zip": (zipped({"a.py": "../ann.py"}, external_attr=stat.S_IFLNK << 16), "is a link"),
    "tarlink.tgz": (tarred({}, {"a.py": "../ann.py"}), "is a link"),
    "bomb.zip": (claiming(2**31), "more than the limit of 1,024 MiB"),
    "long.zip": (claiming(2**21 + 1, "a.py"), "larger than the limit of 2 MiB"),
    "longname.tgz": (huge_tar_name(), "is damaged"),
    "bzip2.zip": (zipped({"a.py": P}, compress_type=zipfile.ZIP_BZIP2), "rare method"),
    "deep.zip": (nested(4), "limit of 4 archives deep"),
    "many.zip": (zipped({f"{n}.py": str(n) for n in range(201)}), "limit of 200 source files"),
    "essay.docx": (b"PK", "no source file"),
}


def test_a_bad_hand_in_has_its_reason_and_stops_nobody_else(judge):
    files = {name: data for name, (data, _) in BAD_HAND_INS.items()}
    write_zip("class.zip", files | {"ann.py": RIGHT, "three.zip": nested(3), "../out.py": P})
    before = set(Path().absolute().parent.iterdir())
    done = judge("grade", "tiny", "class.zip", "--json")
    assert done.status == 0 and done.students["ann"]["score"] == 100
    assert done.students["three"]["status"] == "graded"
    for name, (_, reason) in BAD_HAND_INS.items():
        result = done.students[name.split(".")[0]]
        assert (result["status"], result["score"]) == ("unreadable", None), name
        assert reason in result["reason"], name
    assert done.json["unassigned"] == ["..\\out.py"] and "leaves the archive" in done.err
    assert set(Path().absolute().parent.iterdir()) == before


def test_links_in_a_folder_are_never_followed(judge):
    write_files(".", {"class/ann.py": P, "private/key.py": RIGHT})
    os.symlink("../private/key.py", "class/eve.py")
    os.symlink("../private", "class/mal")
    reasons = {id: each["reason"] for id, each in foreseen(judge).students.items()}
    assert (
        reasons["ann"] is None and "is a link" in reasons["eve"] and "is a link" in reasons["mal"]
    )


def test_a_download_past_its_limits_is_refused_whole(judge, monkeypatch):
    Path("big.zip").write_bytes(claiming(2**31 + 1))
    assert "more than the limit of 2,048 MiB" in judge("grade", "tiny", "big.zip").err
    monkeypatch.setattr(tree, "MOST_ENTRIES", 20)
    eight = zipped({f"{n}.py": P for n in range(8)})
    done = judge("grade", "tiny", write_zip("many.zip", {f"s{n}.zip": eight for n in range(3)}))
    assert done.status == 2 and "more than the limit of 20 files" in done.err
    assert not Path("judge.db").exists()
    greedy = {"eve.zip": zipped({"a.zip": eight, "b.zip": eight}), "fay.zip": eight}
    students = foreseen(judge, write_zip("greedy.zip", greedy)).students
    assert "limit of 10 files" in students["eve"]["reason"] and len(students["fay"]["sources"]) == 8


@pytest.mark.parametrize(
    ("data", "message"), [(b"PK\3\4 cut", "is damaged"), (zipped({".DS_Store": ""}), "no student")]
)
def test_a_bad_download_creates_nothing(judge, data, message):
    Path("class.zip").write_bytes(data)
    done = judge("grade", "tiny", "class.zip")
    assert done.status == 2 and message in done.err and not Path("judge.db").exists()


def test_originals_are_kept_and_importing_twice_adds_nothing(judge):
    original = ("# 迷宫的最短路径，广度优先\r\n" + RIGHT.replace("\n", "\r\n")).encode("gbk")
    write_zip("class.zip", {"leeann_1001_880011_w.zip": zipped({"a.py": original})})
    first = judge("grade", "tiny", "class.zip", "--json")
    stored = Path("judge.db").read_bytes()
    assert judge("grade", "tiny", "class.zip", "--json").json == first.json
    assert [len(stored_rows(table)) for table in ("hand_ins", "files", "results")] == [1, 1, 1]
    assert original in stored
    Path("class.zip").unlink()
    judge("replay", "tiny", "1001", "trivial", "--save", "appeal")
    assert Path("appeal/source/w.zip/a.py").read_bytes() == original


def test_a_resubmission_suffix_breaks_no_build(judge):
    need("c", "java")
    files = {
        "a_1_11_main-1.py": "from solver import *",
        "a_1_12_solver-2.py": RIGHT.replace('__name__ == "__main__"', "True"),
        "b_2_13_main-1.c": '#include "bfs.h"',
        "b_2_14_bfs-1.h": solution("AC/bfs.c").replace("int main(", "int solve("),
        "c_3_15_Main-3.java": next(
            (Path(__file__).parents[2] / "problems/maze/solutions/AC").glob("*.java")
        ).read_text(),
    }
    files["b_2_13_main-1.c"] += "\nint main(void) { return solve(); }"
    students = judge("grade", "tiny", write_zip("class.zip", files), "--json").students
    assert [each["score"] for each in students.values()] == [100] * 3
    assert "took solver-2.py as solver.py" in students["1"]["repairs"]


def test_the_teacher_says_which_file_is_meant(judge):
    write_files("class", {"ann/old.py": P, "ann/new.py": RIGHT, "ann/notes.zip": b"PK"})
    assert judge("grade", "tiny", "class", "--json").students["ann"]["status"] == "unreadable"
    assert "there is new.py, old.py" in judge("pick", "tiny", "ann", "final.py").err
    assert "ambiguous" in judge("pick", "tiny", "ann", "*.py").out
    assert judge("pick", "tiny", "ann", "new.py").status == 0
    assert judge("grade", "tiny", "class", "--json").students["ann"]["score"] == 100
    assert "unreadable" in judge("pick", "tiny", "ann", "--clear").out


def test_patterns_pick_each_problems_files_with_their_helpers_and_are_remembered(judge):
    main = "import grid\n" + RIGHT
    write_files("class", {"ann/Maze-1.py": main, "ann/grid.py": "", "ann/puzzle.py": P})
    assert (
        judge("grade", "tiny", "class", "--files", "maze.py", "--json").students["ann"]["score"]
        == 100
    )
    write_files("class", {"bo/maze.py/src/a.py": RIGHT, "bo/b.py": P, "su/puzzle.py": P})
    students = judge("grade", "tiny", "class", "--json").students
    assert [each["score"] for each in students.values()] == [100, 100, None]
    assert students["su"]["reason"] == "no file matches maze.py; there is puzzle.py"


@pytest.mark.slow
def test_a_folder_shows_how_things_stand_and_an_old_zip_does_not(judge):
    def score_after(path):
        return next(iter(judge("grade", "tiny", path, "--json").students.values()))["score"]

    assert [score_after(write_files("class", {"71.py": each})) for each in (RIGHT, P, RIGHT)] == [
        100,
        0,
        100,
    ]
    old, new = (
        write_zip(name, {"Ann_71_assignsubmission_file/a.py": source})
        for name, source in (("old.zip", P), ("new.zip", RIGHT))
    )
    assert [score_after(each) for each in (old, new, old)] == [0, 100, 100]


def test_check_takes_the_zip_that_is_to_be_handed_in(judge):
    assert judge("check", "tiny", write_zip("w.zip", {"a.py": RIGHT}), "--stress", 0).status == 0


PARTS = st.sampled_from(
    [
        "ann",
        "a_1_2_x.py",
        "B_7_assignsubmission_file",
        "..",
        ".git",
        "2026001-x.zip",
        "a.py",
        "é",
        "1-2 - A - Oct 1, 2026 101 PM",
        "t_u_attempt_2026-13-01-00-00-00.txt",
        "x-submissions",
        "x-y",
    ]
)


@settings(max_examples=150)
@given(st.sets(st.lists(PARTS, min_size=1, max_size=3).map("/".join), min_size=1, max_size=8))
def test_every_file_is_accounted_for_once(tmp_path_factory, names):
    path = write_zip(tmp_path_factory.getbasetemp() / "any.zip", dict.fromkeys(sorted(names), P))
    try:
        with open_download(path, Allowance()) as download:
            entries = [entry for each in download.deliveries for entry in each.entries]
            unassigned = [each.path.replace("\\", "/") for each in download.unassigned]
    except InputError as error:
        assert "no student hand-ins" in str(error)
        return
    for name in names:
        owners = [each for each in entries if name == each or name.startswith(f"{each}/")]
        assert len(owners) * (".." not in name.split("/")) + unassigned.count(name) == 1, name


@settings(max_examples=150)
@given(st.sampled_from([zipped, tarred, rarred, seven_zipped]), st.data())
@pytest.mark.slow
def test_damage_anywhere_in_an_archive_stops_nobody_else(tmp_path_factory, pack, data):
    damaged = bytearray(pack({"src/a.py": P * 9, "b.zip": zipped({"c.py": P})}))
    for _ in range(3):
        damaged[data.draw(st.integers(0, 999)) % len(damaged)] = data.draw(st.integers(0, 255))
    files = {"ann.py": P, "eve.zip": bytes(damaged)}
    with open_download(
        write_zip(tmp_path_factory.getbasetemp() / "d.zip", files), Allowance()
    ) as it:
        assert [each.claim.sender.id for each in it.deliveries] == ["ann", "eve"]
        assert it.deliveries[0].bundle(Allowance()).sources == {"ann.py": P.encode()}


@pytest.mark.parametrize(
    ("files", "students"),
    [
        (
            ["ann.c", "ann (1).c", "bo (2).c", "team-1.c", "team-2.c", "su/a.c", "su-1/a.c"],
            ["ann", "bo", "su", "team-1", "team-2"],
        ),
        (["2026001/maze.c", "2026001/queue.h"], ["2026001"]),
        (["2026001/src/a.c", "2026001/docs/a.md"], ["2026001"]),
        (["2026001-lab3.zip", "2026002-lab3.zip"], ["2026001-lab3", "2026002-lab3"]),
        (
            ["2026001-张三.zip", "2026002-李四.zip", "2026002-王五.zip", "2026004-赵六.c"],
            ["2026001", "2026002-李四", "2026002-王五", "2026004"],
        ),
    ],
)
def test_whose_an_entry_is(judge, files, students):
    path = write_zip(
        "class.zip", {name: zipped({"a.c": P}) if name.endswith("zip") else P for name in files}
    )
    assert list(foreseen(judge, path).students) == students


def test_a_canvas_name_may_hold_combining_marks(judge):
    path = write_zip("class.zip", {"jose\u0301_11_501_a.c": P, "शर्माराम_12_502_a.c": P})
    assert list(foreseen(judge, path).students) == ["11", "12"]


def test_one_file_is_one_student(judge):
    write_files(".", {"007.c": P})
    assert list(foreseen(judge, "007.c").students) == ["007"]
