"""The `[format]` table of an ordinary problem."""

from dataclasses import dataclass
from typing import Literal

from judge.notation.format import Streams, require
from judge.wording import tr


@dataclass(frozen=True, kw_only=True)
class OrdinaryFormat(Streams):
    checker: Literal["tokens", "kattis", "testlib"] = "tokens"
    """The other two name the protocol of the program in `checker/`."""
    checker_args: tuple[str, ...] = ()
    public_checker: bool = False
    """It may go into the students' kit."""

    case_sensitive: bool = False
    space_change_sensitive: bool = False
    float_absolute_tolerance: float | None = None
    float_relative_tolerance: float | None = None
    float_tolerance: float | None = None
    """Both of the above."""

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
