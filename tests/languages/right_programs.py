"""Programs that work where they were written, and the repair that each needs here."""

from msgspec.structs import replace

from judge.grading.grade import grade
from judge.model import Allowance, Case
from tests.support import DATA, bundled, job_for

FOLDER = DATA / "right-programs"

# None where it depends on the compiler's version.
RECORDED = {
    "sum/20260001.java": "as CompactProgram.java",
    "sum/backslash_in_include.cpp": "#include as Windows does",
    "sum/backslash_in_own_include": "#include as Windows does",
    "sum/bare_return_gcc15.c": None,
    "sum/case_of_own_include": "#include as Windows does",
    "sum/cpp20.cpp": "as C++23",
    "sum/editor_litter": "not tempCodeRunnerFile.py",
    "sum/global_in_header": "one global",
    "sum/int64.c": "%I64d as %lld",
    "sum/libcxx_headers.cpp": None,
    "sum/missing_return.cpp": "without optimisation",
    "sum/no_break_spaces.cpp": "no-break",
    "sum/stdint_gcc15.cpp": None,
    "sum/unused_draft": "without old.cpp",
    "sum/unused_using.cs": "using of Data",
    "maze/editor_litter": "without tempCodeRunnerFile.cpp",
    "maze/multiprocessing_queue.py": "multiprocessing",
    "maze/raises_stack_limit.py": "setrlimit",
}


def files_of(name):
    path = FOLDER / name
    top = path if path.is_dir() else path.parent
    found = filter(lambda each: each.is_file(), (path, *path.rglob("*")))
    return {each.relative_to(top).as_posix(): each.read_bytes() for each in found}


def job_of(name, **options):
    job = job_for(files_of(name), **options)
    if not name.startswith("sum/"):
        return job
    case = Case(name="big", group="all", input="3\n4000000000 5 -2\n", answer="4000000003\n")
    rules = replace(bundled("sum").rules, limits=Allowance(cpu_seconds=1))
    return replace(job, rules=rules, cases=(case,))


def assert_accepted(name, **options):
    report = grade(job_of(name, **options))
    assert report.verdict == "AC", report.reason or report.build_log or report.first_failure
    return "; ".join(report.repairs)
