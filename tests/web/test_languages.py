"""The Chinese pages have no English of ours, and no page names a flag."""

import ast
import re
from string import Formatter

import pytest
from jinja2 import Environment, nodes
from typer.main import get_command

from judge.cli.app import app
from judge.finding import Verdict
from judge.kinds import registry
from judge.languages import repairs
from judge.messages import mistake_codes
from judge.problems import folders
from judge.problems.fields import fields_of, recipe_fields
from judge.web import language, markup
from judge.wording import on_a_page, retold, wordings
from tests.support import ROOT, bundled, stored_rows
from tests.web import term
from tests.web.client import Player, Teacher

ZH, EN = wordings("zh"), wordings("en")
NAMES = """judge English BFS DFS UCS CSV xlsx MiB CPU UTC BOM UTF TOML SQLite Excel Markdown Python Java JavaScript Go
Rust NET JDK ES Visual Studio Windows Jupyter Colab Canvas Moodle Blackboard Brightspace GitHub Classroom Gradescope
Kattis Testlib MovingAI Bubblewrap Landlock Asia Shanghai conda forge https numpy gbk cp in ans out py puzzle UDLR"""
NAMES = {*NAMES.split(), *Verdict}
COMMANDS = set(get_command(app).commands) - {"serve", "doctor", "worker"}
COMMAND = re.compile(rf"judge ({'|'.join(COMMANDS)})\b|(?<![\w-])--(?!name|isolation)[a-z{{]")
# Their sentences reach a terminal only.
NOT_ON_PAGES = r"judge/(cli|course/backup|exchange|api|sandbox|selfcheck/(checking|solving|starters)|authoring/(calibrate|solutions)|problems/kit|messages|engines/(isolation|remote/worker))"


def words_in(text):
    """Text between backticks is code, and a single letter is a symbol."""
    return set(re.findall("[A-Za-z]{2,}", re.sub(r"`[^`]*`|\{+[^{}]*\}+", "", text)))


def calls_in_the_code():
    for path in (ROOT / "judge").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Call):
                yield (
                    path.relative_to(ROOT).as_posix(),
                    ast.unparse(node.func).rpartition(".")[2],
                    node,
                )


CALLS = list(calls_in_the_code())
TEMPLATES = [
    Environment().parse(e.read_text("utf-8")) for e in (ROOT / "judge/web/templates").rglob("*.*")
]


def given_to(function):
    found = (node.args[0] for _, name, node in CALLS if name == function)
    return {each.value for each in found if isinstance(each, ast.Constant)}


def said_on_pages():
    calls = (call for each in TEMPLATES for call in each.find_all(nodes.Call))
    in_templates = {e.args[0].value for e in calls if getattr(e.node, "name", "") == "tr"}
    return given_to("tr") | in_templates | language.sentences_of_scripts()


def gaps(sentence):
    return {name for _, name, _, _ in Formatter().parse(sentence) if name}


def test_every_sentence_has_its_chinese_and_no_chinese_is_left_over():
    assert said_on_pages() == set(ZH["said"])
    assert {e for e in given_to("english") if not {e, f"{{path}} {e}"} & set(ZH["stored"])} == set()
    assert all(set(EN[table]) <= set(ZH[table]) for table in EN)


def test_a_wording_has_only_gaps_that_are_filled():
    filled = {e.args[0].value: {k.arg for k in e.keywords} for _, name, e in CALLS if name == "tr"}
    for tables in (ZH, EN):
        for sentence, wording in (tables["said"] | tables["stored"]).items():
            if filled.get(sentence, True):  # One without values is never formatted.
                assert gaps(wording) <= gaps(sentence) | filled.get(sentence, set()), sentence


def test_the_catalogue_has_no_english_in_its_chinese():
    found = {key: words_in(text) - NAMES for table in ZH.values() for key, text in table.items()}
    assert {key: words for key, words in found.items() if words} == {}


def test_no_sentence_on_a_page_names_a_command_or_a_flag():
    """But for those about starting the server, which is done in a terminal."""
    for table in ("said", "stored"):
        for sentence, chinese in ZH[table].items():
            assert not COMMAND.search(f"{EN[table].get(sentence, sentence)} {chinese}"), sentence


def test_no_refusal_or_note_is_left_unmarked():
    says = (
        "InputError",
        "Impossible",
        "BrokenPromise",
        "NoProgram",
        "JudgeFault",
        "require",
        "error",
        "notify",
        "progress",
        "abort",
    )
    bare = [
        f"{path}:{node.lineno}"
        for path, name, node in CALLS
        if name in says and not re.match(NOT_ON_PAGES, path)
        for each in node.args
        if isinstance(each, ast.Constant | ast.JoinedStr)
        and re.search("[a-z]{2} [a-z]{2}", re.sub(r"\{.*?\}", "", ast.unparse(each)))
    ]
    assert not bare, "\n".join(bare)


