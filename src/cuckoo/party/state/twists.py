"""The rules of a Cup's games: the table's own, made short, and then each with a twist."""

from collections.abc import Iterator
from itertools import cycle
from random import Random

from cuckoo.engine.rules import (
    FinalTie,
    Rules,
    Until,
    Value,
    as_played,
    idle_settings,
    most_players,
    read_rules,
)
from cuckoo.party.state import pacing

TWISTS: dict[str, tuple[str, Value]] = {
    "two_cards": ("hand", 2),
    "both_ways": ("both_ways", True),
    "costly_ace": ("ace_cost", 2),
    "clock": ("clock", 5),
    "cucco": ("pack", "cucco"),
    "gnav": ("pack", "gnav"),
    "kille": ("pack", "kille"),
    "ordinary_cards": ("pack", "standard"),
    "pairs_are_safe": ("ties", "safe"),
    "kings_stop": ("kings", "stop"),
    "queens_deflect": ("queens", "deflect"),
    "queens_skip": ("queens", "skip"),
    "fatal_king": ("drawn_king", "loses"),
    "announce": ("announce", True),
}
"""Each changes one setting. Their names are stored."""

_BOLDEST = "two_cards", "both_ways", "costly_ace", "clock"
_EVENING, _LONGEST_GAME = 19 * 60, 7 * 60
_MOST_GAMES = 14


def short(rules: Rules, players: int) -> Rules:
    """Nobody sits out, and at a crowded table there are fewer lives, or no time for a twist."""
    rules = rules._replace(endless=False, until=Until.FIRST_OUT)
    while rules.lives > 2 and pacing.seconds(rules, players) > _LONGEST_GAME:
        rules = rules._replace(lives=rules.lives - 1)
    return rules


def twisted(rules: Rules, twist: str | None, players: int) -> Rules:
    """With one life a game is one round, which is over before its twist has been seen."""
    rules = rules._replace(lives=3 if rules.lives == 1 else rules.lives)
    return short(as_played(read_rules(dict([TWISTS[twist]]), rules)) if twist else rules, players)


def final(rules: Rules) -> Rules:
    """Somebody has to win it."""
    return rules._replace(
        lives=3, endless=False, until=Until.LAST_STANDING, final_tie=FinalTie.REPLAY
    )


def fits(rules: Rules, twist: str, players: int) -> bool:
    """Whether it changes the game, and still seats everybody."""
    changed = twisted(rules, twist, players)
    setting, plain = TWISTS[twist][0], twisted(rules, None, players)
    is_new = getattr(changed, setting) != getattr(plain, setting)
    return is_new and setting not in idle_settings(changed) and players <= most_players(changed)


def shuffled(rng: Random) -> list[str]:
    """Even a short Cup gets a pack and the boldest twists, and packs are kept apart."""
    packs = [name for name, (setting, _) in TWISTS.items() if setting == "pack"]
    others = [name for name in TWISTS if name not in (*packs, *_BOLDEST)]
    packs, others = rng.sample(packs, len(packs)), rng.sample(others, len(others))
    order = rng.sample(_BOLDEST, len(_BOLDEST)) + others
    for place, pack in enumerate(sorted(packs, key="ordinary_cards".__eq__)):
        order.insert(1 + 4 * place, pack)
    return order


def count_games(rules: Rules, order: list[str], players: int, turn: float) -> int:
    """So many before the final make an evening, if a turn takes `turn` seconds."""

    def games() -> Iterator[Rules]:
        yield short(rules, players)
        for twist in cycle([it for it in order if fits(rules, it, players)]):
            yield twisted(rules, twist, players)

    left = _EVENING - pacing.seconds(final(rules), 2, turn)
    for count, game in zip(range(_MOST_GAMES), games(), strict=False):
        length = pacing.seconds(game, players, turn) + pacing.BETWEEN_CUP_GAMES
        if count > 1 and left < length / 2:
            return count
        left -= length
    return _MOST_GAMES
