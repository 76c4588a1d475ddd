import csv
import io
import shutil
import zipfile
from pathlib import Path

import openpyxl
import pytest

from tests.downloads import write_zip
from tests.support import NO_TRIVIAL, RIGHT, write_files

ROSTER = 'id,name,login\n007,Ann Lee,alee\n008,"=HYPERLINK(1);=2<b>",eve\n009,Su Kim,skim\n010,Di Wu,dwu\n'


def grade_the_class(judge):
    """Ann has 75, Eve 100; Su is excused, Di is missing, and Zed is on no list."""
    write_files(".", {"roster.csv": ROSTER})
    judge("roster", "roster.csv")
    judge(
        "grade",
        "tiny",
        write_files("class", {"007.py": NO_TRIVIAL, "008.py": RIGHT, "zed.py": RIGHT}),
    )
    judge("excuse", "tiny", "009")


@pytest.fixture
def graded(judge, undiagnosed):
    grade_the_class(judge)


def read_csv(path, **options):
    with open(path, encoding="utf-8-sig", newline="") as file:
        return {row["student"]: row for row in csv.DictReader(file, **options)}


def test_problems_combine_by_weight_and_blank_zero_and_excused_differ(judge, graded):
    shutil.copytree("problems/tiny", "problems/second")
    judge(
        "grade",
        "second",
        write_files("other", {"007.py": RIGHT, "009.py": NO_TRIVIAL, "008.pdf": ""}),
    )
    words = (
        "gradebook",
        "tiny",
        "second",
        "--weight",
        "tiny=30",
        "--weight",
        "second=10",
        "-o",
        "m.csv",
    )
    assert "No score (missing): 010, zed" in judge(*words).err
    assert Path("m.csv").read_bytes().startswith(b"\xef\xbb\xbf")
    totals = {id: row["total"] for id, row in read_csv("m.csv").items()}
    assert totals == {"007": "81.25", "008": "", "009": "75", "010": "", "zed": ""}
    assert (
        "handed in: 010, zed (in second)." in judge(*words, "--missing-as-zero", "--semicolons").err
    )
    rows = read_csv("m.csv", delimiter=";")
    assert [row["total"] for row in rows.values()] == ["81,25", "", "75", "0", "75"]
    assert (
        rows["008"]["name"] == "'=HYPERLINK(1);'=2<b>" and rows["009"]["tiny status"] == "excused"
    )
    assert "give each of tiny, second a weight" in judge(*words[:5], "-o", "m.csv").err


def test_a_workbook_holds_text_as_text_and_scores_as_numbers(judge, graded):
    judge("gradebook", "tiny", "-o", "m.xlsx")
    rows = list(openpyxl.load_workbook("m.xlsx").active.iter_rows(min_row=2, max_col=3))
    assert [(cell.value, cell.data_type) for cell in rows[1]] == [
        ("008", "s"),
        ("=HYPERLINK(1);=2<b>", "s"),
        (100, "n"),
    ]
    assert rows[3][2].value is None


