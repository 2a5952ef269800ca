"""The parts of `cuckoo play`: the table, the screen, the keyboard and the review."""
