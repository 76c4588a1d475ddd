"""A driver that fails with the problem's own starter is at fault, and not the student."""

import msgspec

from judge.errors import JudgeFault
from judge.finding import Finding, Verdict
from judge.grading.bench import open_bench
from judge.languages.catalogue import Language
from judge.languages.driving import in_language
from judge.messages import Words
from judge.model import Job, Submission, digest
from judge.text import one_line
from judge.wording import english

_sound: set[str] = set()


def could_be_the_drivers(finding: Finding) -> bool:
    codes = ("function-missing", "function-misfit", "function-ends-program", "malformed")
    return finding.verdict in (Verdict.CE, Verdict.RE) or finding.code in codes


def try_driver(job: Job, language: Language) -> None:
    """Raises unless it builds and runs to its end, on a case of each algorithm. Once a process."""
    rules = job.rules
    assert rules.driver
    if (key := digest(rules, language.id, job.isolation)) in _sound:
        return
    files = {str(e.path): e.data for e in in_language(rules.driver.starters, language)}
    starter = msgspec.structs.replace(job, submission=Submission(student="starter", files=files))
    has_parts = bool(rules.format.get("algorithms"))
    firsts = {has_parts and case.input.split()[0]: case for case in reversed(job.cases)}
    with open_bench(starter) as bench:
        for case in firsts.values():
            finding = bench.attempt(case, patience=1).finding
            if could_be_the_drivers(finding) or finding.verdict == Verdict.JE:
                cause = one_line(bench.build.log or Words().finding(finding), 600)
                raise JudgeFault(
                    english(
                        "the {name} driver fails with its own starter: {cause}",
                        name=language.name,
                        cause=cause,
                    )
                )
    _sound.add(key)
