"""Where the expert's playbooks are kept: in the package, and in the user's data folder."""

import logging
from functools import cache, lru_cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from msgspec.structs import replace

from cuckoo.bots.playbook import MOST_BYTES, Playbook, Strategy
from cuckoo.engine.errors import CuckooError, check_type
from cuckoo.engine.kernel.deck import round_rules
from cuckoo.engine.rules import DrawnKing, PackName, Rules, Ties, write_rules

SHIPPED = Path(__file__).parent / "playbooks"
SHIPPED_EFFORT = 2
_SAVED = "tables"  # In the data folder.


def shipped_players(rules: Rules) -> int:
    """The largest table in a preset's playbook."""
    return 12 if rules.pack == PackName.STANDARD else 8


class _File(NamedTuple):
    path: Path
    edition: tuple[int, int, int]
    stored: bytes = b""
    trouble: str = ""  # Why it could not be read.


class Shelf:
    """The shipped playbooks, and those saved in a data folder.

    Files are read only when it is made or refreshed, and unpacked when they are first needed.
    One that cannot be used is then reported, once, in the log named "cuckoo".
    """

    def __init__(self, folder: Path | None = None) -> None:
        if folder is not None:
            check_type("the folder", folder, Path)
        self.folder = folder
        self._shipped = _shipped_files()
        self._saved: dict[str, _File] = {}
        self.refresh()

    def __reduce__(self) -> tuple[object, ...]:
        """Another process reads the folder for itself."""
        return _shelf_at, (self.folder,)

    def refresh(self) -> None:
        """Take in whatever has been saved or removed since the folder was last read."""
        if self.folder:
            self._saved = _read_files(self.folder / _SAVED, self._saved)

    def covers(self, rules: Rules, players: int) -> bool:
        """Whether the expert can play a whole game: every size from `players` down to 2."""
        return self.find(rules, players) is not None

    def find(self, rules: Rules, players: int) -> Playbook | None:
        playbook = self._best(rules)
        return playbook if playbook.covers(players) else None

    def nearest(self, rules: Rules, players: int) -> Playbook | None:
        """These rules' playbook, or else one for rules that are played almost alike."""
        for each in (rules, *_much_like(rules)):
            if playbook := self.find(each, players):
                return playbook
        return None

    def playbook(self, rules: Rules, players: int) -> Playbook:
        if playbook := self.find(rules, players):
            return playbook
        raise CuckooError(
            f"the expert has no playbook for these rules with {players} players;"
            " make one with cuckoo solve --save, or choose steady"
        )

    def strategies(self, rules: Rules) -> dict[int, Strategy]:
        """Every size that is already solved."""
        return dict(self._best(rules).strategies)

    def save(self, playbook: Playbook) -> Path:
        """Store a playbook. Until it is whole, a running party goes on reading the old one."""
        if self.folder is None:
            raise CuckooError("this shelf has no folder to save in")
        path = playbook_path(self.folder, playbook.rules)
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            with TemporaryDirectory(dir=path.parent) as scratch:
                draft = Path(scratch, path.name)
                draft.write_bytes(playbook.to_bytes())
                draft.replace(path)
        except OSError as error:
            raise CuckooError(f"cannot save {path}: {error.strerror}") from None
        self.refresh()
        return path

    def _best(self, rules: Rules) -> Playbook:
        name, rules = _filed_under(rules)
        return _merge(rules, self._shipped.get(name), self._saved.get(name))


@lru_cache(maxsize=256)
def _much_like(rules: Rules) -> list[Rules]:
    """A drawn King is rare, and a tie that luck settles favours nobody."""
    ties = Ties.ALL if rules.ties in (Ties.SUIT, Ties.REDRAW) else rules.ties
    return [rules._replace(ties=ties, drawn_king=each) for each in (rules.drawn_king, *DrawnKing)]


def _shelf_at(folder: Path | None) -> Shelf:
    shelf = _kept_shelf(folder)
    shelf.refresh()
    return shelf


_kept_shelf = lru_cache(maxsize=4)(Shelf)


def playbook_path(folder: Path, rules: Rules) -> Path:
    return folder / _SAVED / file_name(rules)


def file_name(rules: Rules) -> str:
    return _filed_under(rules)[0]


@lru_cache(maxsize=256)
def _filed_under(rules: Rules) -> tuple[str, Rules]:
    """A file is named after the settings that matter and differ from their defaults."""
    rules = round_rules(rules)
    changed = write_rules(rules).items() - write_rules(Rules()).items()
    name = "+".join(f"{setting}-{value}".lower() for setting, value in sorted(changed))
    return f"{name or 'default'}.table", rules


@cache
def _shipped_files() -> dict[str, _File]:
    return _read_files(SHIPPED, {})


def _read_files(folder: Path, known: dict[str, _File]) -> dict[str, _File]:
    files = {}
    for path in _listed(folder):
        try:
            status = path.stat()
        except OSError as error:
            files[path.name] = _File(path, (0, 0, 0), trouble=str(error.strerror))
            continue
        file = _File(path, (status.st_ino, status.st_mtime_ns, status.st_size))
        is_known = path.name in known and known[path.name].edition == file.edition
        files[path.name] = known[path.name] if is_known else _read(file, status.st_size)
    return files


def _listed(folder: Path) -> list[Path]:
    try:
        return [path for path in folder.iterdir() if path.suffix == ".table"]
    except FileNotFoundError:
        return []  # Nothing has been saved.
    except OSError as error:
        _report(folder, str(error.strerror))
        return []


@lru_cache(maxsize=32)
def _report(path: Path, trouble: str) -> None:
    logging.getLogger("cuckoo").warning("cannot use %s: %s", path, trouble)


def _read(file: _File, size: int) -> _File:
    if size > MOST_BYTES or not file.path.is_file():
        return file._replace(trouble=f"it is not a file of at most {MOST_BYTES >> 20} MiB")
    try:
        return file._replace(stored=file.path.read_bytes())
    except OSError as error:
        return file._replace(trouble=str(error.strerror))


@lru_cache(maxsize=32)
def _merge(rules: Rules, shipped: _File | None, saved: _File | None) -> Playbook:
    own = {
        size: replace(each, effort=SHIPPED_EFFORT) for size, each in _unpack(rules, shipped).items()
    }
    return Playbook(rules, _better(own, _unpack(rules, saved)))


def _better(old: dict[int, Strategy], new: dict[int, Strategy]) -> dict[int, Strategy]:
    """For each size, whichever the solver worked harder at."""
    return old | {n: each for n, each in new.items() if n not in old or each.effort > old[n].effort}


def _unpack(rules: Rules, file: _File | None) -> dict[int, Strategy]:
    if file is None:
        return {}
    try:
        if file.trouble:
            raise CuckooError(file.trouble)
        return Playbook.from_bytes(rules, file.stored).strategies
    except CuckooError as error:
        _report(file.path, f"{error}; cuckoo solve --save would replace it")
        return {}
