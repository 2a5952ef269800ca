"""Compiled code kept on disk, until any source that could have gone into it changes.

numba keeps a function's compiled code beside its source file, and watches only that file, so it
would go on playing a rule that has been edited. Each edition of the sources therefore gets a
folder of its own, and numba is shown a copy of the function's file in that folder.
"""

import hashlib
import shutil
from collections.abc import Callable, Iterable
from functools import cache
from pathlib import Path
from tempfile import TemporaryFile
from typing import Any

from platformdirs import user_cache_path

_PACKAGE = Path(__file__).parents[1]
_COMPILED_PARTS = ("engine", "bots", "lab")


def move_to_cache(function: Callable[..., Any]) -> bool:
    """Give a function a source file in this edition's folder. False if that cannot be written."""
    source = Path(function.__code__.co_filename).read_bytes()
    try:
        copy = _edition() / f"{_digest([source])}.py"
        if not copy.exists():  # Some versions of numba take a new date for an edit.
            copy.write_bytes(source)
    except OSError:
        return False
    function.__code__ = function.__code__.replace(co_filename=str(copy))
    return True


@cache
def _edition() -> Path:
    """The folder for today's sources. Those of this installation's earlier sources are deleted."""
    sources = sorted(file for part in _COMPILED_PARTS for file in (_PACKAGE / part).rglob("*.py"))
    editions = user_cache_path("cuckoo", appauthor=False) / "compiled" / _digest([bytes(_PACKAGE)])
    folder = editions / _digest(file.read_bytes() for file in sources)
    folder.mkdir(parents=True, exist_ok=True)
    TemporaryFile(dir=folder).close()  # numba raises an error if it has nowhere to write.
    for outdated in set(editions.iterdir()) - {folder}:
        shutil.rmtree(outdated, ignore_errors=True)
    return folder


def _digest(contents: Iterable[bytes]) -> str:
    return hashlib.sha256(b"\0".join(contents)).hexdigest()[:16]  # Windows limits a path's length.
