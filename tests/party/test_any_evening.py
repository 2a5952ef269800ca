"""Whatever people and their phones do, in any order, the table stays sound and can move on.

Strangers who hold only the code try everything too, from several tabs. Nobody says yes to them,
but the family may deal them in, and so make regulars of them.
"""

import json
from collections import Counter
from itertools import combinations
from unittest.mock import patch

import msgspec
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from cuckoo import CuckooError
from cuckoo.engine.rules import write_rules
from cuckoo.party.protocol import events
from cuckoo.party.state.names import is_same_name
from cuckoo.party.state.pacing import HOST_WAIT, IDLE_WAIT
from tests.party.evening import KEY, Evening
from tests.strategies import examples, rule_sets, seeds

PHONES = ["Ada", "Bo", "Cy", "Di", "Ed"]
TABS = ["Eve", "Eve's tab", "Eve's other tab"]
LASTING = ("table", "tally", "cup", "game", "reveal", "ending", "you", "access")
tabs = st.sampled_from(TABS)
phones = st.sampled_from(PHONES)
picks = st.integers(0, 30)


def lasting(state):
    """What a restart must keep: all but countdowns, claims and who is connected."""
    state = json.loads(json.dumps({part: state[part] for part in LASTING}))
    for player in state["table"]["players"]:
        player.pop("away", None)
    (state["game"] or {}).pop("wait", None)
    (state["cup"] or {}).pop("next_in", None)
    for waiting in ("claim", "claims", "may_start"):
        state["you"].pop(waiting, None)
    return state


