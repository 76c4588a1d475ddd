"""The `[format]` table of an ordinary problem."""

from dataclasses import dataclass
from typing import Literal

from judge.notation.format import Streams, require
from judge.wording import tr


@dataclass(frozen=True, kw_only=True)
class OrdinaryFormat(Streams):
    checker: Literal["tokens", "kattis", "testlib"] = "tokens"
    """`tokens` compares word by word, as Kattis's default validator does. The other two name the
    protocol of your program in `checker/`."""
    checker_args: tuple[str, ...] = ()
    """They follow the protocol's own arguments."""
    public_checker: bool = False
    """Whether the kit carries the checker. Without it, `check` compares word by word, and says
    so."""

    case_sensitive: bool = False
    """Whether letter case must match."""
    space_change_sensitive: bool = False
    """Whether other spacing is `PE`."""
    float_absolute_tolerance: float | None = None
    """By how much a number may be off."""
    float_relative_tolerance: float | None = None
    """By what share a number may be off. Being within either tolerance is enough."""
    float_tolerance: float | None = None
    """It sets both tolerances."""

    def __post_init__(self) -> None:
        super().__post_init__()
        for key in ("float_absolute_tolerance", "float_relative_tolerance", "float_tolerance"):
            require(0 <= (getattr(self, key) or 0) < float("inf"), key, tr("must be 0 or more"))

    @property
    def tolerances(self) -> tuple[float | None, float | None]:
        """The absolute and the relative one."""
        absolute, relative = self.float_absolute_tolerance, self.float_relative_tolerance
        return (
            self.float_tolerance if absolute is None else absolute,
            self.float_tolerance if relative is None else relative,
        )
