"""The part of a problem's `[format]` table that several kinds share."""

import re
from dataclasses import dataclass, field, fields, replace
from typing import Any, Literal, TypeVar

from judge.errors import InputError
from judge.expansions.searches import SEARCHES, Search
from judge.wording import term, tr

FIELD = re.compile(r"\{(\w*)\}")
IGNORED = "{ignored}"
COMMAND_LINE = "command line"
_ANSWER_FIELDS = ("path", "length", "nodes", "trace", "case", "input", "ignored")
_EFFORT = re.compile(r"(?m)(?:(?<=\n)[^{}\n]+\n(?=\{))?[^{}\n]*\{(?:nodes|trace)\}[^{}\n]*$")
_OTHER_NAMES = {"ast": "astar", "dijkstra": "ucs", "uniformcost": "ucs", "gbfs": "greedy"}
_OTHER_NAMES |= {"breadthfirst": "bfs", "depthfirst": "dfs"}

Accept = Literal["shortest", "any", "at-most", "first-shortest"]
AnyFormat = TypeVar("AnyFormat", bound="Format")
Value = TypeVar("Value")


def added(default: Value) -> Value:
    """A setting that release 1 lacked. A table has no hash, so it is left out of the format's."""
    is_table = isinstance(default, dict)
    return field(default_factory=lambda: default, hash=not is_table, metadata={"added": True})


@dataclass(frozen=True, kw_only=True)
class Streams:
    input_from: str = "stdin"
    """Where a program finds its input: `"stdin"`; `"argument"`, a file that the first argument
    names; `"command line"`, with each word as an argument, up to 8,000 characters; or a file's
    name. Standard input always has it too."""
    output_to: str = "stdout"
    """Where a program writes its answer: `"stdout"`, or a file's name."""

    def __post_init__(self) -> None:
        source = "stdin" if self.input_from == COMMAND_LINE else self.input_from
        for key, name in (("input_from", source), ("output_to", self.output_to)):
            require(bool(re.fullmatch(r"\w[\w.-]*", name)), key, tr("must be a plain file name"))
        require(self.input_from != self.output_to, "output_to", tr("is also the input's name"))

    @property
    def unused_additions(self) -> set[str]:
        """The `added` settings that are at their defaults. A stored digest leaves them out."""
        later: list[Any] = [each for each in fields(self) if each.metadata.get("added")]
        return {each.name for each in later if getattr(self, each.name) == each.default_factory()}