def test_every_setting_mistake_repair_and_wrong_solver_has_its_chinese():
    table = repairs._table()
    stored = {e.note.replace("{name}", "x") for e in (*table.repair, *table.guess, *table.retry)}
    codes, fields = set(mistake_codes()), []
    for problem in map(bundled, folders.names_in(folders.BUNDLED)):
        fields += fields_of(problem)
        if registry.is_search(problem.rules):
            catalogue = registry.catalogue(problem.rules)
            fields += recipe_fields(problem.rules)
            codes |= {each.code for each in (*catalogue.mistakes, *catalogue.variants)}
            stored |= {each.mutant.name for each in catalogue.variants}
            mutants = (mutant for each in catalogue.mistakes for mutant in each.mutants)
            stored |= {each.hidden_by(catalogue.kind.format) or "" for each in mutants}
    assert codes - set(ZH["mistake"]) == set()
    assert {each.key for each in fields} - (set(ZH["setting"]) & set(EN["setting"])) == set()
    assert {e for each in fields for e in each.choices if not e.isdigit()} - set(
        ZH["choice"]
    ) == set()
    with on_a_page("zh"):
        assert {each for each in stored if words_in(retold(each)) - NAMES} == set()


def test_a_stored_sentence_is_retold_with_the_users_words_as_they_were():
    with on_a_page("zh"):
        assert (
            retold("my maze.py is encrypted; b.zip is damaged") == "my maze.py 已加密；b.zip 已损坏"
        )
        assert (
            retold("on big: the checker failed (status 3): no")
            == "在 big 上：检查器出错（退出码 3）：no"
        )
        assert retold("something else") == "something else"
    assert retold("b.zip is damaged") == "b.zip is damaged"


def users_words():
    """The names of the course's problems, cases, groups, students and files, and its format's words."""
    rows = [row[1] for row in stored_rows("problems")] + [
        e for row in stored_rows("cases") for e in row[5:7]
    ]
    rows += [row[2] for row in stored_rows("files")]
    return words_in(" ".join(rows)) | {
        "Yes",
        "No",
        "row",
        "col",
        "zip",
        "csv",
        "pdf",
        "mailed",
        "maze",
        "teacher",
        "AssertionError",
    }


def test_a_whole_term_in_chinese_shows_no_english_of_ours(judge, monkeypatch):
    monkeypatch.setenv("LOGNAME", "teacher")
    term.begin(judge)
    teacher = page = Teacher("zh-CN,zh;q=0.9", grades=True)
    pages = []
    for step in term.STEPS:
        step.before()
        page = teacher.open(step.page) if step.page else page
        name, _, value = step.button.partition(": ")
        button = (
            "删除 s7" if name == "Remove s7" else ": ".join(filter(None, (ZH["said"][name], value)))
        )
        pages += [page, page := page.press(button, step.fields)]
        pages += [page := page.confirm()] if step.is_previewed else []
        teacher.wait()
        if step.endpoint in ("intake.go_on", "cases.remove", "intake.withdraw"):
            pages += teacher.every_page()
    pages += [
        teacher.open("/problems/tiny/new-case?by=paste").press("保存为测试点", input=e)
        for e in ("", "0 7", "1 0\n0 0 0")
    ]
    pages += [
        type(page)(teacher, teacher.client.get(e))
        for e in ("/nowhere", "/problems/x", "/changes/0")
    ]
    known = NAMES | users_words() | words_in(" ".join(folders.names_in(folders.BUNDLED))) | {"own"}
    found = {each.address: words_in(each.prose) - known for each in pages}
    left = [f"{address} has {words}" for address, words in found.items() if words]
    assert len(found) > 50 and not left, "\n".join(left)
    assert not [each.address for each in pages if COMMAND.search(each.prose)]


@pytest.mark.parametrize(
    "name", ["maze", "terrain", "eight-puzzle-heuristic", "eight-puzzle", "poj3414"]
)
def test_the_playground_in_chinese_shows_no_english_of_ours(name):
    player = Player(name, language="zh")
    instance = player.ask("random", knobs={"depth": 4})
    said = [
        player.page.prose,
        player.ask("read", text="？")["error"],
        player.ask("describe", instance=instance)["remark"],
    ]
    tracks = [
        player.ask("search", instance=instance, search="bfs", limit=each) for each in (None, 0)
    ]
    tracks += player.ask("replay", instance=instance, text="？")["tracks"]
    said += [each[key] for each in tracks for key in ("label", "result", "explanation")]
    known = (
        NAMES | words_in(name) | words_in(str(bundled(name).rules.format.values())) | {"Yes", "No"}
    )
    assert words_in(" ".join(filter(None, said))) - known == set()


def test_the_switch_outvotes_the_browser_and_leads_only_to_our_pages(judge):
    teacher = Teacher("fr,zh;q=0.8,en;q=0.5")
    page = teacher.open("/roster?find=a")
    assert "名单" in page.text
    back = teacher.open(next(each for each in page.links if each.startswith("/language/")))
    assert back.address == "/roster?find=a" and "Roster" in teacher.open("/").text
    for elsewhere in (
        "//elsewhere.example",
        "/\\elsewhere.example",
        "/%09/elsewhere.example",
        "http://elsewhere.example",
    ):
        assert teacher.client.get(f"/language/zh?page={elsewhere}").location == "/"


def test_a_lines_end_between_chinese_sentences_is_no_space():
    page = markup.rendered("起点是左上角。\n终点是右下角。\n\nOne.\nTwo.\n\n    请输入：\n    3 3")
    assert all(each in page for each in ("左上角。终点", "One.\nTwo.", "请输入：\n3 3"))
