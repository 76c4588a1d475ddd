"""What the rest of the judge may ask of a problem of any kind."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from typing import Any, ClassVar

from judge.finding import Finding
from judge.kindbase.picture import Panel, Picture
from judge.kindbase.statement import Say
from judge.model import Case, Counterexample, Merit
from judge.notation.checker import Checker
from judge.notation.format import Streams


class Kind(ABC):
    """It is made from a problem's `[format]` table, and never does I/O."""

    format_type: ClassVar[type[Streams]]
    example: ClassVar[str | None] = None
    """The bundled problem, or the path of the folder, that `problem new --from KIND` copies."""
    default_groups: ClassVar[Sequence[dict[str, Any]]] = ()
    """For a problem whose own groups have no hidden cases."""
    source_file: ClassVar[str | None] = None
    """A file beside `problem.toml` whose text is the format's `source`."""
    has_readable_output: ClassVar[bool] = True
    """Whether an answer or an output is worth showing."""
    format: Streams
    checker: Checker

    @abstractmethod
    def __init__(self, format: Any) -> None: ...

    @classmethod
    def for_format(cls, format: Any) -> "Kind":
        """Some settings may need a subclass."""
        return cls(format)

    @property
    @abstractmethod
    def portable_types(self) -> tuple[type, ...]:
        """For an exported checker: a notation or a checker, and what it takes after the format."""

    @abstractmethod
    def merit(self, case: Case, output: bytes, finding: Finding) -> Merit:
        """What is provably right in an output, on which the checker has given `finding`."""

    @abstractmethod
    def hardness(self, case: Case) -> tuple[int, ...]:
        """Several measures. A case is at least as hard as another only if it is so by each."""

    @abstractmethod
    def summary(self, case: Case) -> dict[str, list[Any]]:
        """The `sizes` and `moves` that `case list` shows."""

    @abstractmethod
    def statement(self, say: Say) -> list[str]:
        """The paragraphs about the input and the output, as Markdown."""

    @abstractmethod
    def credits(self, say: Say) -> Iterator[tuple[str, str]]:
        """Each share of the scheme that an output can earn, and what for."""

    def about_search(self, say: Say) -> list[str]:
        """The part of `statement` that still holds where a driver reads and prints."""
        return []

    def fed(self, input: str) -> str:
        """What a program is given for a case's input."""
        return input

    def answer_to(self, input: str) -> str | None:
        """For a case's file, where no solution need give it. Raises InputError for a bad input."""
        return None

    def question(self, input: str) -> str:
        """The part of an input that a student must not see if its case is hidden."""
        return input

    def pictures(self, case: Case, whole: bool = False) -> Iterator[Picture]:
        """One for each instance. Unless it is `whole`, a picture is cut to fit a terminal."""
        return iter(())

    def thumbnail(self, case: Case) -> Panel | None:
        """With no search, so that a page of them is quick."""
        return None

    def picture_of(self, example: Counterexample, whole: bool = False) -> Picture | None:
        return None
