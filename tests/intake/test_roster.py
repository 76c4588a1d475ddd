import csv
import io
from pathlib import Path

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from judge.intake.layouts import Sender
from judge.intake.people import Person, is_called, match_senders
from judge.model import Layout
from judge.sheets import sheets_of
from tests.downloads import write_zip
from tests.support import RIGHT, write_files

PLAIN = "id,name\n007,José Müller\n0120,Ann Lee\n0121,Ann Lee\n"
PEOPLE = {"007": "José Müller", "0120": "Ann Lee", "0121": "Ann Lee"}


def roster(judge, data, name="roster.csv", *options):
    write_files(".", {name: data})
    return judge("roster", name, "--json", *options)


def names(done):
    assert done.status == 0, done.err
    return {each["student"]: each["name"] for each in done.json}


@pytest.mark.parametrize(
    "data",
    [
        PLAIN,
        PLAIN.replace(",", ";").replace("\n", "\r\n").encode("cp1252"),
        PLAIN.replace(",", "\t").encode("utf-16"),
        PLAIN.replace(",", " | ").replace("\n", "\r").encode("utf-8-sig"),
        "Algorithms, autumn 2026\n\n" + PLAIN.replace("\n", "\n,\n") + "Total: 3,\n",
        PLAIN + "Total,3\nAverage,\n合计,3人\n",
        f"```\n{PLAIN}```\n",
        "sep=;\n" + PLAIN.replace(",", ";"),
        PLAIN.removeprefix("id,name\n"),
        PLAIN.replace(",", "  "),
        PLAIN + "id,name\n007,José Müller\n",
        'No.,Last name,First name,Student ID\n1,Müller,José,="007"\n2,Lee,Ann,\'0120\n3,"Lee",Ann,#0121\n',
    ],
)
def test_a_roster_as_it_is_saved_or_typed(judge, data):
    assert names(roster(judge, data)) == PEOPLE


def test_a_chinese_name_in_two_columns_has_the_family_name_first(judge):
    data = "id,first name,last name\n1,三,张\n2,Ann,Lee\n"
    assert names(roster(judge, data)) == {"1": "张 三", "2": "Ann Lee"}


def test_a_chinese_roster(judge):
    data = (
        "数据结构 选课名单\n序号,学号,姓名,备注\n1,02026001,张三,\n2,02026002,李四,免修\n".encode(
            "gbk"
        )
    )
    done = roster(judge, data)
    assert names(done) == {"02026001": "张三", "02026002": "李四"}
    assert [each["excused"] for each in done.json] == [False, True]
    assert "line 1 is no student" in done.err


def test_a_workbook_keeps_the_zeros_that_it_shows(judge):
    book = openpyxl.Workbook()
    sheet = book.create_sheet()
    for row in (
        ["Class list"],
        [],
        [None, "Student number", "Name"],
        [None, 7, "José Müller"],
        [None, "0120", "Ann Lee"],
        [None, 121.0, "Ann Lee"],
    ):
        sheet.append(row)
    sheet["B4"].number_format, sheet["B6"].number_format = "000", "0000"
    book.save("roster.xlsx")
    assert names(judge("roster", "roster.xlsx", "--json")) == PEOPLE


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (PLAIN + "007,Bo Wu\n", "line 5: 007 is Bo Wu here and José Müller on line 2"),
        ("id,name\n2.02601E+11,Ann\n", "line 2: a spreadsheet has rounded the id"),
        ("Kennung,Name\n007,Ann\n", "--id-column"),
        ("21,007,Ann\n19,008,Bo\n", "no row of titles"),
        ("name,id\nLee, Ann,007\n", "line 2: it has more cells than there are titles"),
        ("id,name\n", "no students"),
        ("", "no row of titles"),
        (b"\xd0\xcf\x11\xe0", "save it as .xlsx or CSV"),
        (b"PK\3\4", "damaged"),
        ("id\n" * 100_001, "limit of 100,000 rows"),
    ],
    ids=range(10),
)
def test_a_bad_roster_names_the_cause_and_keeps_the_old_one(judge, data, message):
    roster(judge, PLAIN)
    done = roster(judge, data, "bad.csv")
    assert done.status == 2 and "bad.csv" in done.err and message in done.err
    assert names(judge("roster", "--json")) == PEOPLE


def test_the_column_of_ids_can_be_named(judge):
    assert names(roster(judge, "Kennung,Name\n007,Ann\n", "r.csv", "--id-column", "kennung")) == {
        "007": "Ann"
    }


CANVAS = """Student,ID,SIS User ID,SIS Login ID,Section,Maze (55)
    Points Possible,,,,,20.00
"Lee, Ann",1001,0120,alee1,A,
"Lee, Ann",1002,0121,alee2,A,
"Müller, José",1003,007,jm,A,
"Student, Test",1999,,f00f,A,
"""


def test_the_roster_may_come_last_and_decisions_follow_their_student(judge):
    files = {
        "leeann_1001_501_a.py": RIGHT,
        "leeann_1002_502_a.py": "input()",
        "wubo_1004_503_a.py": RIGHT,
    }
    judge("grade", "tiny", write_zip("class.zip", files))
    judge("override", "tiny", "1002", "--add", 5, "--reason", "effort")

    assert "Not found on the roster: 1001 leeann, 1002 leeann" in roster(judge, PLAIN).err
    Path("canvas.csv").write_text(CANVAS)
    done = judge("roster", "roster.csv", "canvas.csv", "--json")
    assert [each["problems"]["tiny"] for each in done.json] == ["missing", "graded", "graded"]
    students = judge("results", "tiny", "--json").students
    assert {id: each["score"] for id, each in students.items()} == {
        "007": None,
        "0120": 100,
        "0121": 5,
        "1004": 100,
    }
    assert "could be 0120 or 0121" in judge("results", "tiny", "Ann Lee").err

    assert judge("link", "tiny", "1004", "jm").status == 0
    assert judge("results", "tiny", "--json").students["007"]["score"] == 100
    judge("link", "tiny", "1004", "none")
    judge("excuse", "tiny", "007")
    assert judge("results", "tiny", "--json").students["007"]["status"] == "excused"


