"""Checks the cuckoo's lines against the claims in commentary.toml, sharing none of its code.

It works from a game's stored rounds, and moves the hands about for itself.
"""

from collections import Counter
from itertools import takewhile
from random import Random

from cuckoo import Game
from cuckoo.bots import choose
from cuckoo.engine.cards import face_of
from cuckoo.engine.kernel.deck import pack_of
from cuckoo.engine.rules import SETTINGS, as_played, most_players, read_rules, write_rules
from cuckoo.party.show.commentator import Commentator
from cuckoo.party.state import log
from cuckoo.party.state.match import Match

BLOCKS = {"block", "stop", "refuse", "dead_end"}
WHOEVER_CHOSE = {
    *("comeback", "flawless", "all_the_way_round", "boomerang", "hot_potato", "losing_streak"),
    *("high_card_loses", "smug_loser", "dozed_off", "first_out", "last_life", "no_loser"),
    *("company", "pairs_are_safe", "close_shave", "all_kept", "all_change"),
    *("struck_from_afar", "struck_and_beaten", "undone", "passed_on", "pay_alone", "pay_sunk"),
    "twins",
}
"""Any other kind of line speaks of its seat's move as that player's own."""


def random_game(seed, fixed):
    """Rules, and the reveals of a game under them with a few faces pulled."""
    rng = Random(seed)
    settings = {name: rng.choice(it.values) for name, it in SETTINGS.items() if rng.random() < 0.3}
    rules = as_played(read_rules(settings | {"lives": rng.randint(1, 4)} | fixed))
    seats = min(rng.choice([2, 3, 4, 5, 6, 6, 8, 8, 12, 20]), most_players(rules))
    game = Game([""] * seats, rules, seed=seed)
    start = log.Checkpoint(
        1,
        [log.Seat(seat) for seat in range(seats)],
        write_rules(rules),
        game.pot,
        game.first_dealer,
        game.first_lives,
        game.position,
        commentator=Commentator(seed),
    )
    match = Match(start, game)
    while not game.over and (game.rounds < 60 or game.phase != "deal"):
        if game.phase == "deal":
            match.apply(log.Dealt("", 0))
        elif game.turn is None or rng.random() < 0.1:
            match.apply(log.Moved(rng.choice(game.moves), 0))
        else:
            if rng.random() < 0.1:
                match.apply(log.Faced(game.turn, rng.choice(["calm", "smug"])))
            match.apply(
                log.Moved(choose("steady", game.view(game.turn), rng), 0, rng.random() < 0.1)
            )
        if rules.endless and game.rounds == 15:
            break
    return write_rules(rules), match.rounds


def who_chose(rules, reveal, play):
    """The seats that made their own move, and had another to make."""
    lives = [int(bool(hand)) for hand in reveal.dealt]
    game, chose = (
        Game([""] * len(lives), read_rules(rules), dealer=reveal.dealer, lives=lives),
        set(),
    )
    game.deal(play.deck)
    for number, move in enumerate(play.moves):
        if game.phase == "turn":
            if number not in play.stand_ins and {*game.moves} - {"keep", "timeout"}:
                chose.add(game.turn)
            game.play(move)
    return chose


