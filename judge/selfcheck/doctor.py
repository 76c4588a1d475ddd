"""What works on this machine, found by trying it."""

from msgspec import Struct

from judge.grading.selftest import self_test
from judge.languages.catalogue import Language, languages
from judge.languages.toolchain import NoToolchain, find, rootless_install
from judge.model import Isolation
from judge.sandbox import levels


class LevelCheck(Struct, frozen=True):
    level: Isolation
    works: bool
    problem: str | None
    caveats: list[str]


class LanguageCheck(Struct, frozen=True):
    language: str
    name: str
    works: bool
    version: str | None
    problem: str | None


class Examination(Struct, frozen=True):
    isolation: Isolation
    levels: list[LevelCheck]
    languages: list[LanguageCheck]
    install_without_root: list[str]


def examine(forced: Isolation | None) -> Examination:
    isolation = levels.choose(forced)
    checks = [_check_language(language, isolation) for language in languages().values()]
    missing = [languages()[each.language].install["conda"] for each in checks if not each.works]
    if all(levels.refusal(level) for level in list(Isolation)[:-1]):
        missing += ["bubblewrap"]
    commands = rootless_install(missing) if missing else []
    return Examination(isolation, list(map(_check_level, Isolation)), checks, commands)


def _check_level(level: Isolation) -> LevelCheck:
    refusal = levels.refusal(level)
    return LevelCheck(level, not refusal, refusal, [] if refusal else levels.caveats(level))


def _check_language(language: Language, isolation: Isolation) -> LanguageCheck:
    try:
        version = find(language).version
    except NoToolchain as error:
        missing = str(error).partition(", or without root")[0]  # That way follows the table.
        return LanguageCheck(language.id, language.name, False, None, missing)
    problem = self_test(language, isolation)
    return LanguageCheck(language.id, language.name, not problem, version, problem)
