"""Everyone that a table knows, and who of them sit at it now.

A *player* is a person or a bot, and keeps one id, and with it their scores and preferences, for
as long as the table lasts. A *phone* is only where a person is playing from just now. A *seat*
belongs to one game, so it is in `match`.
"""

from collections.abc import Iterator

from msgspec import Struct

from cuckoo.engine.rules import MAX_PLAYERS, SETTINGS, Rules
from cuckoo.party.protocol.errors import RefusalError
from cuckoo.party.protocol.events import Phone
from cuckoo.party.protocol.story import Portrait
from cuckoo.party.state.names import is_same_name
from cuckoo.text.phrase import phrase

MAX_KNOWN = 500


class Player(Portrait, kw_only=True, omit_defaults=True, eq=False):
    phone: Phone | None = None
    own_phone: Phone | None = None  # The one that died, while `phone` is borrowed.
    bot: str | None = None
    gone: bool = False  # They left a game in progress, and stay in the circle until it is over.
    alcohol_free: bool = False
    extra_lives: int = 0
    hints: bool = False
    is_expected: bool = False  # They came last time, and have yet to turn up this evening.
    is_newcomer: bool = False  # No friend of the table has dealt them in yet.
    left_owner: bool = False  # They were moved off the owner's phone without its yes.
    other_table: str | None = None  # After a split, the other one that knows them by this id.
    # Why they are absent, where it matters.
    removed: bool = False
    moved_to: str | None = None
    left_with: int | None = None  # The first of those who left together, on one phone.

    @property
    def is_person(self) -> bool:
        """Whether a person, rather than a bot, makes this player's moves."""
        return not (self.bot or self.gone)

    @property
    def home(self) -> Phone | None:
        return self.own_phone or self.phone

    @property
    def portrait(self) -> Portrait:
        return Portrait(self.id, self.name, self.look)

    def starting_lives(self, rules: Rules) -> int:
        extra = 0 if rules.endless else self.extra_lives
        return min(rules.lives + extra, int(SETTINGS["lives"].values[-1]))

    def move_to(self, phone: Phone, is_borrowed: bool = False) -> None:
        if phone != self.phone:
            own = self.home
            self.phone, self.own_phone = phone, own if is_borrowed and own != phone else None


class NameTakenError(RefusalError):
    """`player` is who has the name, for a phone that means to be them."""

    def __init__(self, name: str, holder: Player, is_absent: bool) -> None:
        super().__init__("name_taken", name=name)
        self.player, self.moved_to = None if holder.bot else holder.id, holder.moved_to
        if holder.moved_to:
            self.phrase = phrase("refusals.name_moved", name=name, code=holder.moved_to)
        elif is_absent:
            self.phrase = phrase("refusals.name_kept", name=name)


