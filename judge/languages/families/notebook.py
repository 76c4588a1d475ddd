"""A Jupyter notebook: its code cells, in their order, are one Python program."""

import re
from collections.abc import Sequence
from functools import cached_property
from pathlib import PurePosixPath

import msgspec
from msgspec import Struct

from judge.languages.families.python import PythonSource
from judge.wording import english

SUFFIX = ".ipynb"

_MAGIC = re.compile(r"(?m)^([ \t]*)(?:%[a-z]|![\w./]|(?:pip|conda) +[a-z]+ |\?\w|[\w.]+\?+$).*")
_TIMED = re.compile(r"(?m)^([ \t]*)%time +")
_PYTHON_CELLS = ("%%time", "%%capture", "%%prun", "%%writefile", "%%file")
"""The cell magics whose body is Python that the notebook means to run."""


class _Cell(Struct):
    cell_type: str
    source: str | list[str] = ""


class _Notebook(Struct):
    cells: list[_Cell]


def code_cells(data: bytes) -> list[str]:
    """Raises ValueError if it is no notebook of format 4."""
    cells = msgspec.json.decode(data.decode("utf-8-sig"), type=_Notebook).cells
    texts = ("".join(each.source) for each in cells if each.cell_type == "code")
    return [text.replace("\r\n", "\n") for text in texts]


class NotebookSource(PythonSource):
    encoding = "utf-8"
    is_side_program = True

    @cached_property
    def _cells(self) -> Sequence[str]:
        return [] if self.damage else list(map(self._as_python, code_cells(self.data)))

    @cached_property
    def damage(self) -> str | None:
        try:
            code_cells(self.data)
        except ValueError as error:
            return english("is not a notebook that Jupyter could open ({error})", error=error)
        return None

    def _as_python(self, cell: str) -> str:
        """Commands to Jupyter or the shell do nothing. Every line keeps its number."""
        if cell.lstrip().startswith("%%"):
            command = cell.split()[0]
            if not command.startswith(_PYTHON_CELLS):
                return "\n" * cell.count("\n")
            cell = cell.replace(command, "#", 1)
        cell = _TIMED.sub(r"\1", cell)
        code = self.blanked(cell)
        for magic in reversed(list(_MAGIC.finditer(code))):
            before = code[: magic.start()]
            # Inside brackets, a line that starts with % goes on with an expression.
            if sum(map(before.count, "([{")) <= sum(map(before.count, ")]}")):
                cell = f"{cell[: magic.end(1)]}pass{cell[magic.end() :]}"
        return cell

    @cached_property
    def text(self) -> str:
        return "".join(f"{cell}\n" for cell in self._cells)

    @property
    def build_path(self) -> PurePosixPath:
        return self.path.with_suffix(".py")

    def cell_of(self, line: int) -> tuple[int | None, int]:
        for number, cell in enumerate(self._cells, start=1):
            if line <= (length := cell.count("\n") + 1):
                return number, line
            line -= length
        return None, line

    def to_build(self, text: str) -> bytes:
        return self.for_utf8(text).encode("utf-8", errors="replace")
