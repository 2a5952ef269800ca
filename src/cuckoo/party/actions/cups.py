"""Beginning a Cup, and what the host may do between its games."""

from statistics import fmean

from cuckoo.party.actions import timers
from cuckoo.party.state import pacing, twists
from cuckoo.party.state.cup import Cup
from cuckoo.party.state.gathering import Gathering
from cuckoo.party.state.roster import Player


def begin(gathering: Gathering, now: float) -> None:
    circle, order = gathering.roster.circle, twists.shuffled(gathering.supplies.rng)
    gathering.check_numbers()
    turn = fmean(_seconds_for_a_turn(gathering, player) for player in circle)
    gathering.state.cup = Cup(twists.count_games(gathering.rules, order, len(circle), turn), order)
    gathering.start(now)


def _seconds_for_a_turn(gathering: Gathering, player: Player) -> float:
    if player.bot:
        return fmean(pacing.THINKING)
    is_shared = len(gathering.roster.held_by(player.phone)) > 1
    return pacing.TURN + is_shared * pacing.PASSING_THE_PHONE


def prepare(gathering: Gathering, now: float) -> None:
    """Whoever takes a finalist's place gets a whole entrance."""
    if cup := gathering.cup:
        before = cup.substitutes
        gathering.prepare_cup()
        if cup.substitutes != before:
            go_on_from_the_points(gathering, now)


def pass_over(gathering: Gathering, twist: str, now: float) -> None:
    """It is gone for the rest of this Cup, and the next one gets its whole entrance."""
    if (cup := gathering.cup) and not gathering.match and twist == cup.twist:
        cup.twists.remove(twist)
        go_on_from_the_points(gathering, now)


def go_on_from_the_points(gathering: Gathering, now: float) -> None:
    """Everybody has seen those, so the break starts again at whatever follows them."""
    gathering.turn_began = now - (0 if gathering.state.paused else timers.cup_break(gathering)[1])
