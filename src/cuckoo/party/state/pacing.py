"""How long things take, in seconds."""

from collections.abc import Iterable, Sequence

from cuckoo.engine.kernel.showdown import most_cost
from cuckoo.engine.rules import PackName, Rules, Ties, Until
from cuckoo.engine.view import Fact

# For show: the server's pace and the host's both multiply these.
HOST_PACES = {"relaxed": 1.4, "normal": 1.0, "brisk": 0.7}
_BEAT = 1.5
_BEATS = {
    "deal": 1.2,
    "duel": 3.0,
    "face_up": 0.6,
    "keep": 0.6,
    "swap": 0.7,
    "announce": 1.3,
    "draw": 1.3,
    "suspense": 1.5,
    "last_life": 1.8,
    "turn_up": 1.1,
    "showdown": 2.2,
    "extra_card": 1.0,
    "free_ride": 2.2,
    "out": 3.0,
    "first_out": 2.2,
    "sip": 1.0,
    "water": 1.0,
    "water_break": 4.0,
    "win": 2.0,
}
# With one of the game's own packs there is a card to look at, and its cry to read.
_PACK_BEATS = {
    **dict.fromkeys(("face_up", "refuse", "pass", "draw_again", "draw_void", "strike"), 1.9),
    **dict.fromkeys(("pay_alone", "pay_sunk", "lowest"), 1.7),
    **dict.fromkeys(("stop", "dead", "rise"), 2.2),
    "sink": 2.6,
    "undo": 1.0,
}
LINGER = 2.5  # After a showdown's last fact, for the losing card's path and the comment.
ENCORE = 1.8  # More again for a rare moment, and for a bluff.
THINKING = (1.0, 2.0)
BETWEEN_CUP_GAMES = 26.0  # For the points, and then the twist.
CUP_SCENE = 9.0  # The points take so long, and so do each cut and the finalists.

# For people: the pace leaves these alone.
TURN = 3.0  # What one usually takes.
LEAST_BREAK = 4.0  # Between a Cup's games, so that a tap meant for one misses the next.
STAND_IN_WAIT = 12.0
IDLE_WAIT = 60.0
HOST_WAIT = 60.0
PAUSE_WAIT = 600.0  # Then the host's role passes on, in case they have wandered off.
START_WAIT = 120.0  # Between games. Then anyone may start without the host.
TIE_WAIT = 30.0
PASSING_THE_PHONE = 6.0  # Added to the clock where several players share a phone.
LAST_LOOK = 15.0  # The longest that a passed phone stays with whoever has just moved.
HURRY_GAP = 0.02  # Between the steps of a game that the bots are finishing at once.
REACTION_GAP = 1.5


def beats(kinds: Iterable[str], pace: float, has_pack: bool = False) -> dict[str, int]:
    """How long each kind of fact is shown, the encore and the last look, in milliseconds."""
    known = _BEATS | _PACK_BEATS if has_pack else _BEATS
    seconds = {kind: known.get(kind, _BEAT) for kind in kinds} | {"encore": ENCORE}
    paced = {kind: round(1000 * each * pace) for kind, each in seconds.items()}
    return paced | {"last_look": round(1000 * LAST_LOOK)}


def lengths(facts: Sequence[Fact], beats: dict[str, int]) -> list[float]:
    """How long each fact is shown. Those who go out together share the last one's moment."""
    shared = [at for at, fact in enumerate(facts) if fact.kind == "out"][:-1]
    return [0 if at in shared else beats[fact.kind] / 1000 for at, fact in enumerate(facts)]


def minutes(rules: Rules, players: int) -> int | None:
    return None if rules.endless else max(1, round(seconds(rules, players) / 60))


def seconds(rules: Rules, players: int, turn: float = TURN) -> float:
    """About how long a game runs, if it has an end."""
    players = max(players, 2)
    is_short = rules.until == Until.FIRST_OUT
    total = 0 if is_short else (players - 1) * _BEATS["out"]
    # Nobody goes out for a while; then the table thins out steadily.
    charged = players * rules.lives - (rules.lives + 1) / 2
    if is_short:  # Fitted to simulated games.
        charged = rules.lives * players ** (1 - rules.lives**-0.7)
    charged += rules.free_ride * (players**0.5 if is_short else 1)
    # How many cards are dealt for each extra life that an Ace, or a picture card, costs.
    rarity = 15 if rules.pack == PackName.STANDARD else 35
    while charged > 0:
        alive = players if is_short else min(players, 1.5 + 2 * charged / (rules.lives + 1))
        total += _BEATS["deal"] + turn * alive + _BEATS["showdown"] + _BEAT + LINGER
        total += 0 if is_short else _BEATS["last_life"]
        ties = min(0.04 * alive * rules.hand, 1) if rules.ties == Ties.ALL else 0
        extra = (most_cost(rules) - 1) * min(alive * rules.hand / rarity, 1)
        charged -= (1 + ties) * (1 + extra)
    return total