class Roster(Struct, omit_defaults=True):
    circle: list[Player] = []  # Clockwise.
    absent: list[Player] = []  # The latest to leave comes last.
    host: int | None = None  # Who runs the evening just now.
    last_id: int = 0
    lent_by: int | None = None  # The host who stepped out, and gets the role back on returning.
    owner: Phone | None = None
    usual_order: list[int] = []  # The circle as it last was, with the absent in their old places.

    def meet(self, name: str) -> Player:
        """A player that the table has never seen. They have yet to be let into the circle."""
        self.last_id += 1
        self.absent.append(Player(self.last_id, name, self._spare_look()))
        return self.absent[-1]

    def let_in(self, player: Player, place: int | None = None) -> None:
        if any(other.look == player.look for other in self.circle):
            player.look = self._spare_look()
        self.circle.insert(self._usual_place(player) if place is None else place, player)
        self.absent.remove(player)

    def _usual_place(self, player: Player) -> int:
        """People sit where they sat before, whoever comes first. Anyone new sits last."""
        order = self._order_with_absent()
        if player.id not in order:
            return len(self.circle)
        earlier = set(order[: order.index(player.id)])
        return sum(each.id in earlier for each in self.circle)

    def _order_with_absent(self) -> list[int]:
        """The circle as it is now, with each absent person after the neighbour they last had."""
        absent = {player.id for player in self.absent if not player.bot}
        runs: dict[int | None, list[int]] = {None: [], **{it.id: [it.id] for it in self.circle}}
        run = runs[None]
        for id in self.usual_order:
            if id in absent:
                run.append(id)
            else:
                run = runs.get(id, run)
        return [id for run in runs.values() for id in run]

    def _spare_look(self) -> int:
        """While there are birds enough, those who are absent find theirs when they come back."""
        taken, kept = {it.look for it in self.circle}, {it.look for it in self.absent}
        return min(range(MAX_PLAYERS), key=lambda look: (look in taken, look in kept))

    def let_out(self, player: Player) -> None:
        player.gone = False
        self.usual_order = self._order_with_absent()
        self.circle.remove(player)
        self.absent.append(player)

    def everyone(self) -> list[Player]:
        return self.circle + self.absent

    def people(self) -> Iterator[Player]:
        return (player for player in self.circle if player.is_person)

    def removable(self) -> list[Player]:
        """Leaving is no escape from removal, and a stranger may have come and gone unseen."""
        strangers = [it for it in self.absent if it.is_newcomer and not (it.removed or it.moved_to)]
        return [it for it in self.circle if not (it.bot and it.gone)] + strangers

    def find(self, id: int | None) -> Player:
        for player in self.circle:
            if player.id == id and not player.gone:
                return player
        raise RefusalError("no_such_player")

    def known(self, id: int | None) -> Player | None:
        return next((player for player in self.everyone() if player.id == id), None)

    def called(self, name: str) -> Player | None:
        """Whoever has a name that looks like this one. An absent bot has no hold on its own."""
        known = (*self.circle, *(it for it in reversed(self.absent) if not it.bot))
        return next((player for player in known if is_same_name(player.name, name)), None)

    def held_by(self, phone: Phone | None) -> list[Player]:
        if phone is None:
            return []
        return [player for player in self.circle if player.phone == phone and not player.gone]

    def belonging_to(self, phone: Phone | None) -> list[Player]:
        """The people whose own phone this is, wherever they are."""
        if phone is None:
            return []
        # `home`, spelt out: this runs for every watcher, and a table may know hundreds.
        return [it for it in self.everyone() if (it.own_phone or it.phone) == phone]

    def has_turned_out(self, phone: Phone | None) -> bool:
        """Whether this phone has people, and all of them were removed."""
        own = self.belonging_to(phone)
        return bool(own) and all(player.removed for player in own)

    def is_own(self, player: Player, phone: Phone | None) -> bool:
        is_taken = phone == self.owner and player.left_owner
        return is_taken or (phone is not None and phone in (player.phone, player.own_phone))

    @property
    def owning(self) -> Player | None:
        """The first of the owner's people, with whom the table can move to another phone."""
        own = (it for it in self.everyone() if it.left_owner or (it.home and it.home == self.owner))
        return min(own, key=lambda player: player.id, default=None)

    def name_owner(self, phone: Phone | None) -> None:
        self.owner = phone
        for player in self.everyone():
            player.left_owner = False

    def companions(self, player: Player) -> list[Player]:
        """Somebody who is away from the table, and all who went with them on the same phone."""

        def is_companion(other: Player) -> bool:
            left_together = player.left_with is not None and other.left_with == player.left_with
            return left_together or (player.is_expected and other.is_expected)

        sharers = (it for it in self.everyone() if it.phone == player.phone and not it.removed)
        return [player, *(it for it in sharers if it is not player and is_companion(it))]

    def end_loans(self) -> None:
        """Borrowers are on their own phones again, unless somebody else has used those since."""
        used = {player.phone for player in self.everyone()}
        for player in self.everyone():
            if player.own_phone and player.own_phone not in used:
                player.move_to(player.own_phone)

    def is_host(self, phone: Phone | None) -> bool:
        return any(player.id == self.host for player in self.held_by(phone))

    @property
    def usual_host(self) -> int | None:
        return self.lent_by or self.host

    @property
    def hosting(self) -> Player | None:
        return None if self.host is None else self.find(self.host)
