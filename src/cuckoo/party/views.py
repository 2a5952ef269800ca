"""Each part of an update, as it stands now.

A card that is not face up is read only by `in_the_round`, for the phone that holds it.
"""

from functools import lru_cache
from math import ceil
from typing import Any

from msgspec.structs import asdict, replace

from cuckoo import bots
from cuckoo.engine.cards import share_cancelled
from cuckoo.engine.errors import CuckooError, SettingError
from cuckoo.engine.kernel.deck import pack_of
from cuckoo.engine.rules import (
    MAX_PLAYERS,
    PRESETS,
    Rules,
    Sips,
    idle_settings,
    most_players,
    write_rules,
)
from cuckoo.party import banter, circles, claims, hurry, pacing
from cuckoo.party.errors import NameTakenError, RefusalError
from cuckoo.party.events import Phone
from cuckoo.party.gathering import Claim, Gathering
from cuckoo.party.guests import may_hint
from cuckoo.party.match import Match
from cuckoo.party.story import Reveal
from cuckoo.party.tally import Standing
from cuckoo.party.timers import Deadlines, is_host_idle
from cuckoo.party.updates import (
    Advice,
    ClaimView,
    GameView,
    PlayerView,
    Refusal,
    RulesView,
    StandingView,
    TableView,
    TallyView,
    Wait,
    You,
)
from cuckoo.text import Language
from cuckoo.text.explain import primer, sentences
from cuckoo.text.phrase import phrase


def table(gathering: Gathering) -> TableView:
    state, circle = gathering.state, gathering.roster.circle
    friends = [it for it in gathering.roster.absent if not (it.bot or it.removed or it.moved_to)]
    return TableView(
        **_about(gathering.rules, len(circle), gathering.house.english),
        code=gathering.code,
        host=gathering.roster.host,
        players=[
            PlayerView(
                player.id,
                player.name,
                player.look,
                player.bot,
                away=player.is_person and not gathering.presence.is_here(player),
                gone=player.gone,
                extra_lives=gathering.starting_lives(player) - gathering.rules.lives,
                hints=player.hints,
            )
            for player in circle
        ],
        absent=[it.portrait for it in friends[-MAX_PLAYERS:]],
        rules_name=state.rules_name,
        own_rules=state.own_rules,
        bots=list(bots.NAMES),
        advice=_advice(gathering),
        pace=state.pace,
        locked=state.locked,
        paused=state.paused,
        muted=state.muted,
        practice=state.practice,
        twin=state.twin,
        split=circles.proposal(gathering),
        beats=gathering.beats,
    )


@lru_cache(256)
def _about(rules: Rules, players: int, english: Language) -> dict[str, Any]:
    phrases = sentences(rules)
    # Their words are compared, because Aces high marks even the phrases that it leaves alone.
    basic = {english.say(each) for each in sentences(PRESETS["cuckoo"].rules)}
    about = RulesView(
        rules=write_rules(rules),
        preset=next((name for name, each in PRESETS.items() if each.rules == rules), None),
        ranks=list(dict.fromkeys(name[0] for name in pack_of(rules).names.values())),
        differences=[each for each in phrases if english.say(each) not in basic],
        primer=primer(rules),
        phrases=phrases,
        sentences=[english.say(each) for each in phrases],
        idle=idle_settings(rules),
        most_players=most_players(rules),
        minutes=pacing.minutes(rules, players),
        cancelled=round(100 * share_cancelled(rules, max(players, 2))),
    )
    return asdict(about)


def _advice(gathering: Gathering) -> list[Advice]:
    rules, circle = gathering.rules, gathering.roster.circle
    drinks = (gathering.match or gathering.state).drinks
    applies: dict[Advice, bool] = {
        "two_circles": len(circle) >= circles.CROWD and gathering.state.twin is None,
        "drop_double_ace": rules.ace_cost == 2
        and rules.sips == Sips.ON_LOSS
        and drinks.is_long_evening,
    }
    return [advice for advice, is_due in applies.items() if is_due]


def tally(gathering: Gathering) -> TallyView:
    scores = gathering.state.tally
    predicted = gathering.match.predicted if gathering.match else {}
    rows = []
    for player in sorted(gathering.roster.everyone(), key=lambda player: player.id):
        if player.id in scores.standings or player.id in predicted:
            it = scores.standings.get(player.id) or Standing()
            right = it.predicted + predicted.get(player.id, 0)
            portrait = player.id, player.name, player.look
            rows.append(StandingView(*portrait, it.games, it.wins, it.chips, it.losses, right))
    return TallyView(scores.season.number, scores.evening, scores.games, scores.carried, rows)


