"""Who is connected. It is never saved: after a restart, everyone has only just left."""

from collections import Counter


class Presence:
    def __init__(self, now: float) -> None:
        self.connections: Counter[str | None] = Counter()  # By key; None counts spectators.
        self._left: dict[str | None, float] = {}
        self._empty_until = now

    def arrive(self, key: str | None, now: float) -> None:
        if not self.connections:
            # Time in an empty room counts against nobody, or the first one back would be host.
            self._left.clear()
            self._empty_until = now
        self._left.pop(key, None)
        self.connections[key] += 1

    def depart(self, key: str | None, now: float, is_seated: bool) -> None:
        self.connections[key] -= 1
        if not self.connections[key]:
            del self.connections[key]
            if is_seated:
                self._left[key] = now

    def is_here(self, key: str | None) -> bool:
        return key is not None and key in self.connections

    def away_since(self, key: str | None) -> float:
        return self._left.get(key, self._empty_until)
