"""The coach's figures against a compiled Markov chain, which shares only the kernel with it.

python -m bench hints 6 200                    200 hints at six players, among experts
python -m bench hints 5 120 kings=stop         the same where no playbook ships, so one is solved
python -m bench hints 26 120 pack=gnav steady  among steady bots, as the coach then supposes
"""

import sys
from itertools import islice
from random import Random
from time import process_time

import numpy as np

from cuckoo import Game
from cuckoo.bots import Shelf
from cuckoo.bots.coach.advice import has_choice, think, weigh
from cuckoo.bots.expert import CERTAIN, choice_for, count_choices, expert, find_leaf, move_for, odds
from cuckoo.bots.playbook import Playbook
from cuckoo.bots.questions import answers_back
from cuckoo.bots.steady import steady
from cuckoo.engine.cards import read_cards
from cuckoo.engine.kernel.deck import deck_of, pack_of
from cuckoo.engine.kernel.hands import is_fixed
from cuckoo.engine.kernel.showdown import cost, show_down
from cuckoo.engine.kernel.state import NOBODY
from cuckoo.engine.kernel.trading import deal, is_trading, play
from cuckoo.engine.rules import Rules, read_rules
from cuckoo.lab.compiled import below, borrowed, compiled, flattened, inlined, uniform
from cuckoo.lab.solver import find_strategy
from cuckoo.lab.solver.estimate import _seen_cards
from cuckoo.lab.solver.playing import new_rounds

HANDS = 1_000_000  # Dealt for each true figure, but never in fewer deals than these:
FEWEST_DEALS = 40_000


@inlined
def _move(rules, public, mine, luck, tree):
    return (
        expert(rules, public, mine, luck, tree) if len(tree) else steady(rules, public, mine, luck)
    )


@inlined
def _likelihood(rules, round, then, tree):
    """The chance that this deck leads to the table as it was `then`."""
    public, likelihood = round.public, 1.0
    deal(rules, round, then.players)
    while public.turn < then.turn and likelihood > 0:
        mover, mine = public.turn, round.private[public.turn]
        if len(tree) and not is_fixed(rules, mine.hand):
            leaf = tree[find_leaf(rules, public, mine, tree)]
            likelihood *= odds(leaf, choice_for(then.moves[mover])) / CERTAIN
        else:
            likelihood *= steady(rules, public, mine, 0.0) == then.moves[mover]
        play(rules, round, move_for(public, choice_for(then.moves[mover])))
        likelihood *= public.partners[mover] == then.partners[mover]
    for position in range(then.players):
        likelihood *= public.face_up[position] == then.face_up[position]
        likelihood *= public.moves[position] == then.moves[position]
    return likelihood


@inlined
def _may_trade(seen, pairs):
    """No place is in both pairs, so that trading again undoes it."""
    first = 1 << pairs[0] | 1 << pairs[1]
    second = 0 if pairs[2] == NOBODY else 1 << pairs[2] | 1 << pairs[3]
    return not (first | second) & seen and not first & second


@inlined
def _trade(deck, pairs):
    one, other, two, another = pairs
    deck[one], deck[other] = deck[other], deck[one]
    if two != NOBODY:
        deck[two], deck[another] = deck[another], deck[two]


@compiled
def _play_out(rules, players, rounds, tree, choices, losses):
    """The chain starts from the real deck, so it needs no time to settle."""
    round, trial, then, tree = rounds[0], rounds[1], rounds[2].public, borrowed(tree)
    deck, dealt, size = round.deck, players * rules.hand, deck_of(rules).size
    round.stacked = dealt
    deal(rules, round, players)
    for choice in choices:
        play(rules, round, move_for(round.public, choice))
    rounds[2], seen = round, _seen_cards(round)
    likelihood = _likelihood(rules, round, then, tree)
    steps = max(FEWEST_DEALS, HANDS // dealt)
    for _ in range(steps):
        for one in range(dealt):
            # Both sides of a swap may have to change at once: only a Fool is kept for a Fool.
            for two in (NOBODY, np.int64(then.partners[one % players])):
                pairs = one, below(round.rng, size), two, below(round.rng, size)
                if _may_trade(seen, pairs):
                    _trade(deck, pairs)
                    proposed = _likelihood(rules, round, then, tree)
                    if proposed > likelihood * uniform(round.rng):
                        likelihood = proposed
                    else:
                        _trade(deck, pairs)
        _likelihood(rules, round, then, tree)
        for choice in range(len(losses)):
            rounds[1] = round
            public = trial.public
            play(rules, trial, move_for(public, choice))
            while is_trading(public):
                mine = trial.private[public.turn]
                play(rules, trial, _move(rules, public, mine, uniform(trial.rng), tree))
            show_down(rules, trial)
            losses[choice] += cost(rules, trial, then.turn) / steps
            round.rng.state = trial.rng.state


def some_lives(rules: Rules, players: int, rng: Random) -> list[int]:
    """Enough never to cap a loss, unless a last life bears on the round: then any mixture."""
    if not answers_back(rules):
        return [9] * players
    return rng.choices(rng.choice([[3], [1, 2, 3], [1, 1, 2], [1]]), k=players)


def decisions(rules: Rules, players: int, tree):
    """Decisions from many rounds, with the true loss of each choice. No tree is `steady`."""
    rng, playable = Random(1), np.asarray(tree, np.int32)
    while True:
        lives, choices = some_lives(rules, players, rng), []
        game = Game([""] * players, rules, lives=lives, seed=rng.getrandbits(32))
        game.deal()
        deck = read_cards(game.deck, pack_of(rules))
        while game.turn is not None:
            view = game.view(game.turn)
            if has_choice(view) and rng.random() * players < 6:
                rounds = new_rounds(rules, 3, rng.getrandbits(32), 0)
                rounds[0]["deck"][: len(deck)] = deck
                rounds[0]["public"]["on_last_life"] = view.public.on_last_life
                truth = np.zeros(count_choices(rules))
                _play_out(
                    flattened(rules), players, rounds, playable, np.array(choices, np.int64), truth
                )
                yield view, truth
            move = _move(rules, view.public, view.private, rng.random(), tree)
            choices.append(choice_for(move))
            game.play(move.name)


def coach(rules: Rules, players: int, hints: int, among_steady: bool) -> None:
    shelf, tree = Shelf(), []
    shipped = shelf.find(rules, players)
    if not among_steady:
        tree = (shipped or Playbook(rules, {players: find_strategy(rules, players)})).tree
    errors, costs, thought, seconds = [], [], [], []
    for view, truth in islice(decisions(rules, players, tree), hints):
        began = process_time()
        advice = weigh(view, shelf)
        seconds.append(process_time() - began)
        moves = list(advice.options)
        errors.append(max(abs(truth - list(advice.losses.values()))))
        costs.append(truth[moves.index(advice.best)] - truth.min())
        if not shipped:
            thought.append(truth[moves.index(think(view, shelf))] - truth.min())
    print(f"{players} players, {hints} hints")
    print(f"  over 3 points off: {sum(each > 0.03 for each in errors)}; worst {max(errors):.3f}")
    print(f"  the advice costs {np.mean(costs):.5f} lives a decision")
    if thought:
        print(f"  the expert's moves cost {np.mean(thought):.5f}")
    print(f"  a hint takes {np.mean(seconds) * 1000:.0f} ms, and at most {max(seconds) * 1000:.0f}")


if __name__ == "__main__":
    players, hints, *words = sys.argv[1:]
    rules = read_rules(dict(each.split("=") for each in words if each != "steady"))
    coach(rules, int(players), int(hints), "steady" in words)