class Round:
    def __init__(self, rules, reveal, play):
        self.rules, self.reveal, self.losers = rules, reveal, reveal.losers
        self.is_over = any(fact.kind in ("win", "carry", "carry_fixed") for fact in reveal.facts)
        if self.count("final_tie"):
            self.losers = [fact.seat for fact in reveal.facts if fact.kind == "out"]
        self.chose = who_chose(rules, reveal, play)
        self.ranks = [face.name for face in pack_of(read_rules(rules)).faces]
        self.alive = [seat for seat, hand in enumerate(reveal.dealt) if hand]
        self.hands, self.holders = list(reveal.dealt), [[seat] for seat in range(len(reveal.dealt))]
        self.last_swap, self.gave, self.thrown = {}, {}, {}
        for fact in reveal.facts:
            one, other, hands, holders = fact.seat, fact.other, self.hands, self.holders
            if fact.kind in ("swap", "undo"):
                hands[one], hands[other] = hands[other], hands[one]
                holders[one], holders[other] = [*holders[other], one], [*holders[one], other]
                self.last_swap[one] = self.last_swap[other] = fact.kind == "swap" and (one, other)
                self.gave[one] = hands[other]
            elif fact.kind == "draw":
                self.threw_a_swapped = len(holders[one]) > 1
                self.thrown[one], hands[one], holders[one] = hands[one], reveal.drawn, [one]
                self.last_swap.pop(one, None)
        assert self.hands == reveal.hands

    def low(self, hand, was_swapped=True):
        if hand == "harlequin" and was_swapped:
            return -1
        return min(self.ranks.index(face_of(card)) for card in hand.split())

    def value(self, seat):
        return self.low(self.hands[seat], len(self.holders[seat]) > 1)

    def answers(self, card):
        """Each time that a card answered: who had asked, whom, and the kinds and seats after it."""
        facts = self.reveal.facts
        for at, fact in enumerate(facts):
            if fact.cards == card and fact.kind in (*BLOCKS, "draw_void"):
                after = takewhile(lambda it: it.kind in ("strike", "undo"), facts[at + 1 :])
                yield fact.seat, fact.other, [(it.kind, it.seat) for it in after]

    def strikes(self, card, struck):
        return [(who, whom) for who, whom, then in self.answers(card) if ("strike", struck) in then]

    def did(self, seat, *kinds):
        return [fact for fact in self.reveal.facts if fact.kind in kinds and fact.seat == seat]

    def count(self, kind):
        return sum(fact.kind == kind for fact in self.reveal.facts)

    def is_beaten(self, seat):
        """Whether a seat lost by its hand, and not only by a strike or a draw."""
        if seat not in self.losers or self.count("draw_loses") or self.count("final_tie"):
            return False
        return not self.did(seat, "strike") or self.is_in_trouble(seat, {})

    def forced(self, giver, loser):
        is_safe = giver not in self.losers and giver in self.chose
        return self.last_swap.get(loser) == (giver, loser) and self.is_beaten(loser) and is_safe

    def was_in_trouble(self, drawer):
        return self.is_in_trouble(drawer, self.thrown)

    def is_in_trouble(self, drawer, instead):
        hands = {seat: self.hands[seat] for seat in self.alive} | instead
        values = {seat: self.value(seat) for seat in hands if not self.did(seat, "dead")}
        values |= {seat: self.low(hand, self.threw_a_swapped) for seat, hand in instead.items()}
        pack = self.rules["pack"]
        if drawer not in values or (len(values) == 1 and pack != "cucco"):
            return False
        fools = [seat for seat in values if hands[seat] == "fool"]
        paying = [seat for seat, value in values.items() if value < 0 or fools == [seat]]
        safe = {"cucco": "cuckoo", "kille": "harlequin"}.get(pack)
        if pack == "cucco":
            values |= dict.fromkeys(fools, len(self.ranks))
        values = {it: values[it] for it in values if it not in paying and hands[it] != safe}
        if drawer not in values:
            return drawer in paying
        ties, mine = self.rules["ties"], values[drawer]
        if ties == "safe":
            return mine == min(
                (v for v, n in Counter(values.values()).items() if n == 1), default=-1
            )
        order = next(fact for fact in self.reveal.facts if fact.kind == "deal").leaves.order
        lowest = [seat for seat in order if values.get(seat) == min(values.values())]
        if ties == "suit":
            rank = self.ranks[min(values.values())]
            lowest = [
                min(lowest, key=lambda s: min(c[1] for c in hands[s].split() if c[0] == rank))
            ]
        return drawer in {"first": lowest[:1], "last": lowest[-1:]}.get(ties, lowest)


