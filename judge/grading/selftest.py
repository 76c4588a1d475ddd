"""Whether a language works at all here, shown by a program of our own."""

from judge.errors import JudgeFault
from judge.grading import verdicts
from judge.grading.bench import open_bench
from judge.languages.catalogue import Language
from judge.model import Isolation, Job, Rules, Submission
from judge.text import one_line
from judge.wording import english


def self_test(
    language: Language, isolation: Isolation, secrets: tuple[str, ...] = ()
) -> str | None:
    """What went wrong, if anything did. A missing toolchain raises NoToolchain."""
    files = {name: text.encode() for name, text in language.self_test.items()}
    job = Job(
        rules=Rules(kind="", format={}),
        submission=Submission(student="self-test", files=files),
        cases=(),
        isolation=isolation,
        secrets=secrets,
    )
    try:
        with open_bench(job) as bench:
            if not bench.build.program:
                return english(
                    "a correct program does not build: {log}", log=one_line(bench.build.log)
                )
            run = bench.run(bench.build.program, "21\n", verdicts.MARGIN)
    except (JudgeFault, OSError) as error:
        return str(error)
    if run.failed or run.stdout.split() != [b"42"]:
        said = (run.stderr or run.stdout).decode(errors="replace")
        return english(
            "a correct program does not run: {said}",
            said=one_line(said) or run.stopped or run.exit_code,
        )
    return None