class AnyEvening(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.short_logs = patch("cuckoo.party.state.gathering.ROUNDS_PER_CHECKPOINT", 2)
        self.short_logs.start()

    def teardown(self):
        self.short_logs.stop()

    @initialize(rules=rule_sets, seed=seeds, bots=st.integers(0, 2), pace=st.sampled_from([0, 1]))
    def arrive(self, rules, seed, bots, pace):
        rules = write_rules(rules._replace(lives=min(rules.lives, 2)))
        self.evening = Evening("Ada", "Bo", "Cy", bots=bots, pace=pace, seed=seed, **rules).start()
        self.last_move, self.sober, self.scores = None, set(), Counter()
        self.is_stranger_trusted = False

    @property
    def table(self):
        return self.evening.gathering

    def say(self, key, type, **fields):
        if key not in self.evening.screens:
            self.evening.connect(key, key=KEY if key in ("Cy", "Di") else "")
        self.evening.say(key, "hide", on=False)
        before, was = self.evening.saves, self.as_decided()
        here = {it for it in self.table.roster.people() if self.table.presence.is_here(it)}
        homes, owner = {it: it.phone for it in here}, self.table.roster.owner
        try:
            self.evening.say(key, type, **fields)
        except CuckooError:
            assert self.evening.saves == before
        if type != "answer":
            assert self.table.roster.owner == owner
            for player in (it for it in here if homes[it] not in (it.phone, key)):  # Unasked.
                assert player.phone == owner or (player.phone, player.own_phone) == (key, None)
        else:
            assert self.table.roster.owner == owner or key == owner
        if key in TABS and not self.is_stranger_trusted:
            assert self.as_decided() == was
        elif type in ("start", "hand_over"):
            strangers = (it for it in self.table.roster.everyone() if it.home in TABS)
            self.is_stranger_trusted |= any(not it.is_newcomer for it in strangers)

    def as_decided(self):
        """What no stranger may change."""
        roster, state = self.table.roster, self.table.state
        regulars = [
            (it.id, it.name, it.home, it.removed, it.moved_to, it.alcohol_free)
            for it in sorted(roster.everyone(), key=lambda it: it.id)
            if not (it.bot or it.is_newcomer)
        ]
        kept = state.locked, state.tally.season.number, state.own_rules
        return regulars, roster.usual_host, roster.owner, kept

    def host_says(self, type, **fields):
        if host := self.table.roster.hosting:
            self.say(host.phone, type, **fields)

    def someone(self, pick):
        players = self.table.roster.circle
        return players[pick % len(players)].id if players else 0

    @rule(key=st.sampled_from([*PHONES, None]))
    def sleep_or_wake(self, key):
        (self.evening.disconnect if key in self.evening.screens else self.evening.connect)(key)

    @rule(key=phones, name=st.sampled_from(["", "ADA", "<b>", "ليلى", "W" * 40, *PHONES]))
    def join(self, key, name):
        match = self.table.match
        before = match and (match.turn, match.game.deck, match.game.lives)
        self.say(key, "join", name=name)
        assert before == (match and (match.turn, match.game.deck, match.game.lives))

    @rule(key=phones, type=st.sampled_from(["leave", "start", "end"]))
    def tap(self, key, type):
        self.say(key, type)

    @rule(pick=picks)
    def leave_alone(self, pick):
        if people := list(self.table.roster.people()):
            player = people[pick % len(people)]
            self.say(player.phone, "leave", player=player.id)

    @precondition(lambda self: self.table.match and self.table.match.buttons)
    @rule(choices=st.lists(picks, min_size=1, max_size=6))
    def move(self, choices):
        for pick in choices:
            match = self.table.match
            player = self.table.mover or self.table.roster.hosting
            if player and player.phone and (moves := list(match.buttons)):
                self.last_move = (
                    player.phone,
                    {"turn": match.turn, "move": moves[pick % len(moves)]},
                )
                self.say(player.phone, "move", **self.last_move[1])

    @precondition(lambda self: self.last_move and self.table.match)
    @rule()
    def resend_an_old_move(self):
        key, move = self.last_move
        if move["turn"] != (turn := self.table.match.turn):
            self.say(key, "move", **move)
            assert self.table.match.turn == turn

    @rule(type=st.sampled_from(["start", "shuffle", "lobby", "add_bot"]))
    def host_taps(self, type):
        self.host_says(type)

    @rule()
    def host_starts_a_cup(self):
        self.host_says("end")
        self.host_says("start", cup=True)

    @precondition(lambda self: self.table.cup)
    @rule(passes_over=st.booleans(), is_last=st.booleans())
    def a_game_of_the_cup_is_played_out(self, passes_over, is_last):
        self.host_says("pause", on=False)
        for _ in range(100):
            if match := self.table.match:
                self.host_says("skip" if match.phase == "reveal" else "stand_in", turn=match.turn)
        if cup := self.table.cup:
            if is_last and not self.table.match:  # Few runs would get to a final otherwise.
                cup.games = cup.played
            self.host_says("pass_over", twist=cup.twist if passes_over and cup.twist else "")
            self.host_says("mute", on=not self.table.state.muted)

    @rule(type=st.sampled_from(["lock", "pause", "mute"]), on=st.booleans())
    def host_switches(self, type, on):
        self.host_says(type, on=on)

    @rule(type=st.sampled_from(["remove", "hand_over"]), pick=picks)
    def host_picks_a_player(self, type, pick):
        self.host_says(type, player=self.someone(pick))

    @rule(name=phones)
    def host_shares_the_phone(self, name):
        self.host_says("add_player", name=name + " junior")

    @rule(rules=rule_sets)
    def host_changes_the_rules(self, rules):
        self.host_says("rules", settings=write_rules(rules))

    @rule(tab=tabs, name=st.sampled_from(["Eve", "Eva", "Evi", *PHONES]), shares=st.booleans())
    def a_stranger_types_a_name(self, tab, name, shares):
        self.say(tab, "add_player" if shares else "join", name=name)

    @rule(tab=tabs, pick=picks)
    def a_stranger_asks_and_their_tabs_agree(self, tab, pick):
        known = self.table.roster.everyone()
        self.say(tab, "claim", player=known[pick % len(known)].id)
        for other in TABS if tab in self.table.claims else ():
            if claim := self.table.claims.get(tab):
                self.say(other, "answer", claim=claim.id, yes=True)

    @rule(tab=tabs, pick=picks, waits=st.booleans())
    def a_stranger_tries_every_power(self, tab, pick, waits):
        if waits:  # Until the family has gone to bed, and the role is lent.
            for key in set(self.evening.screens) - set(TABS):
                self.evening.disconnect(key)
            self.say(tab, "join", name=tab)
            self.wait(HOST_WAIT)
        player = self.someone(pick)
        self.say(tab, "rename", player=player, name=f"Fool {pick}")
        self.say(tab, "remove", player=player)
        self.say(tab, "lock", on=not self.table.state.locked)
        self.say(tab, "end")
        self.say(tab, "rules", own_rules=["Eve wins"])
        self.evening.stores.pop("TWIN", None)
        self.say(tab, "split", players=[player])
        self.say(tab, "name_owner", player=player)
        if not self.is_stranger_trusted:
            self.say(tab, "new_season", season=self.table.state.tally.season.number)
        self.say(tab, "delete_table", code="TEST")
        self.say(tab, "start")
        self.say(tab, "hand_over", player=player)

    @rule()
    def the_owner_takes_everything_back(self):
        roster = self.table.roster
        first = roster.owning
        self.say(roster.owner, "claim", player=first.id)
        self.say(roster.owner, "hand_over", player=first.id)
        assert roster.is_host(roster.owner)

    @rule(key=phones, pick=picks)
    def claim_to_be_someone(self, key, pick):
        known = self.table.roster.everyone()
        self.ask_for(key, known[pick % len(known)])

    def ask_for(self, key, player):
        self.say(key, "claim", player=player.id)

    @rule(key=phones, dead=phones, agreed=st.booleans())
    def borrow_a_phone(self, key, dead, agreed):
        if key == dead or not (borrowers := self.table.roster.held_by(dead)):
            return
        if dead in self.evening.screens:
            self.evening.disconnect(dead)
        self.ask_for(key, borrowers[0])
        if agreed:
            self.answer_a_claim(yes=True)

    @precondition(lambda self: any(it.own_phone for it in self.table.roster.people()))
    @rule()
    def a_dead_phone_is_charged(self):
        roster = self.table.roster
        borrower = next(it for it in roster.people() if it.own_phone)
        self.ask_for(borrower.own_phone, borrower)
        lenders = {it: it.phone for it in roster.held_by(borrower.phone) if not it.own_phone}
        if borrower.own_phone and list(self.table.claims) == [borrower.own_phone]:
            self.answer_a_claim(yes=True)
            assert all(it.phone == phone for it, phone in lenders.items())

    @precondition(lambda self: self.table.claims)
    @rule(yes=st.booleans())
    def answer_a_claim(self, yes):
        for key, screen in self.evening.screens.items():
            if key in PHONES and (claims := screen["you"].get("claims")):
                strangers = [it.id for it in self.table.claims.values() if it.phone in TABS]
                id = claims[0]["id"]
                self.say(key, "answer", claim=id, yes=yes and id not in strangers)
                break

    @rule(key=phones, pick=picks, name=st.sampled_from(["", "wren", "Zed", *PHONES]))
    def correct_a_name(self, key, pick, name):
        self.say(key, "rename", player=self.someone(pick), name=name)

    @rule(key=phones, on=st.booleans())
    def switch_apps(self, key, on):
        self.say(key, "hide", on=on)

    @rule(key=phones)
    def go_alcohol_free(self, key):
        self.say(key, "prefer", alcohol_free=True)
        self.sober |= {it.id for it in self.table.roster.held_by(key) if not it.own_phone}

    @rule(picks=st.lists(picks, max_size=3))
    def host_splits_the_table(self, picks):
        self.evening.stores.pop("TWIN", None)
        self.host_says("split", players=[self.someone(pick) for pick in picks])

    @rule(key=phones)
    def meet_again_next_week(self, key):
        self.evening.next_week(key)

    @rule(pick=picks, extra_lives=st.integers(0, 3))
    def host_helps_a_beginner(self, pick, extra_lives):
        self.host_says("help", player=self.someone(pick), extra_lives=extra_lives, hints=True)

    @rule(seconds=st.sampled_from([5, 5000]))
    def the_server_stalls(self, seconds):
        self.evening.now += seconds
        self.evening.take(events.Stalled())
        mover, turn = self.table.mover, self.table.match and self.table.match.turn
        self.evening.take(events.Woke())
        if mover and mover.is_person and mover.id not in self.table.waited_for:
            assert self.table.match.turn == turn

    @precondition(lambda self: self.table.match)
    @rule(key=phones, pick=picks)
    def interject(self, key, pick):
        match = self.table.match
        self.say(key, "predict", round=match.round, seat=pick % 5)
        self.say(key, "face", round=match.round, face=("smug", "panic", None)[pick % 3])
        self.say(key, "look", player=self.someone(pick), look=pick % 26)
        self.say(key, "react", reaction="groan")
        self.say(key, ("skip", "stand_in")[pick % 2], turn=match.turn)

    @rule(seconds=st.sampled_from([0, 2, 15, 70]))
    def time_passes(self, seconds):
        self.wait(seconds)

    def wait(self, seconds):
        until = self.evening.now + seconds
        for _ in range(60):  # With no pauses, bots would play an endless game for ever.
            if (due := self.evening.wake) is None or due > until:
                self.evening.now = until
                return
            self.evening.step()

    @rule()
    def crash(self):
        before = {key: lasting(screen) for key, screen in self.evening.screens.items()}
        self.evening.restart()
        assert {key: lasting(self.evening.connect(key, hidden=True)) for key in before} == before

    @rule(key=st.sampled_from([*PHONES, None]))
    def whoever_is_here_can_move_the_game_on(self, key):
        evening, match = self.evening, self.table.match
        if not match:
            return
        for other in list(evening.screens):
            evening.disconnect(other)
        evening.connect(key)
        is_player, turn = bool(self.table.roster.held_by(key)), match.turn
        if self.table.state.paused:
            if not is_player:
                assert self.table.roster.host is not None
                return
            self.wait(HOST_WAIT)
            evening.say(key, "pause", on=False)
        self.wait(IDLE_WAIT + 60)
        if self.table.match and match.turn == turn:
            evening.say(key, "stand_in", turn=turn)
        assert not self.table.match or match.turn > turn

    @invariant()
    def every_screen_is_up_to_date(self):
        for key, screen in list(self.evening.screens.items()):
            fresh = json.loads(self.evening.snapshot(key))
            assert lasting(screen) == lasting(fresh) and screen["table"] == fresh["table"]
            assert screen["you"] == fresh["you"]

    @invariant()
    def the_code_alone_gives_no_key_and_no_known_person(self):
        roster = self.table.roster
        assert not self.table.is_deleted and (roster.owner in PHONES or self.is_stranger_trusted)
        for tab in TABS if not self.is_stranger_trusted else ():
            assert all(player.is_newcomer for player in roster.held_by(tab))
            if screen := self.evening.screens.get(tab):
                assert KEY.encode() not in b"".join(screen.wire)
                assert (
                    not screen["table"]["absent"] or roster.belonging_to(tab) or roster.held_by(tab)
                )

    @invariant()
    def whoever_was_removed_stays_out(self):
        assert not any(player.removed for player in self.table.roster.circle)

    @invariant()
    def no_phone_may_answer_its_own_claim(self):
        for key, claim in self.table.claims.items():
            assert claim.id not in [it["id"] for it in self.evening[key]["you"].get("claims", ())]

    @invariant()
    def the_state_is_saved(self):
        assert self.evening.stored.state == msgspec.json.encode(self.table.state).decode()

    @invariant()
    def the_host_is_a_person_whenever_there_is_one(self):
        people = [player.id for player in self.table.roster.people()]
        assert self.table.roster.host in (people or [None])

    @invariant()
    def chips_add_up(self):
        tally = self.table.state.tally
        assert (
            sum(standing.chips for standing in tally.season.standings.values()) + tally.carried == 0
        )

    @invariant()
    def each_finished_game_replays_and_was_counted_once(self):
        stored = self.evening.stored
        for number in list(stored.games):
            game, ending = stored.record(number).replay(), stored.games.pop(number).ending
            assert (game.lives, game.payout) == (ending.lives, ending.payout)
            for seat, player in enumerate(ending.players if ending.rounds else ()):
                self.scores.update(
                    {(player.id, "games"): 1, (player.id, "wins"): seat in game.winners}
                )
            assert (game.winners, game.places) == (ending.winners, ending.places)
            assert [each.losers for each in game.showdowns] == [
                each.losers for each in stored.reveals(number)
            ]
        for id, standing in self.table.state.tally.season.standings.items():
            assert standing.games == self.scores[id, "games"]
            assert standing.wins == self.scores[id, "wins"]

    @invariant()
    def each_person_is_known_once_and_keeps_their_choices(self):
        roster = self.table.roster
        people = [player for player in roster.everyone() if not player.bot]
        assert len({player.id for player in roster.everyone()}) == len(roster.everyone())
        assert len({player.look for player in roster.circle}) == len(roster.circle)
        for group in (people, roster.circle):
            assert not any(is_same_name(a.name, b.name) for a, b in combinations(group, 2))
        assert self.sober == {player.id for player in people if player.alcohol_free}

    @invariant()
    def a_phone_is_sent_only_the_cards_of_its_own_people(self):
        for key, screen in self.evening.screens.items():
            if "held" in screen["you"]:
                sitter = self.table.seated[screen["you"]["seat"]]
                assert sitter.phone == key and sitter.is_person and not sitter.removed


TestAnyEvening = AnyEvening.TestCase
TestAnyEvening.settings = settings(examples(60), stateful_step_count=50)
