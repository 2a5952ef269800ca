"""Hints and the review of a game. A move is judged only on what its player knew at the time."""

from collections import Counter
from collections.abc import Collection
from math import hypot, inf
from typing import NamedTuple

from msgspec import Struct

from cuckoo.bots.coach.advice import Advice, has_choice, has_figures, look_up, weigh
from cuckoo.bots.coach.playouts import is_understood
from cuckoo.bots.coach.reasons import CLOSE, look_back, name, recommend
from cuckoo.bots.questions import answers_back
from cuckoo.bots.shelf import Shelf
from cuckoo.engine.errors import check_type, spelled
from cuckoo.engine.game import MOVES, Game
from cuckoo.engine.record import Record
from cuckoo.engine.setup import check_seat
from cuckoo.engine.view import View
from cuckoo.text.phrase import Phrase, phrase

MOST_PLAYED_OUT = 360
"""A review of more decisions only looks them up, or failing that covers the latest."""
MOST_DECISIONS = 2000
_MOST_SAMPLED = 2  # Any more decisions that need the plain sampler share the deals of so many.
_SAMPLED_PER_SEAT, _SEATS_SERVED = 4, 3  # In its place, with a pack that always needs the sampler.


class Decision(Struct, frozen=True):
    round: int  # From 1.
    seat: int
    hand: str
    move: str
    losses: dict[str, float]  # The expected lives lost by each move.
    best: str
    cost: float
    mistake: bool
    decisive: bool  # The move passed up a certain win, or walked into a certain defeat.
    estimate: bool
    says: str  # The phrase, in English.
    phrase: Phrase


class Report(Struct, frozen=True):
    """One seat's game."""

    seat: int
    accuracy: float | None  # The share of its decisions that were not mistakes.
    cost: float  # The expected lives that its mistakes gave away.
    expected: float  # The lives that its moves lose on average,
    lost: int  # and those that they did lose.
    opening: list[Phrase]  # Accuracy against luck, in sentences.
    worst: Decision | None  # If it made a mistake.
    decisions: list[Decision]
    skipped: int  # Earlier decisions, in a game too long to review whole.


class _Choice(NamedTuple):
    round: int
    seat: int
    view: View
    move: str


def advice_for(view: View, shelf: Shelf) -> Advice | None:
    """All that the coach makes of a position. None with no choice to make."""
    check_type("the view", view, View, "made by game.view(seat)")
    _check_shelf(shelf)
    return weigh(view, shelf) if has_choice(view) else None


def advise(view: View, shelf: Shelf) -> dict[str, float] | None:
    """The expected lives lost by each move. None with no choice to make."""
    advice = advice_for(view, shelf)
    return advice.losses if advice else None


def hint(view: View, shelf: Shelf, with_decimals: bool = True) -> Phrase | None:
    """The best move and the reason for it. None with no choice to make."""
    advice = advice_for(view, shelf)
    return recommend(view, advice, with_decimals) if advice else None


def review(
    record: Record, shelf: Shelf, leave_out: Collection[tuple[int, int]] = ()
) -> list[Decision]:
    """Every choice made in a game, or in a very long one the latest.

    Forced moves and timeouts are nobody's choice. Nor are a stand-in's moves, which `leave_out`
    names by their round, from 1, and their index among that round's moves, from 0.
    """
    _check_game(record, shelf)
    seats = range(len(record.players))
    return _judge_all(_replay(record, seats, leave_out)[0], shelf)


def reports(
    record: Record,
    shelf: Shelf,
    seats: Collection[int],
    leave_out: Collection[tuple[int, int]] = (),
) -> list[Report]:
    """The review of some seats, each with its summary."""
    _check_game(record, shelf)
    check_type("the seats", seats, Collection, "a list of numbers")
    for seat in seats:
        check_seat(seat, len(record.players))
    choices, made, losses = _replay(record, seats, leave_out)
    decisions = _judge_all(choices, shelf)
    return [
        _report(seat, [each for each in decisions if each.seat == seat], made[seat], losses)
        for seat in seats
    ]


def _check_shelf(shelf: Shelf) -> None:
    check_type("the shelf", shelf, Shelf, "made by Shelf()")


