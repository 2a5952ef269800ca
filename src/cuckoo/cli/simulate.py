"""`cuckoo simulate`: many games between bots."""

import json
from functools import partial
from typing import Annotated

import typer

from cuckoo.bots import NAMES, Shelf
from cuckoo.cli import complain, lab
from cuckoo.cli.options import DEFAULT_DATA, DataFolder, with_rules
from cuckoo.engine.errors import CuckooError
from cuckoo.engine.rules import Rules
from cuckoo.text import words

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
    plot: lab.PlotFile = None,
    as_json: lab.AsJson = False,
    data: DataFolder = DEFAULT_DATA,
) -> None:
    """Play many games between bots. Ctrl-C stops early, with the results so far."""
    lab.check_ready(plot)
    count = _count(rules, games, rounds)
    from rich.console import Console

    from cuckoo.lab import report, simulator

    seats = bots.replace(",", " ").split()
    batches = simulator.running(seats, rules, count, seed=seed, threads=threads, shelf=Shelf(data))
    say = words("simulator")
    with lab.progress_bars() as progress:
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
    lab.draw(partial(report.plot, results), plot)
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
