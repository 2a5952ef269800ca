"""The rules, written once, for the live table, replays, bots, the simulator and the solver.

Everything here is plain Python over integers, enums and fixed-size sequences, so that `lab` can
compile the same functions with numba. The kernel is handed its cards, has no randomness, and
trusts its caller: `Game` is the checked way in.

A round is played in *positions*: 0 moves first and the last one deals. Only `score` knows seats,
so nothing else has to think about the direction of play or about players who are out.
"""
