"""The simulator's speed: against a bare loop, on two threads, and under every setting and bot.

python -m bench simulator [bare] [own] [packs] [threads] [settings]

With no part named, all five run. Each figure is the best of several turns, taken in
rotation so that a busy machine slows all alike.
"""

import sys
import time
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

import numpy as np

from bench.yardsticks import baseline
from cuckoo import PRESETS, Rules, preset
from cuckoo.bots import BOTS, shipped_shelf
from cuckoo.engine.rules import SETTINGS, PackName
from cuckoo.lab.compiled import new_round
from cuckoo.lab.simulator import running, simulate

EXAMPLE = Path(__file__).parents[1] / "examples/strategy.py"
TIPS = ["tips"] * 6
Job = Callable[[], int]
"""Plays, and returns how many rounds it played."""


def race(jobs: dict[str, Job], turns: int, clock: Callable[[], float]) -> dict[str, float]:
    """Millions of rounds a second."""
    best = dict.fromkeys(jobs, 0.0)
    for _ in range(turns):
        for name, job in jobs.items():
            began = clock()
            rounds = job()
            best[name] = max(best[name], rounds / (clock() - began) / 1e6)
    return best


def games(bots: Sequence[str], rules: Rules, count: int, threads: int = 1) -> Job:
    return lambda: simulate(bots, rules, count, seed=1, threads=threads).rounds


def can_play(bot: str, rules: Rules, players: int) -> bool:
    return not BOTS[bot].needs_playbook or shipped_shelf().covers(rules, players)


def at_two_sizes() -> None:
    for count in (100_000, 1_000_000):
        against_the_baseline(count)


def against_the_baseline(count: int) -> None:
    rng, wins = new_round(preset(), seed=1).rng, np.zeros(baseline.SEATS, np.int64)
    jobs = {
        "bare loop": partial(baseline.play_games, rng, count, wins),
        "simulator": games(TIPS, preset(), count),
    }
    lengths = {name: job() / count for name, job in jobs.items()}
    speeds = race(jobs, 9, time.process_time)
    print(f"{count:,} games of six tips, default rules, one thread, CPU time")
    for name, speed in speeds.items():
        print(f"  {name:10} {speed:5.1f} M rounds/s, {lengths[name]:.2f} rounds a game")
    print(f"  ratio {speeds['simulator'] / speeds['bare loop']:.3f} (target: at least 0.3)")


def your_own_bot(count: int = 200_000) -> None:
    """The clock starts after the compiling, which each run repeats."""
    speeds = dict.fromkeys(["tips", "steady", "expert", f"{EXAMPLE}:play"], 0.0)
    for _ in range(5):
        for bot in speeds:
            batches = running([bot] * 6, preset(), count, seed=1, threads=1)
            first, began = next(batches), time.process_time()
            *_, last = batches
            speed = (last.rounds - first.rounds) / (time.process_time() - began) / 1e6
            speeds[bot] = max(speeds[bot], speed)
    *built_in, (_, own) = speeds.items()
    print(f"Six of your own bot, one thread, CPU time: {own:.1f} M rounds/s")
    for bot, speed in built_in:
        print(f"  ratio to {bot:7} {own / speed:.2f} (target: at least a third)")


def each_pack(count: int = 200_000) -> None:
    print("Each pack against the standard one, with its preset's lives: six bots, CPU time")
    packs = [name for name, each in PRESETS.items() if each.rules.pack != PackName.STANDARD]
    for bot in BOTS:
        ratios = []
        for name in packs:
            both = preset(name), preset(name, pack="standard")
            jobs = {each.pack.name: games([bot] * 6, each, count) for each in both}
            own, standard = race(jobs, 5, time.process_time).values()
            ratios.append(f"{name} {own / standard:.2f}")
        print(f"  {bot:7} {', '.join(ratios)} (target: at least 0.5)")


def on_two_threads(count: int = 1_000_000) -> None:
    jobs = {str(threads): games(TIPS, preset(), count, threads) for threads in (1, 2)}
    one, two = race(jobs, 7, time.perf_counter).values()
    print("Threads, wall clock (needs two idle cores)")
    print(f"  one {one:.1f}, two {two:.1f} M rounds/s: ratio {two / one:.2f} (target: 1.8)")


def every_setting_and_bot(count: int = 40_000) -> None:
    jobs = {"default": games(TIPS, preset(), count)}
    for name, setting in SETTINGS.items():
        values = setting.values
        for value in (values[0], values[-1]) if isinstance(values, range) else values:
            rules = preset(**{name: value})
            if rules != preset():
                enough = count * 15 if rules.endless else count * 3 // rules.lives
                jobs[f"{name} {value}".lower()] = games(TIPS, rules, enough)
    for name, (rules, _) in PRESETS.items():
        for bot in BOTS:
            if can_play(bot, rules, 6):
                jobs[f"{name}, {bot}"] = games([bot] * 6, rules, count * 3 // rules.lives)
    for players in (2, 12, 26):
        for bot in BOTS:
            if can_play(bot, preset(), players):
                enough = count * 36 // players**2
                jobs[f"{players} players, {bot}"] = games([bot] * players, preset(), enough)
    speeds = race(jobs, 3, time.process_time)
    print("Every setting and bot (six tips unless named), one thread, CPU time")
    for name, speed in speeds.items():
        print(f"  {name:26} {speed:5.1f} M rounds/s  {speed / speeds['default']:.2f} of default")


PARTS = {
    "bare": at_two_sizes,
    "own": your_own_bot,
    "packs": each_pack,
    "threads": on_two_threads,
    "settings": every_setting_and_bot,
}

if __name__ == "__main__":
    for part in sys.argv[1:] or PARTS:
        PARTS[part]()
