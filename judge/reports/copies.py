"""Leads on possible copies, for the teacher alone."""

import textwrap
from collections.abc import Iterator, Sequence
from itertools import zip_longest
from typing import Any

from wcwidth import wcswidth

from judge.copies.passages import Span
from judge.marking.copies import Leads, Pair
from judge.marking.entrants import Entrant
from judge.reports import style
from judge.text import counted, one_line, printable, some
from judge.wording import term, tr

MOST_SHOWN = 10
"""Pairs of one group."""


def summary(leads: Leads) -> str:
    compared = counted(leads.in_class, "program")
    if outsiders := len(leads.entrants) - leads.in_class:
        compared = tr("{own}, and {count} from elsewhere", own=compared, count=outsiders)
    if leads.has_every_pair:
        return tr("These are all the pairs among {programs}, however unlike.", programs=compared)
    if not leads.pairs:
        return tr("Nothing stands out among {programs}.", programs=compared)
    return tr(
        "Worth a look among {programs}: {pairs}. These are leads and prove nothing: a common "
        "source, such as a tutorial, looks the same. Read the passages, and ask the students.",
        programs=compared,
        pairs=counted(len(leads.pairs), "pair"),
    )


def about_crowd(leads: Leads) -> str:
    if not leads.crowd:
        return ""
    return tr(
        "Many have nearly the same program: {students}. That is taken for code which the class was "
        "given, and makes no pair. If you gave out none, look at it.",
        students=some((leads.entrants[each].id for each in leads.crowd), 40),
    )


def label(entrant: Entrant) -> str:
    ids = "+".join(each.id for each in entrant.students) or entrant.id
    return f"{ids} {entrant.name}".strip()


def about_outputs(leads: Leads, pair: Pair) -> str:
    if not pair.same_wrong:
        return ""
    said = tr("the same wrong output on {cases}", cases=counted(len(pair.same_wrong), "case"))
    reports = (leads.entrants[each].report for each in (pair.one, pair.other))
    codes = {each.diagnosis.code if each and each.diagnosis else "" for each in reports}
    if len(codes) == 1 and (code := codes.pop()):
        usual = tr("both make the usual mistake {code}", code=term("mistake", code))
        return f"{said}{tr(', ')}{usual}"
    return said


def as_text(leads: Leads) -> str:
    return style.paragraphs(
        *_groups(leads), style.wrapped(summary(leads)), style.wrapped(printable(about_crowd(leads)))
    )


def _groups(leads: Leads) -> Iterator[str]:
    alone, headers = list[Pair](), ("one", "other", "alike", "also")
    for members, pairs in leads.groups():
        if not pairs[1:]:
            alone += pairs
            continue
        names = some((leads.entrants[each].id for each in members), 40)
        yield style.wrapped(one_line(f"A group of {len(members)}: {names}", 4000))
        yield style.table(headers, _rows(leads, pairs[:MOST_SHOWN]), "<<><")
    if alone:
        yield "Pairs that are in no larger group:" if len(alone) < len(leads.pairs) else ""
        yield style.table(headers, _rows(leads, alone), "<<><")


def _rows(leads: Leads, pairs: Sequence[Pair]) -> Iterator[tuple[str, ...]]:
    for pair in pairs:
        one, other = (label(leads.entrants[each]) for each in (pair.one, pair.other))
        yield one, other, f"{pair.similarity:.0%}", about_outputs(leads, pair)


def as_document(leads: Leads) -> dict[str, Any]:
    ids = [each.id for each in leads.entrants]
    return {
        "pairs": [
            {
                "students": [ids[pair.one], ids[pair.other]],
                "similarity": pair.similarity,
                "same_wrong_output": pair.same_wrong,
            }
            for pair in leads.pairs
        ],
        "groups": [[ids[each] for each in members] for members, _ in leads.groups()],
        "common": [ids[each] for each in leads.crowd],
        "compared": len(ids),
    }


def passage_documents(leads: Leads, one: int, other: int) -> list[list[dict[str, Any]]]:
    def place(entrant: Entrant, span: Span) -> dict[str, Any]:
        return {
            "file": str(entrant.sources[span.file].path),
            "first": span.first,
            "last": span.last,
        }

    both = leads.entrants[one], leads.entrants[other]
    return [list(map(place, both, passage)) for passage in leads.passages(one, other)]


def side_by_side(leads: Leads, one: int, other: int) -> str:
    both, width = (leads.entrants[one], leads.entrants[other]), (min(style.columns(), 160) - 3) // 2
    parts = [
        "\n".join(
            f"{left}{' ' * (width - wcswidth(left))} | {right}".rstrip()
            for left, right in zip_longest(
                *map(_column, both, passage, (width, width)), fillvalue=""
            )
        )
        for passage in leads.passages(one, other)
    ]
    parts = parts or [tr("No passage of theirs matches.")]
    if (pair := leads.pair_of(one, other)) and pair.same_wrong:
        parts.append(style.wrapped(f"They give the same wrong output on {some(pair.same_wrong)}."))
    return style.paragraphs(*parts)


def _column(entrant: Entrant, span: Span, width: int) -> list[str]:
    source = entrant.sources[span.file]
    text = "\n".join(source.text.split("\n")[span.first - 1 : span.last]).expandtabs(4)
    lines = enumerate(printable(textwrap.dedent(text)).split("\n"), span.first)
    heading = _fitted(one_line(f"{entrant.id}: {source.path}"), width)
    return [
        heading,
        *(_fitted(f"{number:>4} {line}", width) for number, line in lines if line.strip()),
    ]


def _fitted(text: str, width: int) -> str:
    kept = text[: width + 1]
    while wcswidth(kept) > width:
        kept = kept[:-2] + "…"
    return kept
