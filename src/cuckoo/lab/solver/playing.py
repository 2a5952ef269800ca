"""Compiled rounds in which everyone follows one tree. The kernel is driven as a black box."""

from collections.abc import Callable
from statistics import fmean
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from cuckoo.bots.expert import KEEP, count_choices, expert, find_leaf, move_for, roll
from cuckoo.bots.questions import Question, answer, answers_back
from cuckoo.engine.kernel.deck import any_of, deck_of, has_any
from cuckoo.engine.kernel.groups import size
from cuckoo.engine.kernel.hands import is_fixed
from cuckoo.engine.kernel.packs import Step
from cuckoo.engine.kernel.showdown import cost, show_down
from cuckoo.engine.kernel.trading import deal, is_trading, play
from cuckoo.engine.rules import MAX_PLAYERS, Rules
from cuckoo.lab.compiled import below, borrowed, compiled, inlined, new_round, uniform

Array: TypeAlias = NDArray[Any]
Progress: TypeAlias = Callable[[float], None]
"""Told each share of the work as it is done. The shares add up to 1."""

QUESTIONS, _PLAIN_QUESTIONS = len(Question), Question.ASIDE_BEFORE.value
SAMPLE = np.dtype(
    [("answers", "u1", QUESTIONS), ("weight", "f4"), ("noise", "f4"), ("losses", "f4", 3)],
    align=True,
)
"""One decision: the answer to every question, and the lives that each choice went on to lose.
`noise` is the square of the weight, from which a sum knows how many samples it is worth."""

# People stray from the solution, so some sampled moves do too. What follows such a move weighs
# little: it fills the situations that nothing else reaches, and barely shifts the others.
STRAYS_PER_ROUND = 0.6
STRAY_WEIGHT = 0.03
UNFINISHED = -99.0

_STRIKES = any_of(Step.STRIKE)
_LIFE_CHANCES = 0.0, 0.5, 1.0
"""A deal that the solver learns from has one of these as each player's chance of a last life."""


@inlined
def lives_matter(rules: Rules) -> bool:
    return has_any(rules, _STRIKES)


def first_lives(rules: Rules, players: int) -> int:
    """Who is on their last life in a game's first round, which is the one that is measured."""
    return (
        (1 << players) - 1 if lives_matter(rules) and rules.lives == 1 and not rules.endless else 0
    )


def any_lives(rules: Rules, players: int) -> dict[int, float]:
    """Each group that may be on their last life, and how often the solver learns from it."""
    if not lives_matter(rules):
        return {0: 1.0}
    return {
        group: fmean(p ** size(group) * (1 - p) ** (players - size(group)) for p in _LIFE_CHANCES)
        for group in range(1 << players)
    }


def spite_for(rules: Rules, players: int) -> float:
    """How much of a life the solver gives for each that the whole table loses.

    With ordinary cards that total hardly depends on the moves. Where cards answer back it does,
    and a game is won by losing fewer lives than the average. At a small table the full share would
    cost a player too many lives of their own to be good advice.
    """
    return 1 / max(4, players) if answers_back(rules) else 0.0


@inlined
def burden(rules: Rules, round: Any, position: int, spite: float) -> float:
    charges = size(round.public.struck) + size(round.beaten)
    return cost(rules, round, position) - spite * (charges - 1)


@inlined
def pick_lives(round: Any, players: int) -> None:
    chance, round.public.on_last_life = _LIFE_CHANCES[below(round.rng, len(_LIFE_CHANCES))], 0
    for position in range(players):
        round.public.on_last_life |= (uniform(round.rng) < chance) << position


def new_rounds(rules: Rules, count: int, seed: int, stream: int) -> Array:
    """A seeded round to play in, followed by room for `count - 1` copies of it."""
    round = new_round(rules, seed, stream)
    round["public"]["on_last_life"] = first_lives(rules, MAX_PLAYERS)
    return np.array([round] * count)


@inlined
def count_questions(rules: Rules) -> int:
    """The rest have only one answer under these rules."""
    return QUESTIONS if answers_back(rules) else _PLAIN_QUESTIONS