# Each export with a field where a grade goes, its encoding, what the fields hold, and what they get.
EXPORTS = {
    "canvas": (
        'Student;ID;SIS User ID;SIS Login ID;Section;Quiz (4);Tiny (55)\r\n;;;;;;Manual Posting\r\n    Points Possible;;;;;5,00;10,00\r\n"Lee, Ann";1;007;alee;A;3,50;{}\r\nEve;2;008;eve;"A;B";;{}\r\n"Kim, Su";3;009;skim;A;;{}\r\n"Wu, Di";4;010;dwu;A;;{}\r\nNew;5;011;new;A;;\r\n',
        "utf-8-sig",
        ["", "EX", "", "2,00"],
        ["7,5", "EX", "EX", "2,00"],
    ),
    "moodle": (
        'ID,"Vollständiger Name",ID-Nummer,Status,Bewertung,Bestwertung,"Zuletzt geändert",Feedback\nTeilnehmer/in71,"Ann Lee",007,"a ""b""\nc",{},"50,00",-,\nTeilnehmer/in72,Eve,008,,{},"50,00",-,\nTeilnehmer/in75,New,011,,,"50,00",-,\n',
        "utf-8-sig",
        ["", '"1,00"'],
        ['"37,5"', '"50"'],
    ),
    "blackboard": (
        '"Last Name"\t"First Name"\t"Username"\t"Total [Total Pts: up to 40 Score] |1"\t"Lab 3 [Total Pts: 40 Score] |88"\n"Lee"\t"Ann"\t"alee"\t""\t"{}"\n"É"\t"Eve"\t"eve"\t""\t"{}"\n"New"\t""\t"new"\t""\t""\n',
        "utf-16",
        ["Needs Grading", ""],
        ["30", "40"],
    ),
    "brightspace": (
        "OrgDefinedId,Last Name,Lab Points Grade <Numeric MaxPoints:1000 Weight:5>,End-of-Line Indicator\r\n#007,Léa Müller-François,{},#\r\n#8,,{},#\r\n#011,New,,#\r\n",
        "cp1252",
        ["", ""],
        ["750", "1000"],
    ),
}


@pytest.mark.parametrize(("cell", "is_zero"), [("", True), ("EX", False)])
def test_only_a_zero_that_was_written_is_reported(judge, graded, cell, is_zero):
    Path("export.csv").write_text(EXPORTS["canvas"][0].format("", "", "", cell))
    done = judge("gradebook", "tiny", "--fill", "export.csv", "-o", "up.csv", "--missing-as-zero")
    assert "Wrote up.csv" in done.err
    assert ("Given 0 where nothing was handed in: 010." in done.err) == is_zero


@pytest.mark.parametrize("system", EXPORTS)
def test_filling_an_export_changes_the_grades_and_no_other_byte(judge, graded, system):
    text, encoding, before, after = EXPORTS[system]
    Path("export.csv").write_bytes(text.format(*before).encode(encoding))
    done = judge("gradebook", "tiny", "--fill", "export.csv", "-o", "up.csv")
    assert f"for {system.title()}" in done.err
    assert Path("up.csv").read_bytes() == text.format(*after).encode(encoding)
    assert "zed" in done.err.split("Not matched to a row")[1].split("\n")[0]
    assert "New" in done.err.split("matched to nobody here")[1].split("\n")[0]


def test_what_contradicts_the_export_is_refused(judge, graded):
    Path("e.csv").write_text("Student,ID,SIS User ID,Lab (5)\nPoints Possible,,,20\nAnn,1,007,\n")
    words = ("gradebook", "tiny", "--fill", "e.csv", "-o", "up.csv")
    assert "Lab is worth 20, not 100" in judge(*words, "--points", 100).err
    assert "no column called Lap" in judge(*words, "--column", "Lap").err
    assert not Path("up.csv").exists()
    judge(*words, "--points", 20)
    assert Path("up.csv").read_text().endswith("Ann,1,007,15\n")


def test_a_total_goes_into_one_problems_column_only_on_request(judge, graded):
    shutil.copytree("problems/tiny", "problems/second")
    judge("grade", "second", write_files("other", {"007.py": RIGHT}))
    words = ("gradebook", "tiny", "second", "--fill", "e.csv", "-o", "up.csv")
    for columns in ("Tiny (5),Quiz (6)", "Tiny (5),"):
        export = f"Student,ID,SIS User ID,{columns}\nPoints Possible,,,20,\nAnn,1,007,,\n"
        Path("e.csv").write_text(export)
        assert "Tiny is named like one problem" in judge(*words).err
        assert not Path("up.csv").exists()
    assert "total of tiny (weight 1) and second (weight 1)" in judge(*words, "--column", "Tiny").err
    assert Path("up.csv").read_text().endswith("Ann,1,007,17.5,\n")


