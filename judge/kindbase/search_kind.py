"""A kind that the judge can solve. It gives a search space, and most services follow from that."""

from abc import abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from math import inf, prod
from typing import Any, ClassVar, Generic, TypeVar

from judge.dice import Dice
from judge.errors import InputError, JudgeFault
from judge.expansions.searches import Search, traced
from judge.expansions.traces import Breach
from judge.finding import Finding, Verdict
from judge.kindbase.kind import Kind
from judge.kindbase.picture import Panel, Picture
from judge.kindbase.statement import Say, input_section, output_section, search_section
from judge.kindbase.typed_rows import Entry
from judge.model import Case, Counterexample, Merit
from judge.notation.answers import Answers
from judge.notation.checker import SearchChecker
from judge.notation.format import COMMAND_LINE, Format, usual_name
from judge.notation.notation import Input, Instance, Notation, Replay, State
from judge.notation.paths import fold
from judge.notation.prover import Prover
from judge.notation.slips import BACKWARDS, Family
from judge.notation.templates import Answer
from judge.search import SEARCHES, Algorithm, Ending, OverBudget, Result, Space, least_cost
from judge.wording import term, tr

Recipe = TypeVar("Recipe")
Explorer = Callable[[Space[Any], float], Sequence[Any]]
"""Any search, right or wrong: from a space and a budget of states, to a path or an empty one."""
_BUDGET = 1_000_000
"""In states generated, each of which takes about 200 bytes."""
_LONGEST_COMMAND_LINE = 8000
"""Characters. Windows takes few more."""
_LONGEST_TRACE = 500_000
"""In states generated."""


@dataclass(frozen=True)
class Option:
    """A key of a recipe, as an option of `case generate`."""

    type: type
    help: str = ""
    alias: str = ""


class Impossible(InputError):
    """No instance can be what a recipe asks for and keep the statement's promises."""


@dataclass(frozen=True)
class FileContent(Generic[Instance]):
    entries: Sequence[Entry[Instance]]
    algorithm: str | None
    notes: Sequence[str]


