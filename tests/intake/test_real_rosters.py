"""Lists as teachers really keep them. None loses a student or garbles one unremarked."""

import openpyxl
import pytest

from tests.downloads import write_zip
from tests.intake.test_roster import names, roster
from tests.support import DATA, RIGHT, write_files

TABLES = DATA / "tables"
FOUR = {"2026001": "A One", "2026002": "B Two", "2026003": "C Three", "2026004": "D Four"}


def test_a_roster_in_two_blocks_gives_each_student_their_own_mark(judge):
    assert names(judge("roster", TABLES / "two-blocks.csv", "--json")) == FOUR
    students = judge(
        "grade", "tiny", write_files("class", {"2026004.py": RIGHT}), "--json"
    ).students
    assert {id: each["score"] for id, each in students.items()} == dict.fromkeys(FOUR) | {
        "2026004": 100
    }


@pytest.mark.parametrize(
    ("data", "expected"),
    [
        ("名单\n序号,学号,姓名,,序号,学号,姓名\n1,11,张三,,3,13,王五\n2,12,李四,,,,\n", "11 张三,12 李四,13 王五"),
        ("Section A\nid,name\n11,Ann Lee\n\nSection B\nname,id\nCy Dorn,13\n", "11 Ann Lee,13 Cy Dorn"),
        ("1001,男,张伟,计算机\n", "1001 张伟"),
        ("1. 1001 Ann Lee\n2. 1002 Bo Wu\n", "1001 Ann Lee,1002 Bo Wu"),
        ("id,name\n1001.0,Ann\n１００２,Bo\n", "1001 Ann,1002 Bo"),
        ("学号,学生\n1001,张伟\n", "1001 张伟"),
        ("学生,成绩\n1001,9\n", "1001 None"),
        ("id,English Name,Chinese Name\n1001,Will,张伟\n", "1001 张伟"),
        ("id,Class name,Preferred Name\n1001,CS1,Will\n", "1001 Will"),
        ("1001,张伟,男,计算机\n1002,李娜,女,数学\n", "1001 张伟,1002 李娜"),
        ("1,1001,张伟,计算机\n2,1002,李娜,数学\n", "1001 张伟,1002 李娜"),
        ("1001,Ann Lee,Physics,ann@example.edu\n", "1001 Ann Lee"),
        ("1001,Ann,Lee,F,Physics\n1002,Bo,Wu,M,Physics\n", "1001 Ann Lee,1002 Bo Wu"),
        ("1001 Ann Marie Lee\n1002 Bo Wu\n", "1001 Ann Marie Lee,1002 Bo Wu"),
        ((TABLES / "surnames-like-totals.csv").read_text(), "1001 A Sum,1002 B Mean,1003 C Three"),
        ("name,id\nSum,1001\nLee,1002\nTotal,2\n", "1001 Sum,1002 Lee"),
        ("login,name\nmean,Me An\nlee,Ann Lee\nTotal,2 students\n", "mean Me An,lee Ann Lee"),
        ((TABLES / "github-unlinked.csv").read_text(), "A One None,B Two None,C Three None"),
        ("identifier,github_username\nA One,\nB Two,\n", "A One None,B Two None"),
    ],
    ids=range(19),
)  # fmt: skip
def test_every_student_is_kept_under_their_name(judge, data, expected):
    found = names(roster(judge, data))
    assert ",".join(f"{id} {name}" for id, name in found.items()) == expected


def save_book(sheets):
    book = openpyxl.Workbook()
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save("classes.xlsx")
    return "classes.xlsx"


def test_a_workbook_with_a_sheet_for_each_class(judge):
    sheets = {
        "Read me": [["Fill in one sheet for each class"]],
        "Schedule": [["Week", "Topic"], [1, "Intro"], [2, "Search"]],
        "1A": [["id", "name"], [11, "Ann Lee"]],
        "1B": [["name", "id"], ["Ann Lee", 21], ["Bo Wu", 22]],
    }
    done = judge("roster", save_book(sheets), "--json")
    assert names(done) == {"11": "Ann Lee", "21": "Ann Lee", "22": "Bo Wu"}
    assert "sheet Read me is left out" in done.err and "sheet Schedule is left out" in done.err
    refused = judge("roster", save_book(sheets | {"1C": [["id", "name"], [11, "Cy Ek"]]}))
    assert refused.status == 2 and "11 is Ann Lee on one sheet and Cy Ek on another" in refused.err


