"""A table over an evening: people, seats, the host, games and timers. No I/O and no clock."""
