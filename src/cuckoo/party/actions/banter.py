"""What goes on round a game without changing it: reactions, faces and calls."""

from collections.abc import Sequence

from cuckoo.party.protocol.errors import RefusalError
from cuckoo.party.protocol.events import Phone
from cuckoo.party.state import log, pacing
from cuckoo.party.state.gathering import Gathering
from cuckoo.party.state.match import Match
from cuckoo.party.state.roster import Player


def react(gathering: Gathering, phone: Phone, held: Sequence[Player], how: str, now: float) -> None:
    allowed, match, player = gathering.next_reaction, gathering.match, actor(gathering, held)
    if gathering.state.muted or now < allowed.get(phone, now):
        return
    gathering.next_reaction = {each: when for each, when in allowed.items() if when > now}
    gathering.next_reaction[phone] = now + pacing.REACTION_GAP
    gathering.announce("reaction", player, how)
    if match and match.takes_interjections and match.is_dealt_in(player.id):
        # Saved even when it is no bluff, or the wait for the disk would give a bluff away.
        gathering.apply(log.Reacted(match.players.index(player.id), how))


def pull_face(gathering: Gathering, match: Match, held: Sequence[Player], face: str) -> None:
    player = actor(gathering, held)
    if not match.is_dealt_in(player.id):
        raise RefusalError("not_in_round")
    if face != match.faces[seat := match.players.index(player.id)]:
        gathering.apply(log.Faced(seat, face))


def predict(gathering: Gathering, match: Match, held: Sequence[Player], seat: int) -> None:
    is_struck = any(fact.kind == "strike" and fact.seat == seat for fact in match.facts)
    if is_struck or seat not in match.game.order:
        raise RefusalError("cannot_predict")
    gathering.apply(log.Predicted(actor(gathering, held).id, seat))


def actor(gathering: Gathering, held: Sequence[Player]) -> Player:
    """A phone that is passed round is in the hands of whoever is to move."""
    mover = gathering.mover
    return mover if mover and mover in held else held[0]