@inlined
def has_choice(rules: Rules, round: Any) -> bool:
    return not is_fixed(rules, round.hands[round.public.turn])


@inlined
def leaf_for(rules: Rules, round: Any, tree: Any) -> int:
    return find_leaf(rules, round.public, round.private[round.public.turn], tree)


@inlined
def note_answers(rules: Rules, round: Any, answers: Array) -> None:
    mine = round.private[round.public.turn]
    for question in range(1, count_questions(rules)):
        answers[question] = answer(question, rules, round.public, mine)


@inlined
def play_until(rules: Rules, round: Any, tree: Any, position: int) -> None:
    public = round.public
    while public.turn < position:
        mine = round.private[public.turn]
        play(rules, round, expert(rules, public, mine, uniform(round.rng), tree))


@inlined
def play_out(rules: Rules, round: Any, tree: Array) -> None:
    play_until(rules, round, tree, round.public.players)
    show_down(rules, round)


@inlined
def try_choice(rules: Rules, round: Any, tree: Array, choice: int) -> None:
    play(rules, round, move_for(round.public, choice))
    play_out(rules, round, tree)


@compiled
def add_losses(rules: Rules, rounds: Array, tree: Array, deals: int, losses: Array) -> None:
    """Add up the lives lost by each position."""
    round, tree = rounds[0], borrowed(tree)
    for _ in range(deals):
        deal(rules, round, len(losses))
        play_out(rules, round, tree)
        for position in range(len(losses)):
            losses[position] += cost(rules, round, position)


@compiled
def survey(
    rules: Rules,
    players: int,
    rounds: Array,
    tree: Array,
    mixes_lives: bool,
    spite: float,
    samples: Array,
) -> int:
    """Fill `samples` with decisions, every choice tried on the same cards. Returns how many.

    Under `kings: cancel` a crowded table may never get a turn, so the deals are limited too.
    """
    round, trial, choices = rounds[0], rounds[1], count_choices(rules)
    count, tree, samples = 0, borrowed(tree), borrowed(samples)
    for _ in range(len(samples)):
        if count + players > len(samples):
            break
        round.stacked = 0
        if mixes_lives and lives_matter(rules):
            pick_lives(round, players)
        deal(rules, round, players)
        stack_the_draw(rules, round)
        weight, unfinished = 1.0, count
        while is_trading(round.public):
            position, taken = round.public.turn, KEEP
            if has_choice(rules, round):
                sample = samples[count]
                count += 1
                note_answers(rules, round, sample.answers)
                sample.weight, sample.noise = weight, weight * weight
                usual = taken = roll(tree[leaf_for(rules, round, tree)], uniform(round.rng))
                if uniform(round.rng) * players < STRAYS_PER_ROUND:
                    taken = below(round.rng, choices)
                for choice in range(choices):
                    sample.losses[choice] = UNFINISHED
                    if choice != taken or choice != usual:
                        rounds[1] = round
                        try_choice(rules, trial, tree, choice)
                        round.rng.state = trial.rng.state
                        sample.losses[choice] = burden(rules, trial, position, spite)
                        if choice == usual:  # This is how the round would have ended.
                            finish(rules, trial, spite, samples[unfinished:count])
                            weight, unfinished = STRAY_WEIGHT, count
            play(rules, round, move_for(round.public, taken))
        show_down(rules, round)
        finish(rules, round, spite, samples[unfinished:count])
    return count


@inlined
def finish(rules: Rules, round: Any, spite: float, samples: Array) -> None:
    """The choices that were really taken need no trial of their own: this round is theirs."""
    for index in range(len(samples)):
        sample = samples[index]
        for choice in range(3):
            if sample.losses[choice] == UNFINISHED:
                position = sample.answers[Question.TURN.value]
                sample.losses[choice] = burden(rules, round, position, spite)


@inlined
def stack_the_draw(rules: Rules, round: Any) -> None:
    """Settle the top of the stock, so that every choice meets the same draw."""
    deck, round.stacked = round.deck, round.used + rules.hand
    for top in range(round.used, round.stacked):
        other = top + below(round.rng, deck_of(rules).size - top)
        deck[top], deck[other] = deck[other], deck[top]
