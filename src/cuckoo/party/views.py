"""Each part of an update, as it stands now.

A card that is not face up is read only by `you` and `in_the_round`, for the phone that holds it.
"""

from functools import lru_cache
from math import ceil
from typing import Any

from msgspec.structs import asdict, replace

from cuckoo import bots
from cuckoo.engine.cards import share_cancelled
from cuckoo.engine.errors import CuckooError, SettingError
from cuckoo.engine.rules import (
    MAX_PLAYERS,
    PRESETS,
    Rules,
    Sips,
    idle_settings,
    most_players,
    write_rules,
)
from cuckoo.party.actions import access, banter, circles, claims, fast_forward, timers
from cuckoo.party.actions.access import May
from cuckoo.party.actions.guests import may_hint
from cuckoo.party.actions.timers import Deadlines, is_host_idle
from cuckoo.party.protocol.errors import RefusalError
from cuckoo.party.protocol.events import Caller
from cuckoo.party.protocol.story import Reveal
from cuckoo.party.protocol.updates import (
    Access,
    Advice,
    ClaimView,
    CupView,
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
from cuckoo.party.state import pacing
from cuckoo.party.state.gathering import Claim, Gathering
from cuckoo.party.state.match import Match
from cuckoo.party.state.roster import NameTakenError
from cuckoo.party.state.tally import Standing
from cuckoo.text import Language
from cuckoo.text.catalogue import form_of
from cuckoo.text.explain import faces, powers, primer, sentences, setting_label
from cuckoo.text.phrase import phrase


def table(gathering: Gathering) -> TableView:
    state, circle, rules = gathering.state, gathering.roster.circle, gathering.in_force
    friends = [it for it in gathering.roster.absent if not (it.bot or it.removed or it.moved_to)]
    return TableView(
        **_about(rules, len(circle), gathering.supplies.english),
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
                extra_lives=player.starting_lives(rules) - rules.lives,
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
    basic = sentences(PRESETS["cuckoo"].rules)
    form = form_of(rules)
    about = RulesView(
        rules=write_rules(rules),
        preset=next((name for name, each in PRESETS.items() if each.rules == rules), None),
        label_key=form.label_key if form else None,
        about_key=form.about_key if form else None,
        ranks=faces(rules),
        powers=powers(rules),
        differences=[each for each in phrases if each not in basic],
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
            counts = it.games, it.wins, it.chips, it.losses, right, it.cups
            rows.append(StandingView(*portrait, *counts))
    return TallyView(scores.season.number, scores.evening, scores.games, scores.carried, rows)


def cup(gathering: Gathering) -> CupView | None:
    """Without its countdown, which differs every time that it is read."""
    if (it := gathering.state.cup) is None:
        return None
    roster = gathering.roster
    players = roster.circle + [player for player in roster.absent if player.id in it.points]
    points = {player.id: it.points.get(player.id, 0) for player in players}
    rest = [each for each in roster.circle if each.is_person and each.id not in it.finalists]
    lasts, scene = timers.cup_break(gathering)
    return CupView(
        games=it.games,
        played=it.played,
        players=[each.portrait for each in sorted(players, key=lambda each: -points[each.id])],
        points=points,
        gained=it.gained,
        twist=it.twist,
        cuts=it.cuts,
        finalists=it.finalists,
        substitutes=it.substitutes,
        has_callers=bool(rest) and all(len(roster.held_by(each.phone)) == 1 for each in rest),
        winners=it.winners,
        lasts=round(1000 * lasts),
        scene=round(1000 * scene),
    )


def counting_down(view: CupView | None, starts: float | None, now: float) -> CupView | None:
    return replace(view, next_in=_until(starts, now)) if view and starts is not None else view


def game(gathering: Gathering, due: Deadlines | None, now: float) -> GameView | None:
    if (match := gathering.match) is None:
        return None
    game, wait, look = match.game, _wait(gathering, due, now) if due else None, gathering.last_look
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
        wait,
        match.phase == "reveal" and match.is_done,
        look.seat if look and wait and wait.last_look else None,
        match.extra_lives,
    )


def _wait(gathering: Gathering, due: Deadlines, now: float) -> Wait:
    wait = Wait(opens=max(0, int(1000 * (due.shown - now))))
    if due.ends is not None:
        wait.ends = _until(due.ends, now)
    if due.bot is not None and (mover := gathering.mover) and mover.is_person:
        wait.stand_in = _until(due.bot, now)
    if due.anyone is not None:
        wait.anyone = _until(due.anyone, now)
    if (look_ends := gathering.look_ends) is not None and look_ends > now:
        wait.last_look = _until(look_ends, now)
    return wait


def _until(time: float, now: float) -> int:
    return max(1, ceil(1000 * (time - now)))


def reveal(gathering: Gathering) -> Reveal | None:
    return gathering.match.reveal if gathering.match else gathering.state.last_reveal


def you(gathering: Gathering, caller: Caller, now: float) -> You:
    roster, match = gathering.roster, gathering.match
    held = roster.held_by(caller.phone)
    you = You([player.id for player in held])
    for claim in gathering.claims.values():
        if claim.phone == caller.phone:
            you.claim = _claim(gathering, claim, now, access.rights(gathering.state, caller, now))
        if claim.refused_at is None and access.is_asked(gathering, caller, claim):
            you.claims.append(_claim(gathering, claim, now))
    if not held:
        if own := roster.belonging_to(caller.phone):
            you.removed = roster.has_turned_out(caller.phone)
            you.moved_to = next((player.moved_to for player in own if player.moved_to), None)
        return you
    you.alcohol_free = any(it.alcohol_free for it in held if not it.own_phone)
    if match is None:
        you.may_start = gathering.roster.host in you.players or is_host_idle(gathering, now)
        return you
    seats = [seat for id in you.players if (seat := match.seat_of(id)) is not None]
    for seat in seats:
        # One phone passed round shows one seat at a time.
        if len(seats) == 1 or seat == match.seat_to_move:
            you.seat, you.may_hint = seat, may_hint(gathering, gathering.seated[seat])
    if (look := gathering.last_look) and look.seat in seats and len(held) > 1:
        you.last_look = match.game.held(look.seat)
    return in_the_round(gathering, match, you, banter.actor(gathering, held).id)


def in_the_round(gathering: Gathering, match: Match, you: You, holder: int) -> You:
    """All that a step of the game can change for a phone, while it stays in one player's hands."""
    is_host = gathering.roster.host in you.players
    return replace(
        you,
        held=[] if you.seat is None else match.game.held(you.seat),
        prediction=match.predictions.get(holder),
        may_predict=match.phase == "turn",
        may_play_out=is_host and fast_forward.is_left_to_bots(gathering, match),
    )


def _claim(gathering: Gathering, claim: Claim, now: float, may: May = May.READ) -> ClaimView:
    player, judge = claim.player, gathering.judge_of(claim)
    # A visitor must not learn every name by trying each id.
    name = player.name if May.READ in may or player in gathering.roster.circle else ""
    view = ClaimView(claim.id, player.id, name, player.removed, claim.refused_at is not None)
    view.judge, view.is_own = judge.id if judge else None, player.phone == claim.phone
    view.asks_host = judge is not None and judge.id == gathering.roster.host != player.id
    if claim.lender and claims.is_loan(gathering, claim):
        view.lender = claim.lender.id
        view.borrowers = [each.id for each in claims.party(gathering, claim, now)]
    return view


def access_of(gathering: Gathering, caller: Caller, now: float) -> Access:
    roster, phone = gathering.roster, caller.phone
    may, seated = access.rights(gathering.state, caller, now), list(roster.people())
    phones = dict.fromkeys(it.phone for it in seated if May.RUN in may)
    return Access(
        may=may.names,
        key=gathering.state.key if May.HOLD_KEY in may else "",
        in_charge_of=[
            it.id
            for it in (roster.removable() if May.RUN in may else ())
            if access.is_in_charge_of(roster, phone, may, it)
        ],
        sharing=[[it.id for it in held] for held in map(roster.held_by, phones) if len(held) > 1],
        borrowers=[it.id for it in roster.held_by(phone) if it.own_phone],
        unseated=[it.portrait for it in roster.belonging_to(phone) if it not in seated],
    )


def refusal(error: CuckooError, english: Language) -> Refusal:
    if isinstance(error, RefusalError):
        holder = (error.player, error.moved_to) if isinstance(error, NameTakenError) else ()
        return Refusal(error.code, english.say(error.phrase), error.phrase, *holder)
    # The engine's own account is for whoever wrote the client. A player is told less.
    if isinstance(error, SettingError):
        setting = setting_label(error.setting)
        return Refusal("bad_value", str(error), phrase("refusals.bad_setting", setting=setting))
    return Refusal("bad_value", str(error), phrase("refusals.bad_value"))
