"""How the bots rank: one of each against a table of the next, under every preset and setting.

python -m bench strength [PRESET...]

A lone seat's 95% interval is compared with a fair share. The exit status is 1 if `steady` fails to
beat `tips` anywhere, or if `expert` is shown to do worse than `steady`. A preset that is named
is played a million times, and there `expert` must be shown to do better.
"""

import sys

from cuckoo import PRESETS, Rules, preset
from cuckoo.bots import Shelf
from cuckoo.engine.kernel.deck import round_rules
from cuckoo.engine.rules import SETTINGS, most_players
from cuckoo.lab.simulator import simulate

GAMES, MANY_GAMES = 100_000, 1_000_000
# Who sits alone, against whom, and the verdicts that are as they should be.
MATCHES = [
    ("steady", "tips", "+"),
    ("tips", "steady", "-"),
    ("expert", "steady", "+="),
    ("steady", "expert", "-="),
    ("expert", "tips", "+"),
]


def judge(alone: str, table: str, rules: Rules, players: int, games: int) -> tuple[float, str]:
    """The lone seat's share, and whether it is above, below or not told apart from a fair one."""
    results = simulate([alone] + [table] * (players - 1), rules, games, seed=1)
    share, fair = results.wins[0], (1 - results.unwon) / players
    return share.mean, "+" if share.low > fair else "-" if share.high < fair else "="


def tables() -> list[tuple[str, Rules, int]]:
    tables = []
    for name, (rules, (least, most)) in PRESETS.items():
        sizes = {2, least, min(6, most), min(12, most), most}
        tables += [(name, rules, players) for players in sorted(sizes)]
    for name, setting in SETTINGS.items():
        for value in setting.values:
            rules, label = preset(**{name: value}), f"{name} {value}".lower()
            if round_rules(rules) != round_rules(preset()):  # It changes how to play.
                tables += [(label, rules, size) for size in (2, 6, min(16, most_players(rules)))]
    return tables


def main(names: list[str]) -> bool:
    chosen = [(name, preset(name), players) for name in names for players in (2, 4, 6, 8)]
    headings = [f"{alone} v {table}".rjust(17) for alone, table, _ in MATCHES]
    print(f"{'rules':27} seats   fair", *headings, sep="")
    surprises = 0
    for name, rules, players in chosen or tables():
        print(f"{name:27} {players:5} {1 / players:6.1%}", end="")
        for alone, table, expected in MATCHES:
            if "expert" not in (alone, table) or Shelf().covers(rules, players):
                share, verdict = judge(
                    alone, table, rules, players, MANY_GAMES if chosen else GAMES
                )
                wanted = expected[0] if chosen else expected
                surprises += verdict not in wanted
                print(f"{share:14.2%} {verdict}{' ' if verdict in wanted else '!'}", end="")
        print(flush=True)
    print(f"{surprises} results, marked !, are not as they should be")
    return surprises > 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
