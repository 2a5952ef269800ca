"""Any bots, joined into one compiled function that plays each by its number."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, TypeAlias

import numpy as np

from cuckoo.bots import BOTS, Bot, Shelf, shipped_shelf
from cuckoo.bots.certainty import may_decide_the_game, mind_the_game
from cuckoo.engine.errors import check_type
from cuckoo.engine.kernel.state import Move, Private, Public
from cuckoo.engine.rules import Rules
from cuckoo.lab.compiled import ROUND, SCORE, compiled, spliced, uniform

Lineup: TypeAlias = Callable[[int, Rules, Public, Private, Any, Any], Move]
"""From a bot's number, the rules, what its seat knows, an `rng` and a playbook tree, to a move."""


def playbook_tree(names: Iterable[str], rules: Rules, players: int, shelf: Shelf | None) -> Any:
    """The `tree` that these built-in bots need."""
    if shelf is not None:
        check_type("the shelf", shelf, Shelf)
    needed = any(BOTS[name].needs_playbook for name in names)
    tree = (shelf or shipped_shelf()).playbook(rules, players).tree if needed else []
    return np.asarray(tree, np.int32)


def line_up(bots: Sequence[Bot]) -> Lineup:
    """Bots count from 0. They are chained, as a call through a list could not be inlined."""
    first = _alone(bots[0])
    if len(bots) == 1:
        return first
    others = line_up(bots[1:])

    @spliced
    def decide(bot: int, rules: Rules, public: Public, mine: Private, rng: Any, tree: Any) -> Move:
        if bot == 0:
            return first(bot, rules, public, mine, rng, tree)
        return others(bot - 1, rules, public, mine, rng, tree)

    return decide


def _alone(bot: Bot) -> Lineup:
    move_of, uses_luck = bot.decide, bot.uses_luck

    def with_tree(_: int, rules: Rules, public: Public, mine: Private, rng: Any, tree: Any) -> Move:
        return move_of(rules, public, mine, uniform(rng) if uses_luck else 0.0, tree)

    def unaided(_: int, rules: Rules, public: Public, mine: Private, rng: Any, tree: Any) -> Move:
        return move_of(rules, public, mine, uniform(rng) if uses_luck else 0.0)

    return spliced(with_tree if bot.needs_playbook else unaided)


decide = line_up([*BOTS.values()])
"""Plays the built-in bots, numbered as in `NAMES`."""

_MINDFUL = sum(bot.minds_the_game << number for number, bot in enumerate(BOTS.values()))
_mind_the_game = spliced(mind_the_game)


@spliced
def move_in_game(bot: int, rules: Rules, score: Any, round: Any, tree: Any) -> Move:
    """A built-in bot's move, as `bots.choose` makes it: with an eye on the lives."""
    public, mine = round.public, round.private[round.public.turn]
    move = decide(bot, rules, public, mine, round.rng, tree)
    if _MINDFUL >> bot & 1 and may_decide_the_game(rules, score, public, mine):
        return _mind(rules, score, public, mine, move, np.zeros(1, ROUND), np.zeros(1, SCORE))
    return move


@compiled
def _mind(
    rules: Rules, score: Any, public: Public, mine: Private, wish: Move, rounds: Any, scores: Any
) -> Move:
    """Seldom called, so kept out of line. A zeroed round takes its cards as they lie."""
    return _mind_the_game(rules, score, public, mine, wish, rounds[0], scores[0])
