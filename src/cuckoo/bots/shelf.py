"""Where the expert's tables are kept: in the package, and in the user's data folder."""

from functools import lru_cache
from pathlib import Path
from tempfile import TemporaryDirectory

from cuckoo.bots.table import Strategy, Table, round_rules
from cuckoo.engine.errors import CuckooError
from cuckoo.engine.rules import Rules, write_rules

SHIPPED = Path(__file__).parent
SHIPPED_PLAYERS = 12


class Shelf:
    """The shipped tables, and those saved in a data folder. Each is read when first needed."""

    def __init__(self, folder: Path | None = None) -> None:
        self.folder = folder

    def covers(self, rules: Rules, players: int) -> bool:
        """Whether the expert can play a whole game: every size from `players` down to 2."""
        return self.find(rules, players) is not None

    def find(self, rules: Rules, players: int) -> Table | None:
        for folder in (self.folder, SHIPPED):
            if folder and (table := _read(folder, rules)) and table.covers(players):
                return table
        return None

    def table(self, rules: Rules, players: int) -> Table:
        if table := self.find(rules, players):
            return table
        raise CuckooError(
            f"the expert has no table for these rules with {players} players;"
            " make one with cuckoo solve --save, or choose steady"
        )

    def strategies(self, rules: Rules) -> dict[int, Strategy]:
        """Every size that is already solved."""
        tables = [_read(folder, rules) for folder in (SHIPPED, self.folder) if folder]
        return {size: each for table in tables if table for size, each in table.strategies.items()}

    def save(self, table: Table) -> Path:
        """Store a table. Until it is whole, a running party goes on reading the old one."""
        if self.folder is None:
            raise CuckooError("this shelf has no folder to save in")
        path = table_path(self.folder, table.rules)
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            with TemporaryDirectory(dir=path.parent) as scratch:
                draft = Path(scratch, path.name)
                draft.write_bytes(table.to_bytes())
                draft.replace(path)
        except OSError as error:
            raise CuckooError(f"cannot save {path}: {error.strerror}") from None
        return path


@lru_cache(maxsize=256)
def table_path(folder: Path, rules: Rules) -> Path:
    """A table is named after the settings that differ from their defaults."""
    changed = write_rules(round_rules(rules)).items() - write_rules(Rules()).items()
    name = "+".join(f"{setting}-{value}".lower() for setting, value in sorted(changed))
    return folder / "tables" / f"{name or 'default'}.table"


def _read(folder: Path, rules: Rules) -> Table | None:
    path = table_path(folder, rules)
    try:
        status = path.stat()
        return _load(path, round_rules(rules), (status.st_mtime_ns, status.st_size))
    except OSError:
        return None


@lru_cache(maxsize=32)
def _load(path: Path, rules: Rules, _edition: tuple[int, int]) -> Table | None:
    try:
        return Table.from_bytes(rules, path.read_bytes())
    except CuckooError:
        return None  # As if it were missing: the lobby offers `steady`, and solving replaces it.
