"""Times as teachers type them and as their systems write them."""

from datetime import datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from judge import times
from judge.errors import InputError
from tests.downloads import write_zip
from tests.support import DATA, RIGHT, write_files

SPELLINGS = {
    "2026-10-11T23:59:00": [
        "2026-10-11", "2026-10-11 23:59", "2026-10-11-23:59", "2026-10-11_23:59", "2026/10/11 23:59",
        "2026.10.11 23:59", "2026-10-11 11:59 PM", "2026-10-11 11:59pm", "11 Oct 2026", "11-Oct-26",
        "Oct 11, 2026 at 11:59pm", "Sun Oct 11 23:59:00 2026", "11.10.2026", "11.10.26 23:59 Uhr",
        "2026年10月11日", "2026年10月11日23时59分", "２０２６-１０-１１ ２３：５９", "2026-10-11 24:00",
        "2026-10-11 midnight", "2026年10月11日 晚上11点59分", "2026年10月11日 晚上12点", "2026-10-11 2359",
    ],
    "2026-10-25T14:00:00": ["2026年10月25日 下午2点", "10/25/2026 2:00 PM", "25/10/2026 14:00", "10/25/26 14:00"],
    "2026-10-11T23:59:00+02:00": [
        "2026-10-11 23:59 CEST", "2026-10-11 23:59 Europe/Berlin", "2026-10-11 23:59 +02",
        "2026-10-11 (Europe/Berlin)", "2026-10-11T23:59:00.5+0200",
    ],
    "2026-10-11T23:59:00+08:00": ["2026-10-11 23:59 UTC+8", "2026-10-11 23:59 GMT+8", "2026-10-11 23:59 +8", "2026-10-11 23:59 北京时间"],
    "2026-10-11T23:59:00-04:00": ["2026-10-11 23:59 ET", "2026-10-11 23:59 EDT", "2026-10-11 23:59-04", "2026-10-11-23:59-04:00"],
    "2026-10-11T23:59:00-12:00": ["2026-10-11 23:59 AoE"],
    "2026-10-11T23:59:00+00:00": ["2026-10-11T23:59Z", "2026-10-11 23:59:00.000000000 Z"],
}  # fmt: skip


@pytest.mark.parametrize("instant", SPELLINGS)
def test_each_spelling_gives_its_instant(instant):
    assert {text: times.read(text).isoformat() for text in SPELLINGS[instant]} == dict.fromkeys(
        SPELLINGS[instant], instant
    )


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("10/11/2026", "which is the day"),
        ("26-10-11", "which is the day"),
        ("2026-10-11 23:59 CST", "several zones"),
        ("2026-10-11 23:59 Europe/Berln", "no time zone"),
        *(
            (each, "no time")
            for each in ("2026-13-01", "2026-02-30", "Oct 11", "tomorrow", "9999-1-1")
        ),
    ],
)
def test_what_is_in_doubt_gets_a_question(text, message):
    with pytest.raises(InputError, match=message):
        times.read(text)


@given(
    st.datetimes(datetime(2020, 1, 1), datetime(2035, 1, 1)),
    st.sampled_from(["Europe/Berlin", "Asia/Shanghai", "America/Chicago", "Asia/Kolkata", "Asia/Dubai", "Europe/London", "UTC"]),
)  # fmt: skip
def test_what_we_print_is_read_back(time, zone):
    time = datetime.fromtimestamp(times.zoned(time, zone).timestamp() // 60 * 60, times.zone(zone))
    assert times.read(times.shown(time, zone), zone).timestamp() == time.timestamp()


def handed_in(judge):
    students = judge("results", "tiny", "--json").students
    return {id: each["handed_in"] for id, each in students.items()}


def test_a_dash_before_the_time_is_no_offset(judge):
    judge("grade", "tiny", write_files("class", {"1.py": RIGHT, "2.py": RIGHT}))
    judge(
        "policy",
        "tiny",
        "--deadline",
        "2026-10-11-22:29",
        "--timezone",
        "UTC",
        "--late-penalty",
        "1/hour",
    )
    judge("times", "tiny", DATA / "tables/dash-before-time.csv")
    assert handed_in(judge) == dict.fromkeys("12", "2026-10-11T22:30:00")
    assert [each["score"] for each in judge("results", "tiny", "--json").students.values()] == [
        99,
        99,
    ]


def test_one_date_of_a_column_shows_the_order_of_the_others(judge):
    judge("grade", "tiny", write_files("class", {"1.py": RIGHT, "2.py": RIGHT}))
    write_files(".", {"unsure.csv": "id,time\n1,10/11/2026 9:00\n"})
    assert "line 2: which is the day" in judge("times", "tiny", "unsure.csv").err
    write_files(".", {"t.csv": "id,time\n1,10/11/2026 9:00\n2,10/25/2026 9:00\n"})
    judge("times", "tiny", "t.csv")
    assert handed_in(judge) == {"1": "2026-10-11T09:00:00", "2": "2026-10-25T09:00:00"}


@pytest.mark.parametrize(
    "table",
    [
        "student,submitted,timezone\n1,2026-10-11 22:30,UTC",
        "student,submitted (UTC)\n1,2026-10-11 22:30\n2,未提交",
        "student,submitted,time,date\n1,yes,22:30 UTC,2026-10-11",
        "Timestamp,Student ID\n2026-10-11 22:30 UTC,1\n2026-10-09 08:00 UTC,1",
    ],
)
def test_a_table_of_times_as_a_form_or_a_script_writes_it(judge, table):
    judge("grade", "tiny", write_files("class", {"1.py": RIGHT}))
    judge("times", "tiny", write_files(".", {"t.csv": table}) / "t.csv")
    assert handed_in(judge) == {"1": "2026-10-11T22:30:00+00:00"}


WORKSHEETS = {
    "french": ("Identifiant,Nom complet,Statut,Note,Note maximale,La note peut être modifiée,Dernière modification (travail remis),Dernière modification (note)", "Participant", "lundi 12 octobre 2026, 09:15"),
    "spanish": ("Identificador,Nombre completo,Estado,Calificación,Calificación máxima,La calificación puede ser cambiada,Última modificación (entrega),Última modificación (calificación)", "Participante", "lunes, 12 de octubre de 2026, 09:15"),
    "chinese": ("标识符,全名,状态,成绩,最高成绩,成绩可以修改,最后修改（提交）,最后修改（评分）", "参与者", "2026年10月12日 星期一 09:15"),
}  # fmt: skip


@pytest.mark.parametrize("language", ["german", *WORKSHEETS])
def test_moodles_worksheet_in_any_language(judge, language):
    people, path = {101: "A One", 102: "B Two"}, DATA / "tables/moodle-german.csv"
    if language in WORKSHEETS:
        titles, word, time = WORKSHEETS[language]
        rows = (f'{word}{id},{name},x,,"12,50",y,"{time}",-' for id, name in people.items())
        path = write_files(".", {"w.csv": "\n".join([titles, *rows])}) / "w.csv"
    files = {f"{name}_{id}_assignsubmission_file/a.py": RIGHT for id, name in people.items()}
    judge("grade", "tiny", write_zip("class.zip", files))
    assert judge("times", "tiny", path).status == 0
    assert handed_in(judge) == dict.fromkeys(("101", "102"), "2026-10-12T09:15:00")


def test_brightspace_in_french(judge):
    files = {f"{id}-77 - A{id} B - 12 octobre 2026 915/a.py": RIGHT for id in (1, 2)}
    judge("grade", "tiny", write_zip("class.zip", files))
    assert set(handed_in(judge).values()) == {"2026-10-12T09:15:00"}
