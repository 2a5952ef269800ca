"""What each move is worth to the player whose turn it is, under any rules."""

from math import inf
from typing import NamedTuple

from cuckoo.bots import certainty
from cuckoo.bots.coach import playouts, sampler
from cuckoo.bots.coach.figures import Figure, Figures
from cuckoo.bots.coach.habits import habits_of
from cuckoo.bots.coach.situation import situation
from cuckoo.bots.expert import choice_for, find_leaf, moves_at, odds
from cuckoo.bots.playbook import Playbook
from cuckoo.bots.questions import answers_back
from cuckoo.bots.score import score_of
from cuckoo.bots.shelf import Shelf
from cuckoo.engine.kernel.hands import is_fixed
from cuckoo.engine.kernel.showdown import most_cost
from cuckoo.engine.kernel.state import Move, Round, Score
from cuckoo.engine.rules import Rules
from cuckoo.engine.view import View

_NOISE = 0.009  # What chance alone may put between two figures.
_ROUGH = 0.013  # A standard error at which a figure is called an estimate.
_A_BOTS_EFFORT = 0.15  # It must be done within its pause.


class Option(NamedTuple):
    loss: float  # The lives that it loses in this round, on average.
    error: float  # The standard error of that, which is infinite if it was only looked up.
    prospects: int  # All that may come of it, in `certainty`'s bits.
    is_played: bool  # Whether the playbook ever makes it.
    gain: float | None  # The chance that it brings a higher hand, if that was sampled.
    struck: float = 0.0  # The chance that it ends in a strike.

    @property
    def fate(self) -> int:
        """1 if it is certain to win the game, -1 if it is certain to lose it, and otherwise 0."""
        return certainty.wins(self.prospects) - certainty.is_beaten(self.prospects)


class Advice(NamedTuple):
    options: dict[Move, Option]
    best: Move
    is_estimate: bool  # There is no playbook to say how the others play, or a figure is rough.
    covered: float | None  # The chance that another's hand is lower and counts, if it was sampled.

    @property
    def losses(self) -> dict[str, float]:
        return {move.name.lower(): option.loss for move, option in self.options.items()}


def has_choice(view: View) -> bool:
    return bool(view.moves) and not is_fixed(view.rules, view.private.hand)


def weigh(view: View, shelf: Shelf, effort: float = 1.0) -> Advice:
    """For a view that `has_choice`. `effort` scales the plain sampler's work."""
    played = _play_out(view, shelf, effort)
    return _advice(view, shelf.find(view.rules, view.public.players), played)


def has_figures(rules: Rules) -> bool:
    """Whether a playbook's figures may be quoted. Where cards answer back, each is an average over
    tables with other lives, strikes and undoings, and is true of none of them."""
    return not answers_back(rules)


def look_up(view: View, playbook: Playbook) -> Advice:
    """The playbook's own figures, which are quicker and rougher."""
    return _advice(view, playbook, None)


def think(view: View, shelf: Shelf) -> Move:
    """The expert's move where it has no playbook. It is worked out even for a fixed hand."""
    figures = _play_out(view, shelf, _A_BOTS_EFFORT).by_move
    return min(figures, key=lambda move: figures[move].loss) if has_choice(view) else Move.KEEP


def at_stake(view: View) -> int:
    """The most lives that the round can cost the seat."""
    assert view.seat is not None
    return min(most_cost(view.rules), view.lives[view.seat])


def _play_out(view: View, shelf: Shelf, effort: float) -> Figures:
    habits = habits_of(view.rules, shelf.nearest(view.rules, view.public.players))
    question = habits, situation(view, habits.kinds), at_stake(view)
    is_quick = playouts.is_understood(view)
    return playouts.play_out(*question) if is_quick else sampler.play_out(*question, effort)


def _advice(view: View, playbook: Playbook | None, played: Figures | None) -> Advice:
    options = {
        move: _option(view, playbook, played.by_move[move] if played else None, move)
        for move in moves_at(view.rules, view.public)
    }

    def worth(move: Move) -> tuple[float, ...]:
        """What is certain comes before what was sampled."""
        option = options[move]
        is_safe = not option.prospects & certainty.HURT
        is_free_chance = is_safe and option.prospects & certainty.WON != 0
        # Noise alone must not send a player into a refusal that everyone can see coming.
        is_futile = option.gain == 0 and move != Move.KEEP
        return option.fate, is_safe, is_free_chance, -option.loss - _NOISE * is_futile

    is_estimate = not playbook or any(each.error > _ROUGH for each in options.values())
    return Advice(options, max(options, key=worth), is_estimate, played.covered if played else None)


def _option(view: View, playbook: Playbook | None, figure: Figure | None, move: Move) -> Option:
    rules, public, mine, most = view.rules, view.public, view.private, at_stake(view)
    loss, error = (figure.loss, figure.error) if figure else (0.0, inf)
    is_played = False
    if playbook:
        leaf, choice = find_leaf(rules, public, mine, playbook.tree), choice_for(move)
        is_played = odds(playbook.tree[leaf], choice) > 0
        # Its figure has far more deals behind it, but lumps situations together. So it stands
        # only as far as the play-outs of this very situation bear it out.
        if has_figures(rules):
            looked_up = playbook.losses(public.players, leaf)[choice]
            loss = min(max(looked_up, loss - error), loss + error)

    doubts = certainty.OPEN_GAME
    doubts |= 0 if figure and figure.was_safe else certainty.SAFE
    doubts |= 0 if figure and figure.loss else certainty.HURT
    room = Round(), Score()
    prospects = certainty.prospects(rules, score_of(view), public, mine, move, doubts, *room)
    if not prospects & certainty.HURT:
        loss = error = 0.0
    elif not prospects & certainty.SAFE and most == 1:
        loss, error = 1.0, 0.0
    loss = round(min(float(most), max(0.0, loss)), 4)
    gain, struck = (figure.gain, figure.struck) if figure else (None, 0.0)
    return Option(loss, error, prospects, is_played, gain, struck)