def test_an_unclear_export_is_asked_about(judge, graded):
    book = openpyxl.Workbook()
    for row in (
        ["OrgDefinedId", "A Points Grade", "B Points Grade", "End-of-Line Indicator"],
        ["#007", 1, None, "#"],
    ):
        book.active.append(row)
    book.save("e.xlsx")
    words = ("gradebook", "tiny", "--fill", "e.xlsx", "-o", "up.xlsx")
    assert "--column" in judge(*words).err and "--points" in judge(*words, "--column", "b").err
    assert not Path("up.xlsx").exists()
    judge(*words, "--column", "b", "--points", 4)
    assert list(openpyxl.load_workbook("up.xlsx").active.values)[1] == ("#007", 1, 3, "#")
    assert (
        "no column for an assignment"
        in judge("gradebook", "tiny", "--fill", "roster.csv", "-o", "u.csv").err
    )


def test_feedback_is_private(judge):
    grade_the_class(judge)
    echo = "import sys; text = sys.stdin.read(); print(text); raise Exception(text)"
    judge("grade", "tiny", write_files("class", {"008.py": echo}))
    judge("override", "tiny", "008", "--add", 5, "--reason", "between us")
    judge("feedback", "tiny", "-o", "out")
    pages = {path.name: path.read_text() for path in Path("out").iterdir()}
    assert (
        pages.keys() == {"007.html", "008.html", "zed.html"}
        and Path("out").stat().st_mode & 0o077 == 0
    )
    page = pages["008.html"]
    assert "=2&lt;b&gt;" in page and "Adjusted by your teacher: +5" in page
    hidden = judge("case", "show", "tiny", "detour-01", "--json").json["input"]
    assert not [
        secret for secret in (hidden[:80], "detour-01", "between us", "Ann Lee") if secret in page
    ]
    assert "already exists" in judge("feedback", "tiny", "-o", "out").err


def test_moodles_feedback_zip(judge):
    files = {
        "G_1-Ann Lee_71_assignsubmission_file/a.py": RIGHT,
        "Bo_72_assignsubmission_file_b.pdf": "",
    }
    judge("grade", "tiny", write_zip("m.zip", files))
    judge("feedback", "tiny", "-o", "out.zip", "--lang", "zh")
    archive = zipfile.ZipFile(io.BytesIO(Path("out.zip").read_bytes()))
    # Moodle splits a folder's name at underscores, and wants these three after the first.
    assert [name.split("_")[1:4] for name in archive.namelist()] == [
        [id, "assignsubmission", "file"] for id in ("71", "72")
    ]
    assert "暂无成绩" in archive.read(archive.namelist()[1]).decode()


def cases(judge, problem, *options):
    listed = judge("case", "list", problem, "--json", *options).json
    return {
        each["name"]: judge("case", "show", problem, each["name"], "--json", *options).json
        for each in listed
    }


@pytest.mark.parametrize("output", ["export", "export.zip"])
def test_next_term_has_the_cases_weights_and_limits_and_no_student(judge, graded, output):
    judge("case", "add", "tiny", stdin="0 1\n0 0\n")
    judge("case", "remove", "tiny", "detour-02")
    judge("policy", "tiny", "--weight", "added=7", "--weight", "easy=1", "--pe-credit", 0.5)
    before, shown = cases(judge, "tiny"), judge("problem", "show", "tiny", "--json").json
    assert judge("problem", "export", "tiny", "--format", "folder", "--output", output).status == 0
    if output == "export":
        assert {path.name for path in Path(output).iterdir()} == {"problem.toml", "cases.json"}
        assert not [path for path in Path(output).iterdir() if "Ann" in path.read_text()]

    Path("next").mkdir()
    db = ("--db", "next/judge.db")
    assert judge("problem", "import", output, "--name", "lab", *db).status == 0
    assert cases(judge, "lab", *db) == before
    again = judge("problem", "show", "lab", "--json", *db).json
    assert (again["groups"], again["limits"]) == (shown["groups"], shown["limits"])
    assert "pe_credit = 0.5" in Path("next/problems/lab/problem.toml").read_text()

    out = judge("problem", "import", output, "--name", "new", "--reseed", *db).out
    assert "no seed changes them: typed." in out and "little to chance: trivial." in out
    fresh = cases(judge, "new", *db)
    assert list(fresh) == list(before)
    assert [name for name in fresh if fresh[name] != before[name]] == ["detour-01", "detour-03"]
    assert "already exists" in judge("problem", "import", output, "--name", "new", *db).err