def _check_game(record: Record, shelf: Shelf) -> None:
    check_type("the record", record, Record, "made by Record.of(game) or Record.from_json(text)")
    _check_shelf(shelf)


def _replay(
    record: Record, seats: Collection[int], leave_out: Collection[tuple[int, int]]
) -> tuple[list[_Choice], Counter[int], list[list[int]]]:
    """The latest choices, how many each seat made in all, and its losses after each round."""
    choices: list[_Choice] = []
    moves_seen, made, losses = Counter[int](), Counter[int](), list[list[int]]()

    def note(game: Game, typed: str) -> None:
        move, number, seat = spelled(typed), len(game.history) + 1, game.turn
        index = moves_seen[number]
        moves_seen[number] += 1
        if index == 0:  # A round with no turns is noted late, and its losses are nobody's doing.
            losses.extend([game.losses] * (number - len(losses)))
        if seat is None or seat not in seats or game.is_fixed or (number, index) in leave_out:
            return
        if move in game.offered:
            made[seat] += 1
            choices.append(_Choice(number, seat, game.view(seat), move))
            del choices[:-MOST_DECISIONS]

    game = record.replay(note)
    return choices, made, [*losses, game.losses]


def _judge_all(choices: list[_Choice], shelf: Shelf) -> list[Decision]:
    if len(choices) > MOST_PLAYED_OUT:
        first = choices[0].view
        if has_figures(first.rules) and (playbook := shelf.find(first.rules, first.public.players)):
            return [_judge(choice, look_up(choice.view, playbook)) for choice in choices]
    choices = choices[-MOST_PLAYED_OUT:]
    slow = sum(not is_understood(choice.view) for choice in choices)
    shared = _MOST_SAMPLED
    if choices and answers_back(choices[0].view.rules):
        shared = _SAMPLED_PER_SEAT * min(_SEATS_SERVED, len({choice.seat for choice in choices}))
    effort = shared / max(slow, shared)
    return [_judge(choice, weigh(choice.view, shelf, effort)) for choice in choices]


def _judge(choice: _Choice, advice: Advice) -> Decision:
    made, best = advice.options[MOVES[choice.move]], advice.options[advice.best]
    cost = round(max(0.0, made.loss - best.loss), 4) if made.fate == best.fate == 0 else 0.0
    error = hypot(made.error, best.error)
    doubt = 2 * error if error < inf else 0.0  # A figure that was only looked up is trusted.
    reason = look_back(choice.view, advice, MOVES[choice.move])
    return Decision(
        round=choice.round,
        seat=choice.seat,
        hand=choice.view.hand,
        move=choice.move,
        losses=advice.losses,
        best=name(advice.best),
        cost=cost,
        mistake=made.fate < best.fate or (cost >= max(CLOSE, doubt) and not made.is_played),
        decisive=made.fate < best.fate,
        estimate=advice.is_estimate,
        says=str(reason),
        phrase=reason,
    )


def _report(seat: int, decisions: list[Decision], made: int, losses: list[list[int]]) -> Report:
    mistakes = [each for each in decisions if each.mistake]
    expected = round(sum(each.losses[each.move] for each in decisions), 4)
    lost = sum(losses[each.round][seat] - losses[each.round - 1][seat] for each in decisions)
    count, sound = len(decisions), len(decisions) - len(mistakes)
    accuracy, luck = sound / count if count else None, expected - lost
    opening = [phrase("coach.report.accuracy", count=count, sound=sound, share=accuracy or 0.0)]
    if count:
        kind = "lucky" if luck >= 0.5 else "unlucky" if luck <= -0.5 else "even"
        opening.append(phrase(f"coach.report.{kind}", expected=expected, count=lost))
    if made > count:
        opening.append(phrase("coach.report.skipped", count=made - count))
    return Report(
        seat=seat,
        accuracy=accuracy,
        cost=round(sum(each.cost for each in mistakes), 4),
        expected=float(expected),
        lost=lost,
        opening=opening,
        worst=max(mistakes, key=lambda each: (each.decisive, each.cost), default=None),
        decisions=decisions,
        skipped=made - count,
    )