def test_whatever_is_not_a_no_excuses(judge):
    done = judge("roster", TABLES / "excused.csv", "--json")
    assert [each["excused"] for each in done.json] == [False, True, True, True]
    assert 'line 5: 4 is excused from every problem, for "medical"' in done.err
    assert roster(judge, "学号,姓名,是否免修\n1,李娜,是\n").json[0]["excused"]
    noes = (
        "denied",
        "pending",
        "no",
        "No (asked)",
        "FALSE",
        "FALSCH",
        "0",
        "-",
        "否",
        "not yet",
        "n/a",
    )
    rows = "".join(f"{id},A,{word}\n" for id, word in enumerate(noes))
    assert not any(each["excused"] for each in roster(judge, f"id,name,excused\n{rows}").json)
    done = roster(judge, "id,name,status\n1,A,Excused (medical)\n2,B,Exchange student\n")
    assert [each["excused"] for each in done.json] == [True, False]


def test_merged_cells_name_a_team_and_each_sheet_has_its_own(judge):
    rows = [["学号", "姓名", "小组"], [11, "张伟", "第1组"], [12, "李娜"]]
    book = openpyxl.load_workbook(save_book({"1班": rows, "2班": [rows[0], [21, "王芳", "第1组"]]}))
    book["1班"].merge_cells("C2:C3")
    book.save("classes.xlsx")
    teams = [each["teams"] for each in judge("roster", "classes.xlsx", "--json").json]
    assert teams == [["1班 第1组"], ["1班 第1组"], ["2班 第1组"]]


@pytest.mark.parametrize(
    ("file", "encoding", "name"),
    [("one-gbk-name.csv", "gbk", "郑爽"), ("cp1251.csv", "cp1251", "Иван Петров")],
)
def test_a_guessed_encoding_is_named_and_another_can_be_given(judge, file, encoding, name):
    said = " ".join(judge("roster", TABLES / file).err.split())
    assert f"{file}: read as " in said and "--encoding" in said
    done = judge("roster", TABLES / file, "--encoding", encoding, "--json")
    assert names(done)["002"] == name and "read as" not in done.err
    assert "not in the encoding ascii" in judge("roster", TABLES / file, "--encoding", "ascii").err
    assert "is no encoding" in judge("roster", TABLES / file, "--encoding", "nope").err


def test_a_large_gbk_export_is_read_rightly(judge):
    rows = "".join(
        f"{n:04},{name},s{n}@example.edu,Section A,\n"
        for n, name in enumerate(["张伟", "李娜", "王芳"] * 20)
    )
    done = roster(judge, f"id,name,email,section,Lab 3 (1234)\n{rows}".encode("gbk"))
    assert set(names(done).values()) == {"张伟", "李娜", "王芳"}


SOLVER = {"main.py": "import solver\nsolver.main()", "solver.py": RIGHT}


@pytest.mark.parametrize(
    ("name", "files", "student"),
    [
        ("late.zip", {"lab3/s07.py": RIGHT}, "s07"),
        ("late.zip", {f"2004/{path}": text for path, text in SOLVER.items()}, "2004"),
        ("late.zip", {f"mail/2004/{path}": text for path, text in SOLVER.items()}, "2004"),
        ("2004.zip", SOLVER, "2004"),
        ("2004", SOLVER, "2004"),
    ],
)
def test_one_known_students_work_is_their_next_attempt(judge, name, files, student):
    judge("grade", "tiny", write_files("class", {"s07.py": "input()", "2004.py": "input()"}))
    late = write_zip(name, files) if name.endswith(".zip") else write_files(name, files)
    judge("grade", "tiny", late)
    students = judge("results", "tiny", "--json").students
    assert set(students) == {"s07", "2004"}
    assert (students[student]["attempt"], students[student]["score"]) == (2, 100)
    assert judge("withdraw", "tiny", late).status == 0


@pytest.mark.parametrize(
    ("name", "folder"),
    [("2004_late.zip", ""), ("a.zip", "2004_Bob Ray/"), ("Bob Ray.zip", "lab3/")],
)
def test_the_roster_knows_them_under_other_names_too(judge, name, folder):
    roster(judge, "id,name\n2003,Ann Lee\n2004,Bob Ray\n")
    late = write_zip(name, {folder + path: text for path, text in SOLVER.items()})
    students = judge("grade", "tiny", late, "--json").students
    assert {id: each["score"] for id, each in students.items()} == {"2003": None, "2004": 100}
