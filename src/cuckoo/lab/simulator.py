"""Whole games between bots, on any number of threads.

Games are played in batches. A batch's size and cards depend on its number and the seed alone, and
tallies are added in batch order, so the threads have no say in the result.
"""

import os
import secrets
from collections import deque
from collections.abc import Iterator, Mapping, Sequence, Sized
from itertools import islice
from multiprocessing.pool import AsyncResult, ThreadPool
from time import perf_counter
from typing import Any

import numpy as np

from cuckoo.bots import NAMES, Shelf
from cuckoo.engine.errors import check_type, pick
from cuckoo.engine.rules import PRESETS, Rules, check_players, checked
from cuckoo.engine.setup import SYSTEM, read_dealer, read_lives
from cuckoo.lab.batch import Batch, Setup
from cuckoo.lab.checks import check_number, check_seed
from cuckoo.lab.compiled import without_host
from cuckoo.lab.lineup import playbook_tree
from cuckoo.lab.own_bots import PATIENCE, NoMoveError, OwnBot, Play, is_own
from cuckoo.lab.results import TALLY, Results

MOST_GAMES = 10**12
MOST_THREADS = 256

_BATCH_WORK = 2**22  # About a twentieth of a second. Handing a batch over takes a thousandth.
_GLANCE = 0.25  # Seconds between looks at a batch. On Windows, Ctrl-C cannot break into a wait.


def simulate(
    bots: Sequence[str | Play],
    rules: Rules = PRESETS["cuckoo"].rules,
    games: int = 100_000,
    **how: Any,
) -> Results:
    """Play `games` games, or that many rounds of an endless one. `running` explains the rest."""
    return deque(running(bots, rules, games, **how), maxlen=1).pop()


def running(
    bots: Sequence[str | Play],
    rules: Rules,
    games: int,
    *,
    dealer: int | None = None,
    lives: Sequence[int] | None = None,
    seed: int | None = None,
    threads: int | None = None,
    shelf: Shelf | None = None,
) -> Iterator[Results]:
    """The results so far, after each batch. `shelf` has the expert's playbooks.

    A bot is a built-in one's name, your own function, or its `FILE:FUNCTION`. Each game starts with
    these `lives`, by seat, and with this `dealer`, or else with each living seat in turn.
    """
    rules = checked(rules)
    check_type("the bots", bots, Sized, "a list, with one for each seat")
    check_players(rules, len(bots))
    lives = read_lives([rules.lives] * len(bots) if lives is None else lives, len(bots))
    dealer = dealer if dealer is None else read_dealer(dealer, lives, SYSTEM)
    seed = secrets.randbits(32) if seed is None else seed
    threads = min(os.cpu_count() or 1, MOST_THREADS) if threads is None else threads
    check_number("rounds" if rules.endless else "games", games, 1, MOST_GAMES)
    check_seed(seed)
    check_number("threads", threads, 1, MOST_THREADS)
    built_in = {seat: pick("bot", bot, NAMES) for seat, bot in enumerate(bots) if not is_own(bot)}  # type: ignore[arg-type]
    tree = playbook_tree(built_in.values(), rules, len(lives) - lives.count(0), shelf)
    compiled = {bot: OwnBot(bot) for bot in dict.fromkeys(filter(is_own, bots))}
    own = {seat: compiled[bot] for seat, bot in enumerate(bots) if is_own(bot)}
    seats = range(len(bots))
    names = tuple(own[seat].name if seat in own else built_in[seat] for seat in seats)
    numbers = [own[seat].address if seat in own else NAMES.index(names[seat]) for seat in seats]
    dealers = _dealers(rules, lives, dealer)
    setup = Setup(without_host(rules), np.array(numbers), tree, np.array(dealers), np.array(lives))

    Batch(setup, seed, 0, 0).play()  # Compiles, before the clock starts.
    largest = _BATCH_WORK // len(bots) // (1 if rules.endless else sum(lives))
    batches = (Batch(setup, seed, *span) for span in _spans(games, largest, gently=bool(own)))
    began, total = perf_counter(), np.zeros(1, TALLY).view(np.float64)
    for batch in _played(batches, threads, own):
        total = total + batch.tally.view(np.float64)
        seconds, tally = perf_counter() - began, total.view(TALLY)[0]
        yield Results(rules, names, seed, seconds, tally, dealer, tuple(lives))


def _dealers(rules: Rules, lives: list[int], dealer: int | None) -> list[int]:
    """Who deals first, game after game. In an endless one each round counts as a game."""
    living = [seat for seat, count in enumerate(lives) if count]
    if dealer is None:
        return living
    return sorted(living, key=lambda seat: seat < dealer) if rules.endless else [dealer]


def _spans(games: int, largest: int, gently: bool) -> Iterator[tuple[int, int]]:
    """Each batch's first game and size. Your own bot may be slow, so its batches start small."""
    first = 0
    while first < games:
        count = min(1 + first // 4 if gently else largest, largest, games - first)
        yield first, count
        first += count


def _played(batches: Iterator[Batch], threads: int, own: Mapping[int, OwnBot]) -> Iterator[Batch]:
    """The batches in order, each once it is played. `own` has your own bots, by seat."""

    def play(batch: Batch) -> None:
        try:
            batch.play()
        except NoMoveError as error:
            raise own[batch.mover].blame(batch.shown, *error.args) from None

    # Nothing can stop a thread in a bot's endless loop. Unlike an executor, this pool leaves it.
    with ThreadPool(threads) as pool:
        jobs = ((batch, pool.apply_async(play, [batch])) for batch in batches)
        started = deque(islice(jobs, 3 * threads))
        while started:
            batch, job = started.popleft()
            _wait(batch, job, own)
            started.extend(islice(jobs, 1))
            yield batch


def _wait(batch: Batch, job: AsyncResult[None], own: Mapping[int, OwnBot]) -> None:
    """Until a batch is played, or is stuck at one question to a bot: each has fresh luck."""
    luck, stuck = None, 0.0
    while not job.ready():
        before, luck = luck, batch.shown["luck"].item()
        stuck = stuck + _GLANCE if luck == before else 0.0
        if own and stuck >= PATIENCE:
            raise own[batch.mover].blame_silence(batch.shown)
        job.wait(_GLANCE)
    job.get()
