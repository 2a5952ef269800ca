"""What `simulate` and `solve` share: the need for the `lab` extra, progress bars and files."""

import sys
from collections.abc import Callable
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from cuckoo.engine.errors import CuckooError, quoted

if TYPE_CHECKING:
    from rich.progress import Progress

_PICTURES = (".png", ".svg", ".pdf")

PlotFile = Annotated[
    Path | None, typer.Option(metavar="FILE", help=f"Also draw it: {' '.join(_PICTURES)}")
]
AsJson = Annotated[bool, typer.Option("--json", help="Print one line of JSON.")]


def check_ready(plot: Path | None, csv: Path | None = None) -> None:
    """Refuse now what would fail after a long run. Call this before importing `cuckoo.lab`."""
    if getattr(sys, "frozen", False):
        raise CuckooError(
            "this command needs the lab extra, which is too large for the one-file program: with "
            'Python 3.11 or newer, run python3 -m pip install ".[lab]" in Cuckoo\'s source folder'
        )
    if not all(map(find_spec, ("numba", "numpy", "matplotlib"))):
        python = f'"{sys.executable}"' if " " in sys.executable else sys.executable
        install = f'{python} -m pip install ".[lab]"'
        raise CuckooError(f"this command needs the lab extra: in Cuckoo's folder, run {install}")
    if plot and plot.suffix.lower() not in _PICTURES:
        raise CuckooError(f"--plot draws {', '.join(_PICTURES)} files, not {quoted(plot.name)}")
    for file in (plot, csv):
        if file and not file.parent.is_dir():
            raise CuckooError(f"cannot write {file}: there is no such folder")


def progress_bars() -> "Progress":
    """On stderr, and only on a terminal, so that results can be piped."""
    from rich.console import Console
    from rich.progress import Progress

    errors = Console(stderr=True)
    return Progress(console=errors, transient=True, disable=not errors.is_terminal)


def write(file: Path | None, writer: Callable[[Path], object]) -> None:
    """Write a file, if one was asked for."""
    if file:
        try:
            writer(file)
        except OSError as error:
            raise CuckooError(f"cannot write {file}: {error.strerror}") from None
