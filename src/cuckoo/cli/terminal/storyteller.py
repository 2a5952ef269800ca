"""What everyone at the keyboard sees of a game, and which stays in the scrollback."""

from dataclasses import dataclass

from cuckoo.cli.terminal.drawing import Painter
from cuckoo.cli.terminal.home import HOST, Home
from cuckoo.cli.terminal.screen import Screen
from cuckoo.engine.paths import arrivals
from cuckoo.engine.view import Changes, Fact
from cuckoo.party.protocol.updates import GameView, You
from cuckoo.party.state.pacing import lengths
from cuckoo.text import words
from cuckoo.text.captions import Narrator
from cuckoo.text.phrase import phrase, rank_of

_HURRY = 8  # Once only bots are left, nobody has a decision to follow.
_ANSWERS = "refuse", "stop", "pass", "draw_void", "draw_again"
_STYLES = {
    **dict.fromkeys(["block", "stop", "sink", "final_tie", "free_ride"], "bold yellow"),
    **dict.fromkeys(["strike", "lose", "lose_endless", "out"], "red"),
    **dict.fromkeys(["sip", "water", "water_break"], "cyan"),
    "showdown": "bold",
    "win": "bold green",
}


@dataclass
class Storyteller:
    home: Home
    screen: Screen
    narrator: Narrator

    def catch_up(self, game: GameView) -> None:
        """Show each fact that is new, for as long as the table's beats say."""
        facts = self.home.take_untold()
        for fact, seconds in zip(facts, lengths(facts, self.home.table.beats), strict=True):
            if fact.kind == "deal" and fact.leaves:
                self._open_round(game, fact.leaves)
            self._show(game, fact)
            self.pause(game, seconds)

    def comment(self) -> None:
        """The cuckoo's line about the round that has just been shown, if it has one."""
        if not (comment := self.home.reveal and self.home.reveal.comment):
            return
        narrator = self.narrator
        line = phrase(
            f"commentary.{comment.kind}.{comment.wording}",
            seat="" if comment.seat is None else narrator.names[comment.seat],
            other="" if comment.other is None else narrator.names[comment.other],
            seats=narrator.named(comment.seats),
            card=rank_of(comment.card) if comment.card else "",
            count=comment.count,
        )
        self.screen.say(narrator.language.text("terminal.play.comment", says=line), "magenta")

    def pause(self, game: GameView, seconds: float) -> None:
        has_people = any(seat in game.order for seat in self.home.people)
        self.screen.pause(seconds if has_people else seconds / _HURRY)

    def _open_round(self, game: GameView, dealt: Changes) -> None:
        text, console = self.narrator.language.text, self.screen.console
        key = "terminal.play.round_for_pot" if game.pot else "terminal.chronicle.round"
        console.line()
        console.rule(text(key, number=game.round, count=game.pot), align="left", style="dim")
        if dealt.losses:
            counts = self.narrator.counts(dealt.losses)
            self.screen.say(text("terminal.chronicle.losses", counts=counts))
        elif dealt.lives:
            out_of = int(self.home.table.rules["lives"])
            console.print(Painter(self.narrator).lives(dealt.lives, out_of))

    def _show(self, game: GameView, fact: Fact) -> None:
        home = self.home
        cries = words("cries").get(str(home.table.rules["pack"]))
        if cries and fact.kind in _ANSWERS and (cry := cries["cards"].get(fact.cards)):
            self.screen.say(cry, "bold yellow")
        self.screen.say(self.narrator.caption(fact), _STYLES.get(fact.kind, ""))
        if fact.kind == "showdown" and home.reveal:
            self.screen.console.print(Painter(self.narrator).showdown(home.reveal, game.order))
        elif len(home.people) == 1 and self._gives_a_hand(game, fact, HOST):
            self.screen.say(holding(home.people[HOST], self.narrator), "bold")

    def _gives_a_hand(self, game: GameView, fact: Fact, seat: int) -> bool:
        if fact.kind == "deal":
            return seat in game.order
        return any(it.fact is fact and it.seat == seat for it in arrivals(self.home.facts))


def holding(you: You, narrator: Narrator) -> str:
    *before, now = map(narrator.definite, you.held)
    key = "terminal.play.changed" if before else "terminal.play.holds"
    return narrator.language.text(key, before=[*before], cards=now)
