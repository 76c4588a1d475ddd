"""A problem's full statement. All but the story is made from its settings, so none can disagree."""

import re
from collections.abc import Sequence

from judge.grading.verdicts import cpu_limit
from judge.kindbase.statement import Say, indented
from judge.kinds import registry
from judge.languages import driving
from judge.languages.catalogue import Language
from judge.messages import Words
from judge.model import Case, Driver, Rules
from judge.problems.problem import Problem
from judge.reports.statement_marks import marks_section


def statement(problem: Problem, samples: Sequence[Case], words: Words) -> str:
    """As Markdown."""
    say = _sayer(problem, words)
    shown = samples if registry.kind_of(problem.rules).has_readable_output else ()
    parts = [
        description(problem, words),
        say("driver-samples") if problem.rules.driver and shown else "",
        *(part for number, case in enumerate(shown, 1) for part in _sample(number, case, say)),
        *_limits(problem.rules, say),
        *marks_section(problem, words, say),
    ]
    return "\n\n".join(filter(None, parts)) + "\n"


def description(problem: Problem, words: Words) -> str:
    """The statement up to its samples."""
    stories = problem.statements
    story = stories.get(words.language) or stories.get("en") or next(iter(stories.values()), "")
    heading = f"# {problem.titles.get(words.language, problem.title)}"
    kind, say, driver = (
        registry.kind_of(problem.rules),
        _sayer(problem, words),
        problem.rules.driver,
    )
    formats = (
        [*_functions(driver, driving.offered(problem.rules), say), *kind.about_search(say)]
        if driver
        else kind.statement(say)
    )
    return "\n\n".join(filter(None, [heading, re.sub(r"\A\s*# .*", "", story).strip(), *formats]))


def _functions(driver: Driver, offered: Sequence[Language], say: Say) -> list[str]:
    parts = [f"## {say('functions')}", say("driver")]
    for language in offered:
        heads = (driving.signature(driver, language, name) or name for name in driver.functions)
        parts += [say("in-language", language=language.name), indented("\n".join(heads))]
    return parts


def _sayer(problem: Problem, words: Words) -> Say:
    noun = words.of_kind("noun", problem.rules.kind)
    return lambda key, **values: words.say(f"statement.{key}", noun=noun, **values)


def _sample(number: int, case: Case, say: Say) -> list[str]:
    return [
        f"## {say('sample', number=number)}",
        say("sample-input"),
        indented(case.input),
        say("sample-output"),
        indented(case.answer),
    ]


def _limits(rules: Rules, say: Say) -> list[str]:
    limits, offered = rules.limits, driving.offered(rules)
    times = (
        say("seconds", language=each.name, seconds=f"{cpu_limit(limits, each):g}")
        for each in offered
    )
    memory = say("memory", memory=limits.memory_mib, output=limits.output_mib)
    names = say("comma").join(each.name for each in offered)
    return [
        f"## {say('limits')}",
        say("languages", names=names) if rules.languages else "",
        f"{say('time', times=say('comma').join(times))}\n{memory}",
        say("packages", names=say("comma").join(rules.packages))
        if rules.packages
        else say("libraries"),
    ]