def game(gathering: Gathering, due: Deadlines | None, now: float) -> GameView | None:
    if (match := gathering.match) is None:
        return None
    game = match.game
    return GameView(
        match.number,
        match.round,
        match.players,
        game.dealer,
        game.order,
        game.lives,
        game.losses,
        game.face_up,
        match.faces,
        match.open_calls,
        game.pot,
        match.turn,
        match.phase,
        match.seat_to_move,
        game.up_next,
        match.buttons,
        _wait(gathering, due, now) if due else None,
        match.phase == "reveal" and match.is_done,
    )


def _wait(gathering: Gathering, due: Deadlines, now: float) -> Wait:
    wait = Wait(opens=max(0, int(1000 * (due.shown - now))))
    if due.ends is not None:
        wait.ends = _until(due.ends, now)
    if due.bot is not None and (mover := gathering.mover) and mover.is_person:
        wait.stand_in = _until(due.bot, now)
    if due.anyone is not None:
        wait.anyone = _until(due.anyone, now)
    return wait


def _until(time: float, now: float) -> int:
    return max(1, ceil(1000 * (time - now)))


def reveal(gathering: Gathering) -> Reveal | None:
    return gathering.match.reveal if gathering.match else gathering.state.last_reveal


def you(gathering: Gathering, phone: Phone | None, now: float) -> You:
    held, match = gathering.roster.held_by(phone), gathering.match
    if not held:
        return _onlooker(gathering, phone) if phone else You([])
    you = You([player.id for player in held], alcohol_free=any(it.alcohol_free for it in held))
    for claimant, claim in gathering.claims.items():
        if claimant == phone:
            you.claim = _claim(gathering, claimant, claim)
        elif claim.refused_at is None and phone in claims.judges(gathering, claimant, claim.player):
            you.claims.append(_claim(gathering, claimant, claim))
    if match is None:
        you.may_start = gathering.roster.host in you.players or is_host_idle(gathering, now)
        return you
    seats = [seat for id in you.players if (seat := match.seat_of(id)) is not None]
    for seat in seats:
        # One phone passed round shows one seat at a time.
        if len(seats) == 1 or seat == match.seat_to_move:
            you.seat, you.may_hint = seat, may_hint(gathering, gathering.seated[seat])
    return in_the_round(gathering, match, you, banter.actor(gathering, held).id)


def in_the_round(gathering: Gathering, match: Match, you: You, holder: int) -> You:
    """All that a step of the game can change for a phone, while it stays in one player's hands."""
    is_host = gathering.roster.host in you.players
    return replace(
        you,
        held=[] if you.seat is None else match.game.held(you.seat),
        prediction=match.predictions.get(holder),
        may_predict=match.phase == "turn",
        may_play_out=is_host and hurry.is_left_to_bots(gathering, match),
    )


def _onlooker(gathering: Gathering, phone: Phone) -> You:
    you = You([])
    if claim := gathering.claims.get(phone):
        you.claim = _claim(gathering, phone, claim)
    for player in gathering.roster.absent:
        if player.phone == phone:
            you.removed |= player.removed
            you.moved_to = player.moved_to
    return you


def _claim(gathering: Gathering, claimant: Phone, claim: Claim) -> ClaimView:
    player = claim.player
    view = ClaimView(claim.id, player.id, player.name, player.removed, claim.refused_at is not None)
    view.asks_host = claims.judging_host(gathering, claimant, player) is not None
    if claim.lender:
        view.lender = claim.lender.id
        view.borrowers = [each.id for each in claims.sharers(gathering, player)]
    return view


def refusal(error: CuckooError, english: Language) -> Refusal:
    if isinstance(error, RefusalError):
        player = error.player if isinstance(error, NameTakenError) else None
        return Refusal(error.code, english.say(error.phrase), error.phrase, player)
    # The engine's own account is for whoever wrote the client. A player is told less.
    if isinstance(error, SettingError):
        setting = phrase(f"rules.settings.{error.setting}.label")
        return Refusal("bad_value", str(error), phrase("refusals.bad_setting", setting=setting))
    return Refusal("bad_value", str(error), phrase("refusals.bad_value"))
