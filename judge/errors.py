"""The two ways a command fails: the user's input is bad, or the judge is at fault."""

from judge.wording import english, retold, tr


class InputError(Exception):
    """Bad usage or input. Whoever raises it has changed nothing."""

    def __init__(self, cause: str, *, file: str | None = None, line: int | None = None) -> None:
        super().__init__(cause)
        self.cause = cause
        self.file = file
        self.line = line

    def in_file(self, file: object) -> "InputError":
        """The same error, once the caller knows which file was being read."""
        return InputError(self.cause, file=self.file or str(file), line=self.line)

    def __str__(self) -> str:
        where = [self.file] if self.file else []
        if self.line:
            where.append(tr("line {line}", line=self.line))
        cause = retold(self.cause)
        return tr("{where}: {cause}", where=", ".join(where), cause=cause) if where else cause


class JudgeFault(Exception):
    """The judge or its machine failed. It must never become a pass or a student's zero."""


class PuzzleFault(JudgeFault):
    """A teacher's `puzzle.py` is faulty, or may not run. To a student, the judge has failed."""

    def __init__(self, cause: str, line: int | None = None) -> None:
        super().__init__(
            english("puzzle.py, line {line}: {cause}", line=line, cause=cause)
            if line
            else english("puzzle.py: {cause}", cause=cause)
        )
