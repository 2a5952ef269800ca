"""How long a review takes, in processor time: the figures in docs/coach.md.

python -m bench.reviews

Each is timed in a fresh process, so it includes reading the playbook and finds nothing remembered.
"""

from concurrent.futures import ProcessPoolExecutor
from random import Random
from time import process_time

from cuckoo import Game, Record, Rules, preset
from cuckoo.bots import Shelf, choose
from cuckoo.bots.review import reports

TABLES = [
    ("6 players", 6, preset(), 1),
    ("6 players, ten games", 6, preset(), 10),
    ("6 players, with no playbook", 6, preset(kings="stop", jacks="block"), 1),
    ("6 players, 150 rounds", 6, preset(endless=True), 1),
    ("12 players", 12, preset(), 1),
    ("26 players", 26, preset(), 1),
]


def played(players: int, rules: Rules, seed: int) -> Record:
    game, rng = Game([""] * players, rules, seed=seed), Random(seed)
    while not game.over and game.rounds < 150:
        game.deal()
        while (seat := game.turn) is not None:
            game.play(choose(("steady", "tips")[seat % 2], game.view(seat), rng))
    return Record.of(game)


def timed(records: list[Record], seats: range) -> str:
    began, shelf = process_time(), Shelf()
    judged = [each.decisions for record in records for each in reports(record, shelf, seats)]
    return f"{sum(map(len, judged)):4} decisions in {process_time() - began:5.2f} s"


def main() -> None:
    with ProcessPoolExecutor(1, max_tasks_per_child=1) as pool:
        for name, players, rules, games in TABLES:
            records = [played(players, rules, seed) for seed in range(games)]
            one, every = (pool.submit(timed, records, range(n)).result() for n in (1, players))
            print(f"{name:28} one seat: {one}; every seat: {every}", flush=True)


if __name__ == "__main__":
    main()
