"""Playing cards, drawn in characters."""

from collections.abc import Sequence
from dataclasses import dataclass

from rich import box
from rich.columns import Columns
from rich.console import Group, RenderableType
from rich.panel import Panel
from rich.table import Table
from rich.text import Text

from cuckoo.engine.cards import face_of, suit_of
from cuckoo.party.protocol.story import Reveal
from cuckoo.text.captions import Narrator

_LARGE_CARD, _LEAST_BESIDE = 14, 30  # Columns.

# Each face is seven rows, split at "|". A "*" is a pip.
_FACES = {
    "A": "||.-.|( * )|'-'||",
    "2": "|*||||*|",
    "3": "|*||*||*|",
    "4": "|*   *||||*   *|",
    "5": "|*   *||*||*   *|",
    "6": "|*   *||*   *||*   *|",
    "7": "|*   *|*|*   *||*   *|",
    "8": "|*   *|*|*   *|*|*   *|",
    "9": "*   *||*   *|*|*   *||*   *",
    "T": "*   *|*|*   *||*   *|*|*   *",
    "J": r"  _,|/___\|(o o)|\ - /|/\*/\|/_____\|",
    "Q": r".oOo.|\___/|)o o(|(\ v /)|/`*`\|/_____\|",
    "K": r"+ + +|\WWW/|(o o)|(~^~)|/\*/\|/__V__\|",
    "0": "||.-.|(   )|'-'||",
    "1": "|||*|||",
    "10": "|*   *|* * *||* * *|*   *|",
    "11": "|*   *|* * *|*|* * *|*   *|",
    "12": "|* * *|* * *||* * *|* * *|",
    "fool": r"|o\ o /o|\\V//|(o O)|\_U_/|/\/\/\|",
    "lion": r"|,WWWWW,|{ o o }|{ =Y= }|{  w  }|'WWW'|",
    "mask": r"|.-----.|( > < )|(  ^  )|\ (O) /|'---'|",
    "bucket": r"|.---.|/_____\|\=====/|\   /|'-'|",
    "owl": r"|^___^|(O,O)|(( v ))|-m-m-||",
    "pot": r"|@ @ @|\ I /|=====|(     )|\___/|",
    "wreath": r"|.@%@.|@     @|%     %|'@%@'|/ \|",
    "inn": r"|___n_|/_____\|[ # # ]-u|[  _  ]  |[_[_]_]  |",
    "house": r"|^|/ \|/_____\|[ # # ]|[__n__]|",
    "cat": r"|/\___/\|( o o )|>= Y =<|(  w  )|(_)-(_)~|",
    "pig": r"|v-----v|( o o )|\( (oo) )/|(  -  )|'---'|",
    "horse": r"|  ,^^,|  / o WW| (__   WW|   /   W|  /_____\|",
    "cavalier": r"|   ,~~|.-I-.|[=====]|[ ::: ]|/__+__\|",
    "hunter": r"|  __/|_/___\_|(o -)|[]======-|/   \|",
    "dragoon": r"|  ,mmm,  /|  /___\ / |  (o o)+  |(~^~)|/_\_/_\|",
    "hussar": r"|I|[###]|(o o)|~~^~~|/=-=-=\|",
    "cuckoo": r"|   ,,|  ( o)>|\\_/  )  |\__)/|--m-m--|",
    "harlequin": r"|_/\_/\_|(@-@)|\_v_/|<><><><>|<><><>|",
}


@dataclass
class Painter:
    narrator: Narrator

    def hand(self, written: str, words: Text, width: int) -> RenderableType:
        """A hand at full size with words beside it, or on a narrow screen, small and above them."""
        cards = written.split()
        if width < len(cards) * _LARGE_CARD + _LEAST_BESIDE:
            return Group(self._small_hand(written), words)
        grid = Table.grid(padding=(0, 1))
        for _ in cards:
            grid.add_column(no_wrap=True)
        grid.add_row(*[self._card(card, large=True) for card in cards], Text("\n") + words)
        return grid

    def showdown(self, reveal: Reveal, order: Sequence[int]) -> RenderableType:
        """Every hand in turn order, with the losers' marked by a heavy edge and a red name."""
        seats = []
        for seat in order:
            lost = seat in reveal.losers
            name = Text(self.narrator.names[seat], "bold red" if lost else "")
            seats.append(Group(self._small_hand(reveal.hands[seat], marked=lost), name))
        return Columns(seats, padding=(0, 1))

    def lives(self, lives: Sequence[int], out_of: int) -> RenderableType:
        full, empty = "●○" if self.narrator.symbols else "*."
        seats = [
            Text.assemble(f"{name} ", (full * left, "green"), (empty * (out_of - left), "dim"))
            for name, left in zip(self.narrator.names, lives, strict=True)
            if left
        ]
        return Columns(seats, padding=(0, 3))

    def _small_hand(self, written: str, marked: bool = False) -> RenderableType:
        cards = Table.grid()
        cards.add_row(*[self._card(card, marked=marked) for card in written.split()])
        return cards

    def _card(self, card: str, large: bool = False, marked: bool = False) -> RenderableType:
        rank, suit = self.narrator.letter(card), self.narrator.pip(card)
        width, face = (11, _FACES[face_of(card)]) if large else (5, "|*|")
        width = max(width, len(rank))
        rows = [row.replace("*", suit or "o").center(width) for row in face.split("|")]
        if large or suit:
            rows[0] = rank + rows[0][len(rank) :]
            rows[-1] = rows[-1][: -len(rank)] + rank
        else:
            rows[1] = rank.center(width)
        ink = "red3" if suit_of(card) in ("d", "h") else "grey3"
        edge = box.HEAVY if marked else box.ROUNDED
        return Panel(
            Text("\n".join(rows), no_wrap=True),
            edge,
            style=f"{ink} on grey93",
            width=width + 2,
            padding=0,
        )
