"""The game itself: cards, rules, the kernel, `Game` and records. No I/O and no clock."""
