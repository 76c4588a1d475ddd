"""What the students' site shows to whom."""

import re
from pathlib import Path

from judge.course.course import Course
from judge.errors import JudgeFault
from judge.office import course_office
from judge.web import access
from tests.support import NO_TRIVIAL, RIGHT, stored_rows, write_files
from tests.web.client import Teacher
from tests.web.students import ROSTER, TINY, Site, Student, open_the_course
from tests.web.test_languages import COMMAND, NAMES, words_in

MARKUP = "<img src=x onerror=alert(1)>"
SECRET = "# only_ann_knows\n"
ECHO = "import sys\ntext = sys.stdin.read()\nprint(text)\nsys.exit(text)\n"


def pages_of(student):
    return student.every_page(skipping="/language/")


def every_request(app, **values):
    urls = app.url_map.bind("localhost")
    for rule in app.url_map.iter_rules():
        if rule.endpoint not in access.FOR_STRANGERS and not rule.endpoint.startswith("entrance."):
            for method in sorted(rule.methods & {"GET", "POST"}):
                yield (
                    method,
                    urls.build(rule.endpoint, {e: values[e] for e in rule.arguments}, method),
                )


def csrf_of(student):
    return re.search('csrf-token" content="(.+?)"', student.open("/enter").html)[1]


def test_every_route_as_a_stranger_as_a_student_and_as_another(judge):
    tokens, site = open_the_course(judge), Site()
    ann, bo, stranger = (Student(site.app, tokens.get(each)) for each in ("ann", "bo", ""))
    ann.check(SECRET + RIGHT)
    code = ann.hand_in(SECRET + RIGHT).address.rpartition("/")[2]
    site.work()
    judge("policy", "tiny", "--release", "now")
    requests = list(every_request(site.app, name="tiny", number=1, code=code, file="main.py"))
    before, statuses = Path("judge.db").read_bytes(), {}
    for method, url in requests:
        for name, user in {"stranger": stranger, "bo": bo, "ann": ann}.items():
            ways = [("paste", "")] if name == "ann" else [("check", 1), ("receipt", code)]
            for way, same in ways:
                data = {"csrf_token": csrf_of(user), "do": "hand-in", "way": way, "same": same}
                response = user.client.open(url, method=method, data=data, follow_redirects=True)
                statuses.setdefault(f"{method} {url.removeprefix(TINY)}", {})[name] = (
                    response.status_code
                )
                text = re.sub('href="/language/.*?"', "", response.text)
                assert name == "ann" or not re.search(f"only_ann|Ann Lee|{code}|100 of", text), url
                assert name != "stranger" or "tiny" not in text, url
    assert {route: tuple(each.values()) for route, each in statuses.items()} == {
        "GET /": (403, 200, 200),
        "GET /problems": (403, 200, 200),
        "GET ": (403, 200, 200),
        "POST ": (403, 404, 400),
        "GET /starters/main.py": (403, 404, 404),
        "GET /checks/1": (403, 404, 200),
        "GET /checks/1/place": (403, 200, 200),
        f"GET /hand-ins/{code}": (403, 404, 200),
        f"GET /hand-ins/{code}/main.py": (403, 404, 200),
        "GET /mark": (403, 200, 200),
    }
    assert Path("judge.db").read_bytes() == before
    for guess in ("", "x", "é\0", tokens["ann"][:-1], stored_rows("invitations")[0][3]):
        assert stranger.sign_in(guess).status == 403


def test_no_page_of_the_teachers_is_there_and_a_students_cookie_opens_none(judge):
    tokens, site, teacher = open_the_course(judge), Site(), Teacher()
    ann = Student(site.app, tokens["ann"])
    for address in ("/gradebook", "/roster", "/play/tiny", f"{TINY}/cases/trivial", f"{TINY}/kit"):
        assert teacher.client.get(address).status_code == 200 and ann.get(address).status == 404
    intruder = teacher.app.test_client()
    cookie = ann.client.get_cookie(site.app.config["SESSION_COOKIE_NAME"]).value
    intruder.set_cookie(teacher.app.config["SESSION_COOKIE_NAME"], cookie)
    assert intruder.get("/").status_code == 403


def test_a_post_needs_its_csrf_token_and_a_request_our_host_name(judge):
    tokens = open_the_course(judge)
    ann = Student(Site().app, tokens["ann"])
    for address in (TINY, "/enter", "/leave"):
        assert "too old to send" in ann.client.post(address, data={"link": tokens["bo"]}).text
    assert ann.client.get("/enter", headers={"Host": "evil.example"}).status_code == 400


