"""Opening a table, and the host's powers over it."""

from cuckoo.engine.rules import most_players, preset, read_rules
from cuckoo.party.actions import access, circles, cups, evenings, fast_forward, seating
from cuckoo.party.protocol import messages
from cuckoo.party.protocol.errors import RefusalError
from cuckoo.party.protocol.events import Caller, Opened
from cuckoo.party.state.gathering import Gathering
from cuckoo.party.state.names import MAX_OWN_RULE, MAX_RULES_NAME, clean_line
from cuckoo.party.state.roster import Player


def open_table(gathering: Gathering, opened: Opened, now: float) -> None:
    state, wish, phone = gathering.state, opened.wish, opened.phone
    state.key, state.roster.owner = opened.key, phone
    rules = messages.SetRules(wish.preset, wish.settings, wish.rules_name, wish.own_rules)
    _set_rules(gathering, rules)
    state.practice = state.is_untouched = wish.practice
    for name in wish.names:
        if phone is None:
            raise RefusalError("no_token")
        seating.seat_newcomer(gathering, phone, name, now)
    for kind in ["steady"] * wish.bots if isinstance(wish.bots, int) else wish.bots:
        seating.seat_bot(gathering, kind, now)
    if wish.cup:
        cups.begin(gathering, now)
    elif wish.practice:
        gathering.start(now)


def use_power(gathering: Gathering, caller: Caller, power: messages.HostPower, now: float) -> None:
    """A power whose moment has passed, on a second tap say, does nothing."""
    state, roster, match = gathering.state, gathering.roster, gathering.match
    gathering.host_idle_since = now
    match power:
        case messages.Skip(turn, to_result) if (
            match and turn == match.turn and match.phase == "reveal"
        ):
            if to_result:
                gathering.shown_at = min(gathering.shown_at, now)
            else:
                gathering.move_on(match, now)
        case messages.PlayOut(number) if match and number == match.number:
            fast_forward.begin(gathering, match, power, now)
        case messages.End() if match:
            if not (match.game.over and gathering.cup and gathering.cup.is_final):
                state.cup = None
            gathering.finish(match, now)
        case messages.End() if gathering.cup:
            state.cup, state.paused = None, False
            state.clear_podium()
        case messages.PassOver(twist):
            cups.pass_over(gathering, twist, now)
        case messages.Lobby() if not gathering.cup:
            state.clear_podium()
        case messages.SetRules():
            _set_rules(gathering, power)
        case messages.Help():
            _help(gathering, power)
        case messages.NewSeason(season) if season == state.tally.season.number:
            if match or gathering.cup:
                raise RefusalError("game_running")
            state.tally.begin_season()
            state.clear_podium()
        case messages.DeleteTable(code):
            if code.strip().upper() != gathering.code:
                raise RefusalError("not_this_table")
            gathering.is_deleted = True
        case messages.NameOwner(id):
            if (heir := roster.known(id)) is None or heir.home is None or heir.removed:
                raise RefusalError("no_such_player")
            roster.name_owner(heir.home)
            heir.is_newcomer = False
            gathering.announce("owner", heir)
        case messages.AddBot(kind):
            seating.seat_bot(gathering, kind, now)
        case messages.Remove(id, until_back=True):
            for player in roster.people():
                player.is_expected |= player.id == id and not gathering.presence.is_here(player)
            evenings.let_off_the_missing(gathering, now)
        case messages.Remove(id):
            for player in [it for it in roster.removable() if it.id == id]:  # None at a second tap.
                access.check_charge(state, caller, player, now)
                seating.remove(gathering, player, caller.phone, now)
        case messages.Split() if not state.twin:
            for id in power.players:
                access.check_charge(state, caller, roster.find(id), now)
            circles.check(gathering, power)
        case messages.HandOver(id):
            _hand_over(gathering, caller, roster.find(id), now)
        case messages.Order(ids):
            if sorted(ids) != sorted(player.id for player in roster.circle):
                raise RefusalError("bad_order")
            roster.circle.sort(key=lambda player: ids.index(player.id))
        case messages.Shuffle():
            gathering.supplies.rng.shuffle(roster.circle)
        case messages.SetPace(pace):
            state.pace = pace
        case messages.Lock(on):
            state.locked = on
        case messages.Mute(on):
            state.muted = on
        case messages.Pause(on) if (match or gathering.cup) and on != state.paused:
            state.paused = on
            gathering.restart_turn(now)
            if not match:
                cups.go_on_from_the_points(gathering, now)


def _hand_over(gathering: Gathering, caller: Caller, heir: Player, now: float) -> None:
    """Whoever has only borrowed the role can only lend it on."""
    if not gathering.presence.is_here(heir):
        raise RefusalError("not_a_person")
    is_for_good = access.May.GIVE_ROLE in access.rights(gathering.state, caller, now)
    heir.is_newcomer &= not is_for_good
    gathering.make_host(heir, now, on_loan=not is_for_good)


def _set_rules(gathering: Gathering, change: messages.SetRules) -> None:
    """A name is for one set of rules, so any change that does not bring a name clears it."""
    state = gathering.state
    if gathering.match:
        raise RefusalError("game_running")
    chosen = read_rules(state.rules)
    base = chosen if change.preset is None else preset(change.preset)
    rules = read_rules(change.settings, base)
    if len(gathering.roster.circle) > most_players(rules):
        raise RefusalError("too_many", count=most_players(rules))
    typed = state.own_rules if change.own_rules is None else change.own_rules
    own_rules = [line for each in typed if (line := clean_line(each, MAX_OWN_RULE))]
    if change.rules_name is not None:
        state.rules_name = clean_line(change.rules_name, MAX_RULES_NAME)
    elif (rules, own_rules) != (chosen, state.own_rules):
        state.rules_name = ""
    state.own_rules = own_rules
    gathering.set_rules(rules)


def _help(gathering: Gathering, help: messages.Help) -> None:
    player = gathering.roster.find(help.player)
    if help.extra_lives is not None:
        player.extra_lives = help.extra_lives
    if help.hints is not None and not player.bot:
        player.hints = help.hints
