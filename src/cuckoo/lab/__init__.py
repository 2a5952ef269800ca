"""The simulator, the solver and the RL environment: the `lab` extra."""
