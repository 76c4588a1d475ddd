"""How the playground and the editor of cases show a kind, and let its instances be changed."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Generic

from judge.dice import Dice
from judge.errors import InputError
from judge.expansions.searches import SEARCHES, Search
from judge.kindbase.puzzle_drawing import cells_of
from judge.kindbase.puzzle_kind import PuzzleKind
from judge.kindbase.puzzle_recipes import SIZE_NAMES, PuzzleRecipe
from judge.kindbase.search_kind import AnyKind
from judge.notation.notation import Instance
from judge.notation.puzzles import moves_along
from judge.puzzle import Puzzle
from judge.search import Space, astar
from judge.wording import tr

Document = Any
"""Plain values, on their way to or from the page's script."""
PlaceOf = Callable[[Any], Any]


@dataclass(frozen=True)
class Knob:
    """A control on the page: a list of choices, or a whole number within bounds."""

    key: str
    default: str | int
    choices: Sequence[str] = ()
    bounds: tuple[int, int] = (0, 0)

    def read(self, given: Mapping[str, str | int]) -> Any:
        value, (least, most) = given.get(self.key, self.default), self.bounds
        if value in self.choices or isinstance(value, int) and least <= value <= most:
            return value
        raise InputError(tr("give a whole number from {least} to {most}", least=least, most=most))


class _From:
    """A space with another start."""

    def __init__(self, space: Space[Any], start: Any) -> None:
        self.moves, self.is_goal, self.estimate = space.moves, space.is_goal, space.estimate
        self.starts = lambda: [start]


class Stage(ABC, Generic[Instance]):
    """A *place* is a state as a path has it, and a *frame* is a place as the page draws it."""

    view: ClassVar[str] = ""
    """The kind whose `web/` has `view.js` and `view.css`. With none, states are rows of cells."""
    shows_frontier: ClassVar[bool] = False
    """Whether all states fit on one picture, so that a search can be watched as it spreads."""
    takes_output: ClassVar[bool] = True
    """Whether programs for the problem print answers to what is played."""
    budget = 400_000
    """In states generated: about two seconds."""
    kind: AnyKind

    def __init__(self, kind: Any) -> None:
        self.kind = kind

    @abstractmethod
    def pack(self, instance: Instance) -> Document: ...

    @abstractmethod
    def unpack(self, document: Document) -> Instance:
        """Exactly what the page shows, even if the problem's format cannot hold it."""

    @abstractmethod
    def frame(self, instance: Instance, place: Any) -> Document: ...

    @abstractmethod
    def random_knobs(self) -> list[Knob]: ...

    @abstractmethod
    def random(self, settings: Mapping[str, Any], dice: Dice) -> Instance: ...

    def size_knobs(self) -> list[Knob]:
        """Those of the editor. A kind with none has no editor, and its cases are typed."""
        return []

    def resized(self, instance: Instance | None, settings: Mapping[str, Any]) -> Instance:
        """With as much of the instance as fits, or an empty one."""
        raise InputError(tr("this kind of problem has no editor"))

    def legend(self) -> Document:
        """Whatever its view must know of the format."""
        return {}

    def check(self, instance: Instance) -> None:
        """Raises InputError unless the page can play it. It may come from another format."""
        if broken := self.kind.malformed(instance):
            raise InputError(broken)

    def guesses(self, text: str) -> Iterator[Sequence[Instance]]:
        """Other readings of a text that is not in the problem's format."""
        return iter(())

    def loosely(self, instance: Instance) -> str:
        """As text that `guesses` reads, for an instance that the format cannot hold."""
        return self.kind.notation.write_instance(instance)

    def remark(self, instance: Instance) -> str | None:
        """What can be said of it without a search."""
        return None

    def space(self, instance: Instance) -> tuple[Space[Any], PlaceOf]:
        graph = self.kind.notation.graph(instance)
        return graph.space, graph.place_of

    def traceable(self) -> list[Search]:
        """The searches whose traces can be judged."""
        return list(SEARCHES.values())

    def move_names(self, instance: Instance, path: Sequence[Any]) -> list[str]:
        """Where the picture does not show the whole path."""
        return []

    def can_finish(self, instance: Instance, space: Space[Any], state: Any, cost: int) -> bool:
        return bool(astar(_From(space, state), cost, self.budget).path)


class PuzzleStage(Stage[Puzzle]):
    kind: PuzzleKind

    def __init__(self, kind: PuzzleKind) -> None:
        super().__init__(kind)
        self.budget = kind.budget // 4  # Its moves are slower than those of a maze or of tiles.

    def pack(self, puzzle: Puzzle) -> Document:
        return {"text": puzzle.write(), "start": self.frame(puzzle, next(iter(puzzle.starts())))}

    def unpack(self, document: Document) -> Puzzle:
        text = document.get("text") if isinstance(document, dict) else None
        if not (isinstance(text, str) and text):
            raise InputError(tr("that request is not understood"))
        puzzle = self.kind.generate(PuzzleRecipe(input=text), Dice())
        self.check(puzzle)
        return puzzle

    def frame(self, puzzle: Puzzle, place: Any) -> Document:
        return cells_of(puzzle, place)

    def random_knobs(self) -> list[Knob]:
        return [Knob("size", "medium", SIZE_NAMES)]

    def random(self, settings: Mapping[str, Any], dice: Dice) -> Puzzle:
        return self.kind.generate(PuzzleRecipe(size=settings["size"]), dice)

    def move_names(self, puzzle: Puzzle, path: Sequence[Any]) -> list[str]:
        return [move.name for move in moves_along(puzzle, path)]