def test_an_lms_number_is_not_somebody_elses_student_number(judge):
    roster(judge, "id,name\n1001,Bo Wu\n")
    students = judge(
        "grade", "tiny", write_zip("c.zip", {"leeann_1001_5_a.py": RIGHT}), "--json"
    ).students
    assert {id: each["status"] for id, each in students.items()} == {
        "1001": "missing",
        "canvas-1001": "graded",
    }


LISTED = [
    Person(id=id, name=name, known_as=(id, *more))
    for id, name, *more in [
        ("0020261", "José de la Cruz", "jdc@example.edu"),
        ("0020262", "Ann Lee"),
        ("0020263", "Ann Lee"),
        ("0020264", "张三"),
        ("007", "Bo Ray"),
    ]
]


@pytest.mark.parametrize(
    ("senders", "expected"),
    [
        ([(Layout.CANVAS, "9", "delacruzjosé")], [0]),
        ([(Layout.MOODLE, "9", "Jose De La Cruz"), (Layout.MOODLE, "8", "三 张")], [0, 3]),
        ([(Layout.MOODLE, "9", "0020263 Ann Lee")], [2]),
        ([(Layout.BLACKBOARD, "JDC", "")], [0]),
        ([(Layout.CHAOXING, "20262", "Ann Lee")], [1]),
        ([(Layout.FOLDER, "0020264_lab3", ""), (Layout.FOLDER, "jose_de_la_cruz", "")], [3, 0]),
        ([(Layout.FOLDER, "007_Bo Ray", ""), (Layout.FOLDER, "ray-bo-007", "")], [4, 4]),
        ([(Layout.FOLDER, "007_Ann Lee", ""), (Layout.FOLDER, "lab_007", "")], [None, None]),
        ([(Layout.MOODLE, "9", "Ann Lee")], [None]),
        ([(Layout.CHAOXING, "0020261", "张三")], [3]),
        ([(Layout.FOLDER, "0020262_a", ""), (Layout.FOLDER, "0020262_b", "")], [1, 1]),
        ([(Layout.MOODLE, "9", "张三"), (Layout.MOODLE, "8", "张三")], [None, None]),
        (
            [
                (Layout.CHAOXING, "0020261", ""),
                (Layout.CHAOXING, "0020262", ""),
                (Layout.CHAOXING, "555555", "张三"),
            ],
            [0, 1, None],
        ),
    ],
)
def test_who_is_who(senders, expected):
    found = match_senders([Sender(*each) for each in senders], LISTED)
    assert [found[i].index if i in found else None for i in range(len(senders))] == expected


@pytest.mark.parametrize(
    ("names", "expected"),
    [(["Ann Lee", "Bo Ek"], [0, 1]), (["Team 1", "Team 2"], []), (["Teilnehmer/in"] * 2, [0, 1])],
)
def test_a_moodle_teams_number_is_no_participants_but_blind_marking_works(names, expected):
    listed = [
        Person(id="a", name="Ann Lee", lms_ids=("1",)),
        Person(id="b", name="Bo Ek", lms_ids=("2",)),
    ]
    senders = [Sender(Layout.MOODLE, str(id), name) for id, name in enumerate(names, 1)]
    assert [each.index for each in match_senders(senders, listed).values()] == expected


def test_moodles_blind_worksheet_has_no_names(judge):
    rows = "".join(f"Participant {id},Submitted for grading,,100.00\n" for id in (71, 72))
    done = roster(judge, "Identifier,Status,Grade,Maximum Grade\n" + rows)
    assert names(done) == {"71": None, "72": None}


def test_a_student_is_found_by_any_words_of_their_name():
    typed = ["cruz, jose de la", "José", "jose cruz", "Jo", "Ann Cruz", ""]
    assert [each for each in typed if is_called(LISTED[0], each)] == typed[:3]


CELLS = st.text('ab ,;"\né', max_size=5).map(str.strip)


@given(
    st.lists(st.lists(CELLS, min_size=3, max_size=3), max_size=4),
    st.sampled_from(",;\t"),
    st.data(),
)
def test_cells_are_those_of_the_csv_module_and_filling_one_changes_no_other(body, separator, data):
    rows = [["id", "name", "grade"], ["1", "a", "b"], *body]
    text = io.StringIO()
    csv.writer(text, delimiter=separator, quoting=csv.QUOTE_ALL if body[1:] else 0).writerows(rows)
    [sheet] = sheets_of(text.getvalue().encode("utf-8-sig"))
    assert [row for row in sheet.rows if len(row) > 1] == rows
    row, column = data.draw(st.integers(1, len(rows) - 1)), data.draw(st.integers(0, 2))
    rows[row][column] = "9,5"
    filled = sheet.filled({(row, column): 9.5}, ",").decode("utf-8-sig")
    assert list(csv.reader(io.StringIO(filled), delimiter=separator)) == rows


def test_the_test_student_is_named_once_and_then_asked_about_no_more(judge):
    assert "line 6 is Canvas's test student" in roster(judge, CANVAS).err
    files = {"leeann_1001_501_a.py": RIGHT, "studenttest_1999_502_a.py": RIGHT}
    assert "Not found" not in judge("grade", "tiny", write_zip("class.zip", files)).err
    done = judge("gradebook", "tiny", "--fill", "roster.csv", "-o", "upload.csv")
    assert done.status == 0 and "1999" not in done.err
