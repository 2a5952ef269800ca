"""What a table keeps from game to game. Sips are never ranked."""

from msgspec import Struct, field, msgpack

from cuckoo.party.drinks import SipLedger
from cuckoo.party.roster import Portrait

MAX_STANDINGS = 100  # Past this, whoever played least makes way.


class Standing(Portrait):
    games: int = 0
    wins: int = 0
    chips: int = 0  # Winnings less stakes.
    predicted: int = 0


class Tally(Struct):
    games: int = 0
    carried: int = 0
    stakes_waived: bool = False
    players: list[Standing] = []
    drinks: SipLedger = field(default_factory=SipLedger)

    def copy(self) -> "Tally":
        return msgpack.decode(msgpack.encode(self), type=Tally)

    def of(self, player: Portrait) -> Standing:
        for standing in self.players:
            if standing.id == player.id:
                standing.name, standing.look = player.name, player.look
                return standing
        if len(self.players) == MAX_STANDINGS:
            self.players.remove(min(self.players, key=lambda standing: standing.games))
        self.players.append(Standing(player.id, player.name, player.look))
        return self.players[-1]