def test_an_edited_answer_is_refused_and_leaves_nothing(judge):
    judge("problem", "export", "tiny", "-o", "export")
    path = Path("export/cases.json")
    path.write_text(path.read_text().replace("(2,1)", "(1,2)", 1))
    assert "export/cases.json: sample was edited" in judge("problem", "import", "export").err
    assert not Path("problems/export").exists()


def test_filling_says_whose_grade_it_replaces_and_spares_the_export(judge, graded):
    export = "Student,ID,SIS User ID,SIS Login ID,Lab (7)\nPoints Possible,,,,10\n"
    export += "Ann Lee,1,007,alee,7.50\nEve,2,008,eve,9.00\nDi Wu,3,010,dwu,4.00\n"
    Path("e.csv").write_text(export)
    done = judge("gradebook", "tiny", "--fill", "e.csv", "-o", "up.csv")
    assert "Lab had another grade, now replaced, for: 008 Eve." in done.err
    assert judge("gradebook", "tiny", "--fill", "e.csv", "-o", "e.csv").status == 2
    assert Path("e.csv").read_text() == export


def test_a_page_says_which_attempt_it_is_and_when_a_late_one_came(judge):
    judge("policy", "tiny", "--deadline", "2026-10-11 23:59 UTC", "--late-penalty", 10)
    names = (f"Lab_ann_attempt_2026-10-{day}-08-00-00_a.py" for day in (10, 12))
    judge("grade", "tiny", write_zip("class.zip", dict.fromkeys(names, RIGHT)))
    judge("feedback", "tiny", "--output", "pages")
    [page] = (each.read_text() for each in Path("pages").glob("*.html"))
    assert "This is attempt 2 of 2." in page
    assert "Late: -10. It was handed in at 2026-10-12 08:00." in page
    assert "It was due at 2026-10-11 23:59 UTC." in page


def test_a_page_says_why_a_later_attempt_does_not_count_and_that_a_score_was_set(judge):
    def page_after(*command):
        assert judge(*command).status == 0
        shutil.rmtree("pages", ignore_errors=True)
        judge("feedback", "tiny", "--output", "pages")
        return Path("pages/ann.html").read_text()

    files = {"10-08-00-00_a.py": RIGHT, "11-08-00-00_a.py": NO_TRIVIAL, "12-08-00-00_a.pdf": ""}
    download = write_zip("c.zip", {f"Lab_ann_attempt_2026-10-{k}": v for k, v in files.items()})
    assert "ann unreadable (attempt 3)" in judge("grade", "tiny", download).err
    assert "2 of 3. What came later holds no program" in page_after("results", "tiny")
    assert "1 of 3. The best attempt counts." in page_after("policy", "tiny", "--attempts", "best")
    assert "2 of 3. Your teacher chose it." in page_after("pick", "tiny", "ann", "--attempt", 2)
    page = page_after("override", "tiny", "ann", "--score", 90, "--reason", "shown")
    assert "From the cases: 75. Set by your teacher: 90." in page


