"""How long hints, reviews and commands take, alone or side by side with another checkout.

python -m bench waits [hints] [reviews] [commands] [lab] [--against CHECKOUT] [--runs N]

With no part named, all run but `lab`, which takes minutes. Each figure is processor time, in the
best of several fresh processes, so it includes reading the playbook and finds nothing remembered.
A command's includes starting Python. Both checkouts are given the same games, take turns, and run
in this Python. The exit status is 1 if this one is more than a tenth slower at anything.
"""

import argparse
import json
import os
import resource
import subprocess
import sys
from functools import partial
from pathlib import Path
from random import Random
from tempfile import mkdtemp

from bench.rig.load import data_folder
from cuckoo import Game, Record, preset
from cuckoo.bots import choose
from tests.servers import running_server
from tests.settings import PACKS

ROOT = Path(__file__).parents[1]
TOLERANCE = 1.1
MOST_ROUNDS = 150
NO_PLAYBOOK = {"kings": "stop", "jacks": "block"}


def records(folder, players, count=1, **settings):
    """The files of so many games. They name no other setting, as a checkout might not know it."""
    own, files = Path(mkdtemp(dir=folder)), []
    for seed in range(count):
        names = [f"P{seat}" for seat in range(players)]
        game, rng = Game(names, preset(**settings), seed=seed), Random(seed)
        while not game.over and game.rounds < MOST_ROUNDS:
            game.deal()
            while (seat := game.turn) is not None:
                game.play(choose(("steady", "tips")[seat % 2], game.view(seat), rng))
        files.append(file := own / f"{seed}.json")
        file.write_text(json.dumps(json.loads(Record.of(game).to_json()) | {"rules": settings}))
    return files


# A job is given its checkout's data folder, and returns its CPU-seconds.


def python(module, *arguments, typed=b""):
    command = [sys.executable, "-m", module, *map(str, arguments)]
    return subprocess.run(command, input=typed, stdout=subprocess.PIPE, check=True).stdout


def coach(work, files):
    return lambda data: float(python("bench.rig.coaching", work, *files))


def children_seconds():
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def command(line, *files, typed=b""):
    def job(data):
        began = children_seconds()
        python("cuckoo", *(word.format(data=data) for word in line.split()), *files, typed=typed)
        return children_seconds() - began

    return job


def start_serving(data):
    began = children_seconds()
    with running_server(data) as server:
        server.stop()
    return children_seconds() - began


# A part yields its jobs, each with its name.


def hints(games):
    for name, files in {
        "6 players": games(6),
        "6 players, with no playbook": games(6, **NO_PLAYBOOK),
        "6 players, two cards each": games(6, hand=2),
        "12 players": games(12),
        "18 players, two cards each": games(18, hand=2),
        "26 players": games(26),
        **{f"{n} players, {pack}": games(n, pack=pack) for n in (6, 26) for pack in PACKS},
    }.items():
        yield f"a hint, {name}", coach("hint", files)


def reviews(games):
    for name, (players, files) in {
        "6 players": (6, games(6)),
        "6 players, ten games": (6, games(6, 10)),
        "6 players, with no playbook": (6, games(6, **NO_PLAYBOOK)),
        f"6 players, {MOST_ROUNDS} rounds": (6, games(6, endless=True)),
        "12 players": (12, games(12)),
        "26 players": (26, games(26)),
        **{f"6 players, {pack}": (6, games(6, pack=pack)) for pack in PACKS},
    }.items():
        yield f"a review of one seat, {name}", coach(1, files)
        yield f"a review of every seat, {name}", coach(players, files)


def commands(games):
    yield "--help", command("--help")
    yield "serve, to start and stop", start_serving
    yield "tables", command("tables --data={data}")
    yield "backup", command("backup - --data={data}")
    for language in ("en", "fr"):
        yield f"rules, {language}", command(f"rules --preset cucu --language {language}")
    for players in (6, 26):
        line = f"advise 7 --seat 3 --players {players} --gave 9"
        yield f"advise, {players} players", command(line + " --data={data}")
    for rounds in (15, 150):
        line = "play Ada Bo --bots 4 --endless --seed 1 --data={data}"
        yield f"play, {rounds} rounds", command(line, typed=b"k\n" * 2 * rounds)
    files = games(6, 100)
    for line in ("replay", "replay --json", "replay --review"):
        for count in (1, 100):
            yield f"{line}, {count} saved", command(line + " --data={data}", *files[:count])


def lab(games):
    for count in (100_000, 1_000_000):
        line = f"simulate --bots expert,steady,tips,tips,tips,random --games {count}"
        yield f"simulate, {count:,} games", command(line + " --data={data}")
    for players in (3, 6, 12, 26):
        yield f"solve, {players} players", command(f"solve --players {players} --data={{data}}")


PARTS = {part.__name__: part for part in (hints, reviews, commands, lab)}


def race(job, checkouts, folder, runs):
    """Each checkout's best time. That leaves out any compiling, which only a first run does."""
    times = [[] for _ in checkouts]
    for _ in range(runs):
        for side, checkout in enumerate(checkouts):
            os.environ["PYTHONPATH"] = str(checkout / "src")
            times[side].append(job(folder / f"data-{side}"))
    return [min(each) for each in times]


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("parts", nargs="*", default=["hints", "reviews", "commands"])
    parser.add_argument("--against", type=Path)
    parser.add_argument("--runs", type=int, default=5)
    options = parser.parse_args()
    if unknown := set(options.parts) - set(PARTS):
        parser.error(f"there is no {', '.join(unknown)}; the parts are {', '.join(PARTS)}")
    if options.against and not (options.against / "src/cuckoo").is_dir():
        parser.error(f"{options.against} is not a checkout of Cuckoo")

    checkouts, slower = [ROOT, options.against] if options.against else [ROOT], 0
    print(f"{'CPU milliseconds':54}{'here':>9}" + f"{'there':>9}{'ratio':>7}" * bool(checkouts[1:]))
    with data_folder() as folder:
        # A checkout that cannot be written to would otherwise compile its Python at every start.
        os.environ["PYTHONPYCACHEPREFIX"] = str(folder / "bytecode")
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        for part in options.parts:
            for name, job in PARTS[part](partial(records, folder)):
                here, *others = race(job, checkouts, folder, options.runs)
                print(f"{name:54}{1000 * here:9.1f}", end="")
                for there in others:
                    slower += (is_slower := here > TOLERANCE * there)
                    print(f"{1000 * there:9.1f}{here / there:7.2f}{' !' * is_slower}", end="")
                print(flush=True)
    sys.exit(f"{slower}, marked !, are more than a tenth slower" if slower else 0)


if __name__ == "__main__":
    main()
