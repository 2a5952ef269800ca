"""`cuckoo simulate`: many games between bots."""

import json
from pathlib import Path
from typing import Annotated

import typer

from cuckoo.bots import NAMES, Shelf
from cuckoo.cli import complain
from cuckoo.cli.options import DEFAULT_DATA, DataFolder, require_lab, with_rules
from cuckoo.engine.errors import CuckooError, quoted
from cuckoo.engine.rules import Rules
from cuckoo.text import words

_PICTURES = (".png", ".svg", ".pdf")
_USUAL_COUNT = 100_000
_INTERRUPTED = 130


@with_rules
def simulate(
    rules: Rules,
    bots: Annotated[
        str, typer.Option(metavar="NAME,...", help=f"One for each seat: {', '.join(NAMES)}.")
    ] = "steady,tips,tips,tips,tips,tips",
    games: Annotated[
        int | None, typer.Option(metavar="N", help=f"How many to play; {_USUAL_COUNT:,} if unsaid.")
    ] = None,
    rounds: Annotated[
        int | None, typer.Option(metavar="N", help="How many to play, with --endless.")
    ] = None,
    seed: Annotated[
        int | None, typer.Option(metavar="S", help="Repeat a run, on any number of threads.")
    ] = None,
    threads: Annotated[
        int | None, typer.Option(metavar="T", help="One for each processor if unsaid.")
    ] = None,
    plot: Annotated[
        Path | None, typer.Option(metavar="FILE", help=f"Draw the results: {' '.join(_PICTURES)}")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print one line of JSON.")] = False,
    data: DataFolder = DEFAULT_DATA,
) -> None:
    """Play many games between bots. Ctrl-C stops early, with the results so far."""
    require_lab()
    count = _count(rules, games, rounds)
    if plot:
        _check_picture(plot)
    from rich.console import Console
    from rich.progress import Progress

    from cuckoo.lab import report, simulator

    seats = bots.replace(",", " ").split()
    batches = simulator.running(seats, rules, count, seed=seed, threads=threads, shelf=Shelf(data))
    say, errors = words("simulator"), Console(stderr=True)
    with Progress(console=errors, transient=True, disable=not errors.is_terminal) as progress:
        bar = progress.add_task(say["compiling"], total=None)
        results = next(batches)
        try:
            progress.update(bar, description=say["progress"], total=count)
            for results in batches:
                progress.update(bar, completed=results.played)
        except KeyboardInterrupt:
            pass  # The games that are finished are as good a sample as any.

    if as_json:
        print(json.dumps(results.summary()))
    else:
        Console(highlight=False).print(report.describe(results))
    if plot:
        try:
            report.plot(results, plot)
        except OSError as error:
            raise CuckooError(f"cannot write {plot}: {error.strerror}") from None
    if results.played < count:
        complain(say["stopped"])
        raise typer.Exit(_INTERRUPTED)


def _count(rules: Rules, games: int | None, rounds: int | None) -> int:
    if rounds is None:
        return _USUAL_COUNT if games is None else games
    if not rules.endless:
        raise CuckooError("--rounds needs --endless; other games are counted with --games")
    if games is not None:
        raise CuckooError("an endless game takes --rounds alone, without --games")
    return rounds


def _check_picture(file: Path) -> None:
    """Refuse now what would fail after a long run."""
    if file.suffix.lower() not in _PICTURES:
        raise CuckooError(f"--plot draws {', '.join(_PICTURES)} files, not {quoted(file.name)}")
    if not file.parent.is_dir():
        raise CuckooError(f"cannot write {file}: there is no such folder")