class SearchKind(Kind, Generic[Instance, State, Recipe]):
    recipe_type: type[Recipe]
    options: ClassVar[Mapping[str, Option]] = {
        "size": Option(str, "Maze or board: such as 15 or 15x21."),
        "unsolvable": Option(bool, "There is no solution."),
        "trivial": Option(bool, "The start is the goal."),
    }
    orders: ClassVar[Sequence[Any]]
    """Ways to order a state's moves. Which cases catch a wrong search depends on that."""
    cost_step: ClassVar[int] = 1
    """The costs of two paths between the same states differ by a multiple of this."""
    mutant_budget: ClassVar[float] = 20_000
    """In states generated, after which a wrong search is given up."""
    format: Format
    checker: SearchChecker[Instance]

    def __init__(self, notation: Notation[Instance, State]) -> None:
        self.notation = notation
        self.format = notation.format
        self.answers = Answers(notation)
        self.checker = SearchChecker(notation)
        self._prover_for = cache(lambda checker: Prover(checker, self.slips()))

    # What every kind must say.

    @abstractmethod
    def space(self, instance: Instance, order: Any) -> Space[Any]:
        """With its moves in one of `orders`."""

    @abstractmethod
    def generate(self, recipe: Recipe, dice: Dice) -> Instance: ...

    @abstractmethod
    def shape_of(self, recipe: Recipe) -> dict[str, Any] | None:
        """For a recipe that writes its instance out, one for others like it."""

    @abstractmethod
    def malformed(self, instance: Instance) -> str | None:
        """Why the format cannot hold the instance at all."""

    @abstractmethod
    def size(self, instance: Instance) -> tuple[int, ...]: ...

    @abstractmethod
    def smaller(self, instance: Instance) -> Iterator[Instance]:
        """Instances like it that may be lighter, the boldest first."""

    @abstractmethod
    def draw(
        self,
        instance: Instance,
        shortest: Sequence[State],
        theirs: Replay[State] | None = None,
        whole: bool = False,
    ) -> Picture: ...

    @abstractmethod
    def about_instance(self, say: Say) -> Iterator[str]:
        """The statement's sentences on how one instance is written."""

    @abstractmethod
    def about_fields(self, say: Say) -> Iterator[str]:
        """Those on the answer's path and length."""

    @abstractmethod
    def about_states(self, say: Say) -> Iterator[str]:
        """Those on how a trace writes a state."""

    @abstractmethod
    def about_heuristic(self, say: Say) -> str: ...

    @abstractmethod
    def draw_moment(self, instance: Instance, moment: Breach[State], whole: bool) -> Picture:
        """The frontier when a trace broke a rule."""

    # What a kind may know better.

    def slips(self) -> Sequence[Family]:
        """The slips of convention that its paths can have, in the order in which to undo them."""
        return (BACKWARDS,)

    def search(self, instance: Instance, algorithm: Algorithm, max_depth: float) -> Result[State]:
        return SEARCHES[algorithm](self.space(instance, self.orders[0]), max_depth, _BUDGET)

    def best_algorithm(self, instance: Instance) -> Algorithm:
        return Algorithm.ASTAR

    def confirms(self, instance: Instance, result: Result[State]) -> bool:
        """Whether a second, independent method finds the same cost."""
        bound = inf if result.cost is None else result.cost
        return least_cost(self.space(instance, self.orders[0]), bound) == result.cost

    def explore(self, instance: Instance, explorer: Explorer, order: Any) -> Sequence[State]:
        return explorer(self.space(instance, order), self.mutant_budget)

    def cost_of(self, instance: Instance, path: Sequence[State]) -> int:
        return len(path) - 1

    def broken_promise(self, instance: Instance, result: Result[State]) -> str | None:
        """Which promise about its solutions it breaks."""
        return None

    def fit(self, recipe: Recipe) -> Recipe:
        """The recipe with its sizes brought within the format's."""
        return recipe

    def try_out(self) -> None:
        """Before any case is made, use once what could otherwise fail while a class is graded."""

    def adopted(self, instance: Instance) -> Instance:
        """An instance that was read under other settings, as one of this kind's."""
        return instance

    def weight(self, instance: Instance) -> tuple[int, ...]:
        """The lighter of two instances is the easier to understand."""
        return (prod(self.size(instance)),)

    # What follows from those.

    @property
    def prover(self) -> Prover[Instance]:
        return self._prover_for(self.checker)

    def solve(
        self, instance: Instance, algorithm: Algorithm | None = None, max_depth: float = inf
    ) -> Result[State]:
        algorithm = algorithm or self.best_algorithm(instance)
        try:
            return self.search(instance, algorithm, max_depth * self.notation.unit)
        except OverBudget:
            best = self.best_algorithm(instance)
            advice = tr("; try --algorithm {best}", best=best) if algorithm != best else ""
            cause = tr(
                "{algorithm} used up its search budget on this {noun}{advice}",
                algorithm=algorithm,
                noun=term("noun", self.notation.noun),
                advice=advice,
            )
            raise InputError(cause) from None

    def as_answer(self, instance: Instance, result: Result[State]) -> Answer:
        if result.cost is None:
            return Answer(False, nodes=result.expanded)
        steps = self.notation.steps(instance, result.path) if self.format.asks("path") else None
        return Answer(True, steps, self.notation.length_of(result.cost), result.expanded)

    def write_results(self, given: Input[Instance], results: Sequence[Result[State]]) -> str:
        answers = list(map(self.as_answer, given.instances, results))
        search = self.format.search_for(given.algorithm) if self.format.judges_effort else None
        if search and (self.format.has_trace or search.is_optimal):
            pairs = zip(given.instances, answers, strict=True)
            answers = [self._as_found_by(search, *each) for each in pairs]
        return self.answers.write(given.instances, answers)

    def _as_found_by(self, search: Search, instance: Instance, best: Answer) -> Answer:
        """With that search's count; and with its trace and its path, where a trace is shown."""
        has_trace = self.format.has_trace
        try:
            own = self.traced(instance, search, _LONGEST_TRACE if has_trace else 2 * _BUDGET)
        except OverBudget:
            raise BrokenPromise(
                tr("{name} expands too many states on it", name=search.name), 0
            ) from None
        if has_trace and "first-shortest" not in self.format.accepts:
            return own
        return replace(best, nodes=own.nodes, trace=own.trace)

    def traced(self, instance: Instance, search: Search, budget: float, ties: int = 0) -> Answer:
        """The whole answer of a program that runs this search."""
        graph, notation = self.notation.graph(instance), self.notation
        is_hopeless = notation.is_hopeless(instance)
        states, trace = ((), []) if is_hopeless else traced(graph.space, search, budget, ties)
        path = list(map(graph.place_of, states))
        cost = self.cost_of(instance, path) if path else None
        answer = self.as_answer(instance, Result(Ending.SOLVED, path, len(trace), cost=cost))
        return (
            replace(answer, trace=[*map(graph.step_of, trace)]) if self.format.has_trace else answer
        )

    def reference(self, given: Input[Instance], exempt: bool = False) -> str:
        """The answer to store: cross-checked, replayed, and within the statement's promises."""
        results = [self._confirmed(instance, given.algorithm) for instance in given.instances]
        for number, (instance, result) in enumerate(zip(given.instances, results, strict=True)):
            broken = self.unanswerable(instance, result)
            if broken := broken or (None if exempt else self.broken_promise(instance, result)):
                raise BrokenPromise(broken, number)
        input, answer = self.notation.write_input(given), self.write_results(given, results)
        if self.format.input_from == COMMAND_LINE and len(input) > _LONGEST_COMMAND_LINE:
            raise BrokenPromise(
                tr(
                    "a command line holds {longest_command_line} characters at most",
                    longest_command_line=_LONGEST_COMMAND_LINE,
                ),
                0,
            )
        finding = self.checker.check(input, answer, answer.encode())
        if finding.verdict != Verdict.AC:
            raise JudgeFault(
                tr(
                    "the checker rejects the reference answer ({code}); if numbers run together "
                    "in this format, put a word or a sign between them",
                    code=finding.code,
                )
            )
        return answer

    def algorithm_for(self, name: str | None) -> Algorithm | None:
        """The one that a lab's word names, if that finds the best answer."""
        spelled = usual_name(name or self.format.search)
        named = Algorithm(spelled) if spelled in set(Algorithm) else None
        return None if named == Algorithm.BFS and self.notation.has_costs else named

    def _confirmed(self, instance: Instance, algorithm: str | None) -> Result[State]:
        result = self.solve(instance, self.algorithm_for(algorithm))
        if not self.confirms(instance, result):
            raise JudgeFault(tr("two reference solvers disagree"))
        return result

    def unanswerable(self, instance: Instance, result: Result[State]) -> str | None:
        """Why the format has no answer for an instance, if it has none."""
        if broken := self.malformed(instance):
            return broken
        if result.ending == Ending.NO_SOLUTION and self.format.promises_solution:
            return tr("it has no solution; the statement promises one")
        least = self.notation.in_lengths(result.cost or 0)
        if self.format.max_moves and least > self.format.max_moves:
            return tr(
                "it takes {least} moves; at most {max_moves} are accepted",
                least=least,
                max_moves=self.format.max_moves,
            )
        return None

    def read_case(self, input: str, answer: str) -> tuple[Sequence[Instance], Sequence[Answer]]:
        instances, references = self.checker.read_case(input, answer)
        return instances, references.answers

    def path_in(self, text: str, instances: Sequence[Instance], index: int) -> Replay[State] | None:
        """Where an output's path for one instance goes, if it has one, even among other text."""
        answer = self.answer_in(text, instances, index)
        steps = answer.steps if answer else None
        return self.notation.replay(instances[index], steps) if steps else None

    def answer_in(self, text: str, instances: Sequence[Instance], index: int) -> Answer | None:
        answers: Sequence[Answer | None] = self.answers.read(fold(text), instances).answers
        if index >= len(answers):
            answers = self.answers.candidates(fold(text), instances)
        return answers[index] if index < len(answers) else None

    def moves_in(self, instance: Instance, reference: Answer) -> float | None:
        """The fewest moves, or where moves have costs the least cost."""
        if not reference.solved:
            return None
        if reference.length is not None:
            return reference.length - self.format.length_offset
        if reference.steps is not None:
            return self.notation.in_lengths(self.notation.cost(instance, reference.steps))
        return self.notation.in_lengths(self.solve(instance).cost or 0)

    def read_file(self, text: str) -> FileContent[Instance]:
        """The instances in a teacher's file."""
        given = self.notation.read_input(text)
        return FileContent([Entry(each) for each in given.instances], given.algorithm, ())

    def question(self, input: str) -> str:
        return input.partition("\n")[2] if self.format.algorithms else input

    @property
    def portable_types(self) -> tuple[type, ...]:
        return (type(self.notation),)

    def merit(self, case: Case, output: bytes, finding: Finding) -> Merit:
        prover = self._prover_for(self.checker.for_input(case.input))
        return prover.merit(case.input, case.answer, output, finding)

    def hardness(self, case: Case) -> tuple[int, ...]:
        instances, references = self.read_case(case.input, case.answer)
        sizes = [prod(self.size(each)) for each in instances]
        moves = [int(each.length or len(each.steps or ())) for each in references]
        # Finding a route and finding that there is none are different jobs, so are not compared.
        solved = sum(each.solved for each in references)
        return max(sizes, default=0), max(moves, default=0), solved, len(instances) - solved

    def summary(self, case: Case) -> dict[str, list[Any]]:
        instances, answers = self.read_case(case.input, case.answer)
        return {
            "sizes": ["x".join(map(str, self.size(each))) for each in instances],
            "moves": list(map(self.moves_in, instances, answers)),
        }

    def statement(self, say: Say) -> list[str]:
        return [
            *input_section(self.format, say, self.about_instance(say)),
            *output_section(self.format, say, self.about_fields(say)),
            *self.about_search(say),
        ]

    def about_search(self, say: Say) -> list[str]:
        return search_section(self.format, say, self.about_states(say), self.about_heuristic(say))

    def credits(self, say: Say) -> Iterator[tuple[str, str]]:
        yield "pe_credit", say("marks-pe")
        if self.notation.tolerance and self.format.asks("length"):
            yield "pe_credit", say("marks-rounding")
        if slips := [say(f"slip-{code}") for code in self.prover.slip_codes]:
            yield "slip_credit", say("marks-slip", slips=say("comma").join(slips))
        if "first-shortest" in self.format.accepts:
            yield "slip_credit", say("marks-first")
        if self.format.asks("path") and self.format.accepts != {"any"}:
            yield "longer_credit", say("marks-longer")
        if self.format.has_trace:
            yield "longer_credit", say("marks-trace")
        if self.format.asks("nodes"):
            yield "longer_credit", say("marks-count")

    def pictures(self, case: Case, whole: bool = False) -> Iterator[Picture]:
        instances = self.notation.read_input(case.input).instances
        return (self.draw(each, self.solve(each).path, whole=whole) for each in instances)

    def thumbnail(self, case: Case) -> Panel:
        instances = self.notation.read_input(case.input).instances
        answer = self.path_in(case.answer, instances, 0)
        return self.draw(instances[0], answer.states if answer else (), whole=True).panels[0]

    def picture_of(self, example: Counterexample, whole: bool = False) -> Picture | None:
        """Of the instance that the finding is about, with the student's path if there is one."""
        instances = self.notation.read_input(example.input).instances
        if example.finding.instance is None and len(instances) != 1:
            return None  # A crash or a timeout does not say which it was.
        index = (example.finding.instance or 1) - 1
        if moment := self._moment(example, instances, index):
            return self.draw_moment(instances[index], moment, whole)
        theirs = self.path_in(example.output, instances, index)
        return self.draw(instances[index], self.solve(instances[index]).path, theirs, whole)

    def _moment(
        self, example: Counterexample, instances: Sequence[Instance], index: int
    ) -> Breach[State] | None:
        is_of_a_moment = example.finding.code.startswith("trace-") and example.finding.step
        answer = self.answer_in(example.output, instances, index) if is_of_a_moment else None
        if not (answer and answer.trace):
            return None
        effort = self.checker.for_input(example.input).effort
        found = effort.breach(instances[index], answer.trace)
        if not found or found.step != example.finding.step:  # Only its start may have been kept.
            return None
        return effort.in_places(instances[index], found)


AnyKind = SearchKind[Any, Any, Any]


class BrokenPromise(InputError):
    def __init__(self, cause: str, index: int) -> None:
        super().__init__(cause)
        self.index = index
        """Of the instance within its input."""
