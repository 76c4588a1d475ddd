"""A diagnosis in words and a counterexample as a picture, for every rendering to share."""

from collections.abc import Iterator

from judge import times
from judge.finding import Verdict
from judge.kindbase.picture import Picture
from judge.kinds import registry
from judge.languages.catalogue import dialect_of
from judge.messages import Words
from judge.model import Counterexample, Diagnosis, Location, Report, Rules
from judge.policy.student_report import SeenCase, StudentReport
from judge.text import one_line, printable


def case_message(case: SeenCase, kind: str, words: Words) -> str:
    return words.finding(case.detail.finding, kind) if case.detail else words.say("report.hidden")


def diagnoses(report: StudentReport | Report) -> list[Diagnosis]:
    first = report.diagnosis
    return [each for each in (first, first and first.second) if each]


def hint(diagnosis: Diagnosis, words: Words) -> str:
    text = printable(diagnosis.hint) or words.say(f"mistake.{diagnosis.code}")
    if not (clue := diagnosis.clue):
        return text
    is_a_word = words.has(f"statement.move-{clue.value}") and clue.code == "direction"
    value = words.say(f"statement.move-{clue.value}") if is_a_word else one_line(clue.value)
    return words.sentences(text, words.say(f"clue.{clue.code}", value=value))


def diagnosis_message(diagnosis: Diagnosis, words: Words) -> str:
    evidence = words.say("report.evidence", failed=diagnosis.failed, tried=diagnosis.tried)
    text = hint(diagnosis, words)
    return words.sentences(text, evidence) if diagnosis.tried else text


def location_message(location: Location, words: Words) -> str:
    key = "report.line-of-cell" if location.cell else "report.line-of-file"
    line = words.say(key, line=location.line, cell=location.cell)
    facts = {name: one_line(value, 200) for name, value in location.facts.items()}
    return words.say(f"location.{location.code}", line=line, **facts)


def shown_location(report: StudentReport) -> Location | None:
    """A compiler's own messages give the place, but know nothing of a notebook's cells."""
    location = report.location
    return location if location and (report.verdict != Verdict.CE or location.cell) else None


def about_build(report: StudentReport, words: Words) -> str:
    """Why code that builds on the student's own machine may not have built here."""
    if report.verdict != Verdict.CE:
        return ""
    finding = next((each.detail.finding for each in report.cases if each.detail), None)
    if finding and finding.is_of_a_function:
        return words.say("report.no-call", finding=words.finding(finding))
    dialect = dialect_of(report.language, report.toolchain)
    return words.say(f"dialect.{dialect}") if dialect else ""


def summary(report: StudentReport, words: Words) -> str:
    """What follows the verdict's code."""
    failure = next((each.detail for each in report.cases if each.verdict != Verdict.AC), None)
    if failure and failure.finding.code in ("python-2", "checker-cannot-read", "spacing"):
        return words.finding(failure.finding, report.rules.kind)
    return words.say(f"verdict.{report.verdict}")


def last_line(report: StudentReport, words: Words, verdict: str, score: str) -> str:
    """A fresh case has no points, so a program can fail one and still score 100."""
    key = "summary-fresh" if report.fresh_runs and report.verdict != Verdict.AC else "summary"
    return words.say(f"report.{key}", verdict=verdict, meaning=summary(report, words), score=score)


def fails_only_in_secret(report: StudentReport) -> bool:
    is_wrong = report.verdict not in (None, Verdict.AC, Verdict.CE, Verdict.JE)
    return is_wrong and not any(each.detail for each in report.cases if each.verdict != Verdict.AC)


def scoring_rules(report: StudentReport, words: Words) -> str:
    """Why a group's points may not be its share of passed cases."""
    strict = [each for each in report.groups if each.group.all_or_nothing and each.worth]
    names = [each.group.name for each in strict if 0 < each.passed < each.cases and not each.earned]
    groups = words.say("word.comma").join(names)
    rules = [words.say("report.all-or-nothing", groups=groups)] if names else []
    if any(each.is_set for each in report.deductions):
        rules.append(words.say("report.before-prices"))
    return words.sentences(*rules)


def credit(case: SeenCase) -> str:
    """Only where the verdict does not tell it."""
    share = case.detail and case.detail.credit
    return f"{share:.0%}" if share and case.verdict != Verdict.AC else ""


def score_parts(report: StudentReport, words: Words) -> str:
    """Nothing, where the cases of the only attempt make the score."""
    return words.sentences(*_which_attempt(report, words), *_sum(report, words))


def _which_attempt(report: StudentReport, words: Words) -> Iterator[str]:
    if report.attempts > 1:
        yield words.say("report.attempt", number=report.attempt, attempts=report.attempts)
    if report.attempt and report.attempt < report.attempts:
        yield words.say(f"report.attempt-{report.choice}")


def _sum(report: StudentReport, words: Words) -> Iterator[str]:
    if None in (report.score, report.raw_score) or not (report.late_penalty or report.adjustment):
        return
    yield words.say("report.raw", points=f"{report.raw_score:g}")
    if report.late_penalty:
        yield words.say("report.late", points=f"{-report.late_penalty:g}")
        yield from _times(report, words)
    if report.is_set:
        yield words.say("report.set", points=f"{report.score:g}")
    elif report.adjustment:
        yield words.say("report.adjusted", points=f"{report.adjustment:+g}")


def _times(report: StudentReport, words: Words) -> Iterator[str]:
    """Without a time of its own, a hand-in is late by the LMS's due date, which is not known."""
    if time := report.handed_in:
        local = time.astimezone(report.due.tzinfo) if report.due and time.tzinfo else time
        yield words.say("report.handed-in", time=times.shown(local))
        if report.due:
            yield words.say("report.due", time=times.shown(report.due))


def picture(rules: Rules, example: Counterexample, whole: bool = False) -> Picture | None:
    return registry.kind_of(rules).picture_of(example, whole)
