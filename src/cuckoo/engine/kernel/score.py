"""From round to round: seats, lives, sips, the final tie and the pot."""

from cuckoo.engine.kernel.deck import any_of, has_any
from cuckoo.engine.kernel.facts import Kind, tell
from cuckoo.engine.kernel.groups import Group, are_several, earliest, members, size
from cuckoo.engine.kernel.packs import Step
from cuckoo.engine.kernel.showdown import HIGHEST, cost, cut, show_down
from cuckoo.engine.kernel.state import Public, Round, Score
from cuckoo.engine.kernel.trading import deal, everyone
from cuckoo.engine.rules import Direction, FinalTie, Rules, Sips, Until

_STRIKES = any_of(Step.STRIKE)


def starting_pot(rules: Rules, seats: int, carried: int, stakes_waived: bool) -> int:
    if rules.endless:
        return 0
    return carried if stakes_waived else carried + rules.stake * seats


def start_game(rules: Rules, score: Score, seats: int, dealer: int, pot: int) -> None:
    score.seats, score.rounds, score.dealer, score.pot = seats, 0, dealer, pot
    score.over, score.winners, score.share, score.stakes_waived = False, 0, 0, False
    score.had_ride = False
    for seat in range(seats):
        score.lives[seat] = rules.lives
        score.losses[seat] = score.sips[seat] = score.lasted[seat] = 0


def seat_ahead(rules: Rules, seats: int, seat: int, steps: int) -> int:
    seat += steps if rules.direction == Direction.CLOCKWISE else seats - steps
    return seat - seats if seat >= seats else seat


def start_round(rules: Rules, score: Score, round: Round) -> None:
    """Put the living seats in turn order and deal them in."""
    players, seats, dealer = 0, score.seats, score.dealer
    for steps in range(1, seats + 1):
        seat = seat_ahead(rules, seats, dealer, steps)
        score.order[players] = seat
        players += score.lives[seat] > 0  # The next seat takes the place of one that is out.
    score.rounds += 1
    if has_any(rules, _STRIKES):
        round.public.on_last_life = on_last_life(rules, score, players)
    deal(rules, round, players)


def on_last_life(rules: Rules, score: Score, players: int) -> Group:
    group = 0
    for position in range(0 if rules.endless else players):
        group |= (score.lives[score.order[position]] == 1) << position
    return group


def finish_round(rules: Rules, score: Score, round: Round) -> bool:
    """Hold the showdown and charge for it. Returns False if the table must be asked about a tie."""
    show_down(rules, round)
    survivors = dealt_in = everyone(round)
    for position in members(round.sipped):
        score.sips[score.order[position]] += 1
    for loser in members(round.losers):
        if cost(rules, round, loser) >= score.lives[score.order[loser]] and not rules.endless:
            survivors ^= 1 << loser

    rides = survivors != dealt_in and has_a_ride(rules, score, round.public)
    if rides:
        score.had_ride, survivors = True, dealt_in
    if survivors == 0:
        tell(round, Kind.FINAL_TIE, group=round.losers)
    for loser in members(round.losers):
        charge(rules, score, round, loser, survivors == 0, rides)

    if survivors != 0:
        go_on_with(rules, score, round, survivors)
    elif rules.final_tie == FinalTie.ASK:
        return False
    else:
        break_final_tie(rules, score, round, rules.final_tie)
    return True


def has_a_ride(rules: Rules, score: Score, public: Public) -> bool:
    """A game that began with a seat out has had its ride."""
    return rules.free_ride and not score.had_ride and public.players == score.seats


def charge(
    rules: Rules, score: Score, round: Round, loser: int, is_final_tie: bool, rides: bool
) -> None:
    seat = score.order[loser]
    lives = min(cost(rules, round, loser), score.lives[seat])
    score.losses[seat] += lives
    if rules.endless:
        tell(round, Kind.LOSE_ENDLESS, loser, count=lives)
    elif rides and lives == score.lives[seat]:
        score.lives[seat] = 1
        tell(round, Kind.FREE_RIDE, loser)
    elif not is_final_tie:
        score.lives[seat] -= lives
        tell(round, Kind.LOSE, loser, count=lives)
    if rules.sips == Sips.ON_LOSS:
        score.sips[seat] += lives
        tell(round, Kind.SIP, loser, count=lives)
    if score.lives[seat] == 0:
        put_out(rules, score, round, loser)


def put_out(rules: Rules, score: Score, round: Round, position: int) -> None:
    score.lives[score.order[position]] = 0
    score.lasted[score.order[position]] = score.rounds
    tell(round, Kind.OUT, position)
    if rules.sips == Sips.ON_ELIMINATION:
        score.sips[score.order[position]] += 1
        tell(round, Kind.SIP, position, count=1)


def break_final_tie(rules: Rules, score: Score, round: Round, way: FinalTie) -> None:
    tied = everyone(round)
    if way == FinalTie.REPLAY:
        tell(round, Kind.REPLAY)
        go_on_with(rules, score, round, tied)
    elif way == FinalTie.JOINT:
        tell(round, Kind.JOINT)
        win(score, round, tied)
    elif way == FinalTie.HIGH_CARD:
        tell(round, Kind.HIGH_CARD)
        winners = cut(rules, round, tied, HIGHEST)
        for position in members(tied ^ winners):
            put_out(rules, score, round, position)
        win(score, round, winners)
    else:
        score.over, score.stakes_waived = True, way == FinalTie.CARRY_FIXED
        tell(round, Kind.CARRY_FIXED if score.stakes_waived else Kind.CARRY, count=score.pot)


def go_on_with(rules: Rules, score: Score, round: Round, survivors: Group) -> None:
    if not are_several(survivors):
        win(score, round, survivors)
    elif rules.until == Until.FIRST_OUT and survivors != everyone(round):
        tell(round, Kind.FIRST_OUT)
        win(score, round, with_most_lives(score, survivors))
    else:
        score.dealer = score.order[earliest(survivors)]  # The first alive after the dealer.


def with_most_lives(score: Score, group: Group) -> Group:
    most = leaders = 0
    for position in members(group):
        lives = score.lives[score.order[position]]
        if lives > most:
            most, leaders = lives, 0
        leaders |= (lives == most) << position
    return leaders


def win(score: Score, round: Round, winners: Group) -> None:
    score.over, score.winners = True, winners
    score.share, score.pot = divmod(score.pot, size(winners))
    tell(round, Kind.WIN, count=score.share, group=winners)