def test_before_the_release_no_page_depends_on_the_grading(judge):
    tokens, site = open_the_course(judge), Site()
    ann = Student(site.app, tokens["ann"])
    judge("policy", "tiny", "--deadline", "2020-01-01 10:00 UTC", "--late-penalty", 90)
    judge("policy", "tiny", "--attempts", "best")
    for program in (NO_TRIVIAL, "this is not Python"):
        ann.hand_in(program)

    def seen():
        tokens = r'(csrf.token" (content|value)|once" value)=".*?"'
        return {each.address: re.sub(tokens, "", each.html) for each in pages_of(ann)}

    ungraded = seen()
    site.work()
    judge("override", "tiny", "ann", "--score", 61, "--reason", "x")
    assert len(stored_rows("results")) == 2 and len(ungraded) == 5 and seen() == ungraded


def test_a_program_that_repeats_its_input_learns_no_hidden_case(judge):
    tokens, site = open_the_course(judge), Site()
    ann = Student(site.app, tokens["ann"])
    ann.check(ECHO), ann.hand_in(ECHO)
    site.work()
    judge("policy", "tiny", "--release", "now")
    assignment = Course(Path("judge.db"), print).open("tiny")
    hidden = [each.input for each in assignment.cases if assignment.secrecy.hides(each.input)]
    shown = " ".join(each.text for each in pages_of(ann))
    assert len(hidden) == 3 and "hidden case" in shown
    assert not [each for each in hidden if " ".join(each.split()[:40]) in shown]
    assert assignment.stored.seed not in shown


def test_a_checked_program_cannot_read_the_course(judge):
    tokens, site = open_the_course(judge), Site()
    ann = Student(site.app, tokens["ann"])
    address = ann.check(f"print(open({str(Path('links.csv').resolve())!r}).read())").address
    site.work()
    page = ann.open(address).text
    assert re.search("FileNotFoundError|PermissionError", page) and tokens["bo"] not in page


def test_a_fault_of_ours_tells_a_student_nothing_and_gives_no_receipt(judge, monkeypatch, caplog):
    tokens = open_the_course(judge)
    ann = Student(Site().app, tokens["ann"])

    def fail(*given):
        raise JudgeFault("/home/teacher/judge.db: the disk is full")

    monkeypatch.setattr(course_office.HandInShelf, "deliver_alone", fail)
    page = ann.hand_in(RIGHT)
    assert page.status == 500 and "only once you have its receipt" in page.text
    assert "/home" not in page.html and "disk is full" in caplog.text
    assert stored_rows("hand_ins") == []


def test_markup_in_source_output_file_names_and_statements_stays_text(judge):
    story = f"# {MARKUP}\n{MARKUP} [a](javascript:alert(1)) <script>alert(1)</script>"
    write_files("problems/tiny", {"statement.md": story})
    tokens, site = open_the_course(judge, ROSTER.replace("Ann Lee", MARKUP)), Site()
    ann, program = Student(site.app, tokens["ann"]), f"print({MARKUP!r})\nraise OSError({MARKUP!r})"
    pages = [ann.check({f"{MARKUP}.pdf": "x"})]
    for each in (
        {f"{MARKUP}.py": program, f"{MARKUP}.txt": ""},
        f"{program} # </textarea>{MARKUP}",
    ):
        pages += [ann.check(each), ann.hand_in(each)]
        site.work()
    pages.append(ann.check(f"#error {MARKUP}", language="main.c"))
    site.work()
    judge("policy", "tiny", "--release", "now")
    pages += [*pages_of(ann), *(Teacher().open(each) for each in ("/links", f"{TINY}/site"))]
    assert len(pages) > 14 and sum(MARKUP in each.text for each in pages) > 14
    for page in pages:
        assert not re.search('<img src=x|<script>|href="javascript', page.html), page.address


def test_the_site_in_chinese_shows_no_english_of_ours(judge):
    tokens, site = open_the_course(judge), Site()
    judge("policy", "tiny", "--deadline", "2020-01-01 10:00 UTC", "--late-penalty", 10)
    bo = Student(site.app, tokens["bo"], "zh-CN")
    pages = [Student(site.app, each, "zh").get("/") for each in ("", "x")]
    pages += [bo.check(each) for each in ("", {"甲.pdf": ""}, {"甲.zip": "x"})]
    for program in ({"甲.py": RIGHT, "乙.py": "input()"}, "print(", "print(0)", NO_TRIVIAL):
        pages += [bo.check(program), bo.hand_in(program)]
        site.work()
    pages += pages_of(bo)
    judge("policy", "tiny", "--release", "now")
    pages += pages_of(bo)
    names = " ".join(str(e) for row in stored_rows("cases") for e in row[5:7])
    known = NAMES | words_in(
        f"{names} tiny bo Yes No row col pdf zip SyntaxError AssertionError main SHA"
    )
    found = {each.address: words_in(each.prose) - known for each in pages}
    assert {address: words for address, words in found.items() if words} == {}
    assert not [each.address for each in pages if COMMAND.search(each.prose)]
