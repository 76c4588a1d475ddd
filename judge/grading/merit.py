"""What one run has earned beside its verdict. It is stored, and credit is derived from it."""

from judge.finding import Finding, Verdict
from judge.kinds import registry
from judge.kinds.checker import Checker
from judge.kinds.ordinary.prompts import answer_part
from judge.model import Case, Flaw, Merit, Proof, Rules


def merit_of(rules: Rules, checker: Checker, case: Case, output: bytes, finding: Finding) -> Merit:
    """A run that passed a limit earns nothing: the limits are part of the task."""
    if finding.verdict in (Verdict.AC, Verdict.PE, Verdict.WA):
        return _of_output(rules, checker, case, output, finding)
    if finding.verdict != Verdict.RE or not output:
        return Merit()
    checked = checker.check(case.input, case.answer, output)
    merit = _of_output(rules, checker, case, output, checked)
    # What a crash has cut short says nothing about the program's conventions.
    proofs = tuple(each.with_flaw(Flaw.CRASH) for each in merit.proofs)
    return Merit(proofs, merit.shows_slips and bool(proofs))


def _of_output(
    rules: Rules, checker: Checker, case: Case, output: bytes, finding: Finding
) -> Merit:
    if not rules.is_ordinary:
        return registry.search_kind(rules).prover.merit(case.input, case.answer, output, finding)
    # A teacher's checker may overlook what follows an answer, so a second try would be a guess.
    if finding.verdict == Verdict.WA and not rules.checker and case.answer.strip():
        again = checker.check(case.input, case.answer, answer_part(output, case.answer))
        if again.verdict in (Verdict.AC, Verdict.PE):
            return Merit((Proof(flaws=(Flaw.PROMPT_TEXT,)),))
    return Merit.by_verdict(finding)
