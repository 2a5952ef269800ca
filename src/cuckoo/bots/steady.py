"""`steady`, the default bot."""

from cuckoo.bots.simple import onward
from cuckoo.engine.kernel.hands import KING, is_fixed, value
from cuckoo.engine.kernel.state import Move, Private, Public
from cuckoo.engine.rules import Rules


def steady(rules: Rules, public: Public, mine: Private, luck: float) -> Move:
    if is_fixed(rules, mine.hand) or 0 < value(mine.lost) < value(mine.hand):
        return Move.KEEP
    return onward(public) if value(mine.hand) * public.players <= KING + 1 else Move.KEEP