def test_a_link_and_a_zero_name_the_problem_that_is_left(judge, graded):
    shutil.copytree("problems/tiny", "problems/second")
    judge("grade", "second", write_files("other", {"zed.py": RIGHT}))
    assert "judge link second zed 010" in judge("link", "tiny", "zed", "010").err
    done = judge("gradebook", "tiny", "second", "--missing-as-zero", "-o", "marks.csv")
    assert "010 (in second), zed (in tiny)." in done.err
    assert "still unlinked" not in judge("link", "tiny", "zed", "none").err


def test_a_hand_in_without_a_program_is_a_zero_only_when_asked(judge, graded):
    judge("grade", "tiny", write_files("more", {"011.pdf": ""}))
    done = judge("gradebook", "tiny", "--missing-as-zero", "-o", "m.csv")
    assert "--unreadable-as-zero" in done.err and read_csv("m.csv")["011"]["tiny"] == ""
    done = judge("gradebook", "tiny", "--unreadable-as-zero", "-o", "m.csv")
    assert "Given 0 where no program was found: 011." in done.err
    assert [read_csv("m.csv")[id]["tiny"] for id in ("010", "011")] == ["", "0"]
    assert "handed nothing in: 009, 010." in judge("feedback", "tiny", "-o", "pages").err


def test_a_page_explains_points_that_are_not_the_share_of_passed_cases(judge):
    settings = Path("problems/tiny/problem.toml")
    groups = '[[groups]]\nname = "both"\nweight = 9\nall_or_nothing = true\n'
    groups += 'cases = [{ name = "one", trivial = true }, { name = "five", size = "5" }]\n'
    settings.write_text(settings.read_text().partition("[[groups]]")[0] + groups)
    judge("policy", "tiny", "--pe-credit", 0.5)
    judge("grade", "tiny", write_files("c", {"a.py": NO_TRIVIAL, "b.py": f"print('Hi')\n{RIGHT}"}))
    judge("feedback", "tiny", "-o", "pages")
    assert "only if every case passes: both." in Path("pages/a.html").read_text()
    assert 'other text</td><td class="number">-50</td>' in Path("pages/b.html").read_text()


def test_a_page_says_why_it_has_no_failing_input(judge):
    judge("case", "add", "tiny", "--group", "easy", stdin=("0 " * 37 + "\n") * 2)
    picky = "import io, sys\ntext = sys.stdin.read()\nassert not text.startswith('2 37')\n"
    picky += f"sys.stdin = io.TextIOWrapper(io.BytesIO(text.encode()))\n{RIGHT}"
    judge("grade", "tiny", write_files("class", {"a.py": picky, "b.py": NO_TRIVIAL, "c.py": RIGHT}))
    judge("feedback", "tiny", "-o", "pages")
    says_so = [
        "no other failing input" in Path(f"pages/{id}.html").read_text("utf-8") for id in "abc"
    ]
    assert says_so == [True, False, False]


ZIP_WRITERS = [
    ("feedback", "tiny", "-o"),
    ("replay", "tiny", "ann", "trivial", "--save"),
    ("problem", "export", "tiny", "--format", "pairs", "-o"),
    ("problem", "export", "tiny", "--format", "folder", "-o"),
]


@pytest.mark.slow
def test_a_zip_replaces_only_one_that_the_same_command_wrote(judge):
    judge("grade", "tiny", write_zip("download.zip", {"ann.py": RIGHT}))
    write_files(".", {"broken.zip": "not one"})
    others = [Path("download.zip"), Path("broken.zip")]
    for number, words in enumerate(ZIP_WRITERS):
        for other in others:
            before, done = other.read_bytes(), judge(*words, other)
            assert done.status == 2 and "not written over" in done.err
            assert other.read_bytes() == before
        others.append(Path(f"{number}.zip"))
        assert [judge(*words, others[-1]).status for _ in range(2)] == [0, 0]


def test_results_outside_the_course_folder_say_that_it_has_no_problems(judge):
    assert "no folder" not in judge("results", "mz").err
    shutil.rmtree("problems")
    assert "and no folder problems;" in judge("results", "mz").err
