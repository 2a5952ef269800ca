"""Real cards give about a dozen rounds an hour and this deals a hundred, so prompts are capped."""

from msgspec import Struct

SIPS_PER_HOUR = 12
HOUR = 3600.0


class SipLedger(Struct):
    """When each player was prompted to take a sip, over the last hour."""

    prompted: dict[int, list[float]] = {}

    def prompt(self, who: int, sips: int, now: float) -> int:
        """How many of these sips may be prompted. The rest become water."""
        recent = [time for time in self.prompted.get(who, ()) if time > now - HOUR]
        allowed = min(sips, SIPS_PER_HOUR - len(recent))
        self.prompted[who] = recent + [now] * allowed
        return allowed