@dataclass(frozen=True, kw_only=True)
class Format(Streams):
    batching: Literal["single", "to-end", "count", "sentinel"] = "single"
    """Whether an input holds one instance, or several: up to its end, after their count, or up to
    the `sentinel`."""
    sentinel: str = "0 0"
    """The line that ends an input of several instances."""
    blank_line: bool = added(False)
    """Whether an empty line stands between two instances."""
    algorithms: tuple[str, ...] = ()
    """For a lab, such as `["BFS", "A*"]`. The first line of each input names one, and each group is
    split among them."""
    search: str = added("")
    """Without `algorithms`, the search that a trace or a count must come from: `bfs`, `dfs`, `ucs`,
    `greedy` or `astar`."""
    answer: str = "Yes\n{path}\n{length}"
    """The answer's words, with its fields in braces."""
    no_solution: str = ""
    """The answer where there is no solution. Empty promises that there always is one."""
    accept: Accept = "shortest"
    """Which solutions are right. `first-shortest` is the first in the alphabet, and `at-most` takes
    any of up to `max_moves`."""
    accept_for: dict[str, Accept] = added({})
    """Another `accept` for some of the `algorithms`, such as `{ DFS = "any" }`."""
    max_moves: int = 0
    """The most moves that `at-most` accepts."""
    strict_layout: bool = False
    """Whether spacing, line breaks and letter case must match. An answer that differs in those is
    then `PE`."""

    def __post_init__(self) -> None:
        super().__post_init__()
        self._check_answer()
        require(
            self.batching != "sentinel" or bool(self.sentinel.split()), "sentinel", tr("is empty")
        )
        require(
            len(set(map(short_name, self.algorithms)) - {""}) == len(self.algorithms)
            and all(re.fullmatch(r"\S+", name) for name in self.algorithms),
            "algorithms",
            tr("must be different names without spaces"),
        )
        for name in self.accept_for:
            require(
                name in self.algorithms,
                "accept_for",
                tr("has {name!r}, which algorithms lacks", name=name),
            )
        self._check_search()

    def _check_search(self) -> None:
        choices = ", ".join(SEARCHES)
        require(not (self.search and self.algorithms), "search", tr("cannot go with algorithms"))
        if self.search:
            require(
                bool(self.search_for(None)),
                "search",
                tr("must be one of {choices}", choices=choices),
            )
        for name in (self.algorithms or (None,)) if self.has_trace else ():
            key, search = "algorithms" if name else "search", self.search_for(name)
            require(
                bool(search),
                key,
                tr("must say whose {{trace}} it is; choose from {choices}", choices=choices),
            )
            if search and not search.is_optimal:
                takes_any = self.accept_for.get(name or "", self.accept) == "any"
                cause = tr(
                    'must be "any" for {name}, whose path need not be the best',
                    name=name or self.search,
                )
                require(takes_any, "accept_for" if name else "accept", cause)

    def _check_answer(self) -> None:
        require(bool(self.answer.strip()), "answer", tr("is empty"))
        check_template("answer", self.answer, allowed=_ANSWER_FIELDS)
        check_template("no_solution", self.no_solution, allowed=_ANSWER_FIELDS[2:])
        require(
            self.answer.lower().split() != self.no_solution.lower().split(),
            "no_solution",
            tr("is the same as answer"),
        )
        is_loose = IGNORED in self.answer + self.no_solution
        require(
            not (self.strict_layout and is_loose),
            "strict_layout",
            tr("cannot go with {ignored}", ignored=IGNORED),
        )
        for accept in self.accepts - {"shortest"}:
            require(
                self.asks("path"),
                "accept",
                tr('= "{accept}" needs {{path}} in answer', accept=accept),
            )
        require(
            ("at-most" in self.accepts) == (self.max_moves > 0),
            "max_moves",
            tr('must be set when accept is "at-most", and only then'),
        )

    @property
    def accepts(self) -> set[Accept]:
        """What is accepted of any algorithm."""
        return {self.accept_for.get(each, self.accept) for each in self.algorithms or ("",)}

    def for_algorithm(self: AnyFormat, name: str | None) -> AnyFormat:
        """For just one algorithm, with the `accept` that holds for it."""
        accept = self.accept_for.get(name or "", self.accept)
        most = self.max_moves if accept == "at-most" else 0
        only = (name,) if name else self.algorithms
        return replace(self, algorithms=only, accept=accept, accept_for={}, max_moves=most)

    def search_for(self, algorithm: str | None) -> Search | None:
        return SEARCHES.get(usual_name(algorithm or self.search))

    @property
    def searches(self) -> list[Search]:
        return list(filter(None, map(self.search_for, self.algorithms or (None,))))

    @property
    def has_trace(self) -> bool:
        return "{trace}" in self.answer + self.no_solution

    @property
    def judges_effort(self) -> bool:
        return self.has_trace or self.asks("nodes")

    def asks(self, field: str) -> bool:
        return f"{{{field}}}" in self.answer

    @property
    def is_yes_or_no(self) -> bool:
        return not (self.asks("path") or self.asks("length"))

    @property
    def first_algorithm(self) -> str | None:
        """For an input in which any of a lab's algorithms will do: one that is held to most."""
        strict = (each for each in self.algorithms if self.for_algorithm(each).wants_shortest)
        return next(strict, next(iter(self.algorithms), None))

    @property
    def shows_order(self) -> bool:
        """Whether a path says which step follows which."""
        return True

    @property
    def sets_apart(self) -> bool:
        """Whether an empty line stands between two instances."""
        return self.blank_line

    @property
    def promises_solution(self) -> bool:
        return not self.no_solution

    @property
    def has_trivial_instances(self) -> bool:
        """Whether an instance's start can be its goal."""
        return True

    @property
    def wants_shortest(self) -> bool:
        return not self.accepts.isdisjoint(("shortest", "first-shortest"))

    @property
    def length_offset(self) -> int:
        """What the printed length adds to the number of moves."""
        return 0


def short_name(algorithm: str) -> str:
    """`A*` is `astar`."""
    return re.sub(r"[\W_]", "", algorithm.lower().replace("*", "star"))


def usual_name(algorithm: str) -> str:
    """`Dijkstra` is `ucs`."""
    return _OTHER_NAMES.get(short := short_name(algorithm), short)


def without_effort(template: str) -> str:
    """Less the trace and the count, and the words that announce them."""
    shorter = _EFFORT.sub("", template)
    return re.sub(r"\{(nodes|trace)\}", "", shorter if shorter.strip() else template).strip()


class SettingError(InputError):
    """A bad value in `problem.toml`. The key and the value let the loader find the line."""

    def __init__(self, key: str, complaint: str) -> None:
        super().__init__(
            tr("{setting} {complaint}", setting=term("setting", key), complaint=complaint)
        )
        self.key = key
        self.value: object = None


def require(holds: bool, key: str, complaint: str) -> None:
    if not holds:
        raise SettingError(key, complaint)


def check_template(key: str, template: str, allowed: tuple[str, ...]) -> None:
    choices = ", ".join(f"{{{name}}}" for name in allowed)
    for name in FIELD.findall(template):
        require(
            name in allowed,
            key,
            tr(
                "has the unknown field {{{name}}}; choose from {choices}",
                name=name,
                choices=choices,
            ),
        )
