"""A problem as students get it, and their files as the site takes them."""

from collections.abc import Sequence

from judge.errors import InputError
from judge.grading.grade import check_size, project_of
from judge.intake.files import Bundle, from_uploads, submission
from judge.languages import driving
from judge.languages.catalogue import Language
from judge.languages.detect import NoProgram
from judge.messages import LANGUAGES, Words
from judge.model import Case, Rules
from judge.policy.student_site import Brief, Uploads
from judge.problems.problem import Problem
from judge.reports.statement import statement
from judge.selfcheck.starters import starter_files
from judge.text import some
from judge.wording import tr


def brief_of(problem: Problem, samples: Sequence[Case]) -> Brief:
    rules = problem.rules
    return Brief(
        name=problem.name,
        titles=problem.titles,
        statements={each: statement(problem, samples, Words(each)) for each in LANGUAGES},
        starters=starter_files(problem, None) if rules.driver else {},
        languages={_pasted_name(rules, each): each.name for each in driving.offered(rules)},
    )


def _pasted_name(rules: Rules, language: Language) -> str:
    """Where functions are asked for, that of the starter file, which the driver expects."""
    starters = driving.in_language(rules.driver.starters, language) if rules.driver else []
    names = [each.path.name for each in starters if each.path.suffix in language.suffixes]
    return names[0] if names else f"main{language.suffixes[0]}"


def accepted(uploads: Uploads, rules: Rules) -> Bundle:
    """A doubtful program is still taken: at a deadline, a refusal costs more than a doubt."""
    files = from_uploads(uploads, rules.limits)
    if files.sources and not any(map(bytes.strip, files.sources.values())):
        raise InputError(
            tr("{names} is empty; save it, and choose it again", names=some(files.sources))
        )
    try:
        check_size(submission("", files), rules.limits)
        if not files.sources:
            program_in(files, rules)  # It says what was sent instead.
    except NoProgram as error:
        raise InputError(str(error)) from None
    return files


def program_in(files: Bundle, rules: Rules, patterns: tuple[str, ...] = ()) -> str:
    """The file that would be run. Raises NoProgram."""
    return str(project_of(submission("", files, patterns), rules).own_entry.path)