def is_true(comment, now, earlier):
    seat, other, count, lives = comment.seat, comment.other, comment.count, now.reveal.lives
    card = now.ranks.index(face_of(comment.card)) if comment.card else None
    lost = seat in now.losers
    if comment.card == "harlequin" and comment.kind not in ("escape", "close_shave"):
        card = -1  # No line but those two may speak of one that is still high.
    lost_with = now.is_beaten(seat) and card == now.value(seat)
    holders = now.holders[seat] if seat is not None else []
    asked_for_it = lost and now.last_swap.get(seat) == (seat, other)
    won = any(fact.kind == "win" and fact.seats == (seat,) for fact in now.reveal.facts)
    is_drawn = comment.card in now.reveal.drawn.split()
    claims = {
        "comeback": lambda: (
            won and any(it.reveal.lives[seat] == 1 < max(it.reveal.lives) for it in earlier)
        ),
        "flawless": lambda: (
            won
            and count == len(earlier) + 1 >= 3
            and all(seat not in it.reveal.losers for it in [*earlier, now])
        ),
        "fatal_draw": lambda: now.losers == [seat] and now.did(seat, "draw_loses") and is_drawn,
        "gave_it_back": lambda: lost and now.did(seat, "draw_void") and is_drawn,
        "struck": lambda: other is not None and (seat, other) in now.strikes(comment.card, seat),
        "drew_a_strike": lambda: (seat, None) in now.strikes(comment.card, seat),
        "struck_from_afar": lambda: (
            other != seat and len(holders) > 1 and other in dict(now.strikes(comment.card, seat))
        ),
        "struck_and_beaten": lambda: now.did(seat, "strike") and now.is_beaten(seat),
        "undone": lambda: any(
            count == [kind for kind, _ in then].count("undo") >= 2
            for *_, then in now.answers(comment.card)
        ),
        "passed_on": lambda: count == len(now.did(seat, "pass")) >= 2,
        "pay_alone": lambda: lost_with and comment.card == "fool",
        "pay_sunk": lambda: lost_with and card == -1,
        "twins": lambda: (
            [now.hands[it] for it in comment.seats if it not in now.losers] == ["fool", "fool"]
        ),
        "escape": lambda: (
            not lost and card == now.value(seat) and now.was_in_trouble(seat) and seat in now.thrown
        ),
        "drew_the_worst": lambda: lost_with and seat in now.thrown and card == 0,
        "drew_in_vain": lambda: lost_with and seat in now.thrown and now.was_in_trouble(seat),
        "drew_trouble": lambda: lost_with and seat in now.thrown and not now.was_in_trouble(seat),
        "all_the_way_round": lambda: (
            lost_with and set(holders) == set(now.alive) and len(now.alive) >= 4
        ),
        "boomerang": lambda: lost_with and len(holders) > 1 and holders[0] == seat,
        "hot_potato": lambda: lost_with and count == len(set(holders)) >= 3,
        "screwed": lambda: now.forced(seat, other) and card == now.value(other),
        "revenge": lambda: (
            now.forced(seat, other)
            and card == now.value(other)
            and any(it.forced(other, seat) for it in earlier)
        ),
        "bully": lambda: (
            now.forced(seat, other)
            and count == 1 + sum(it.forced(seat, other) for it in earlier) >= 2
        ),
        "same_again": lambda: asked_for_it and lost_with and now.low(now.gave[seat]) == card,
        "gave_away_the_best": lambda: (
            asked_for_it and now.low(now.gave[seat]) == card >= max(map(now.value, now.alive))
        ),
        "swapped_into_the_worst": lambda: asked_for_it and lost_with and card == 0,
        "swapped_down": lambda: asked_for_it and lost_with and now.low(now.gave[seat]) > card,
        "losing_streak": lambda: (
            count >= 3
            and [seat in it.losers for it in [*earlier, now]][-count - 1 :]
            in ([True] * count, [False] + [True] * count)
        ),
        "high_card_loses": lambda: lost_with and card >= len(now.ranks) - 5,
        "smug_loser": lambda: lost and now.reveal.faces[seat] == "smug",
        "turned_away": lambda: (
            lost_with and any(fact.other == other for fact in now.did(seat, *BLOCKS))
        ),
        "dozed_off": lambda: lost_with and now.did(seat, "timeout"),
        "sat_on_it": lambda: lost_with and now.did(seat, "keep") and len(holders) == 1 and card < 4,
        "stood_firm": lambda: (
            lost_with and now.did(seat, "keep") and len(holders) == 1 and card >= 4
        ),
        "first_out": lambda: (
            [it for it, left in enumerate(lives) if not left] == [seat] and seat in now.alive
        ),
        "last_life": lambda: lost and lives[seat] == 1 and not now.rules["endless"],
        "no_loser": lambda: not now.losers,
        "company": lambda: list(comment.seats) == now.losers and count == len(now.losers) > 1,
        "pairs_are_safe": lambda: lost_with and min(map(now.value, now.alive)) < card,
        "close_shave": lambda: (
            not lost and now.is_beaten(other) and card == now.value(seat) == now.value(other) + 1
        ),
        "all_kept": lambda: len(now.alive) >= 3 and all(now.did(it, "keep") for it in now.alive),
        "all_change": lambda: count == now.count("swap") >= max(3, len(now.alive) - 1),
    }
    if now.count("final_tie") and comment.kind not in ("comeback", "flawless"):
        return False
    if now.is_over and comment.kind in ("last_life", "first_out", "no_loser"):
        return False
    if comment.kind == "all_kept" and not now.chose >= {*now.losers}:
        return False
    return bool(claims[comment.kind]()) and (seat in now.chose or comment.kind in WHOEVER_CHOSE)


def referee(seeds, **fixed):
    """How often each kind comes up, with None for a round that gets no line."""
    heard = Counter()
    for seed in seeds:
        rules, reveals = random_game(seed, fixed)
        rounds, wordings = [], {}
        for reveal, play in reveals:
            now, comment = Round(rules, reveal, play), reveal.comment
            heard[comment and comment.kind] += 1
            if comment:
                assert is_true(comment, now, rounds), (seed, reveal.round, comment)
                used = wordings.setdefault(comment.kind, [])
                assert comment.wording not in used[len(used) // 4 * 4 :], "a wording came too soon"
                used.append(comment.wording)
            rounds.append(now)
    return heard
