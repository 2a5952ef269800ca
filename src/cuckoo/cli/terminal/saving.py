"""Saving games. No file is ever replaced."""

import os
from itertools import count
from pathlib import Path

from cuckoo.engine.errors import CuckooError
from cuckoo.engine.game import Game
from cuckoo.engine.record import Record
from cuckoo.text import fill, words

SAY = words("terminal")["play"]


def check_free(file: Path) -> None:
    """Refuse a name before the game, while refusing it still loses nothing."""
    if os.path.lexists(file):
        raise CuckooError(fill(SAY["would_overwrite"], file=file))
    if not (os.access(file.parent, os.W_OK) and file.parent.is_dir()):
        raise CuckooError(fill(SAY["no_folder"], file=file))


def save(game: Game, file: Path) -> Path:
    """Write the record under the first free name of game.json, game-2.json and so on."""
    free, numbers = file, count(2)
    while os.path.lexists(free):
        free = file.with_stem(f"{file.stem}-{next(numbers)}")
    try:
        with free.open("x", encoding="utf-8") as opened:
            opened.write(Record.of(game).to_json())
    except OSError as error:
        raise CuckooError(fill(SAY["cannot_save"], file=free, cause=error.strerror)) from None
    return free
