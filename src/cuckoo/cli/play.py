"""`cuckoo play`."""

from cuckoo.cli.options import with_rules
from cuckoo.engine.rules import Rules


@with_rules
def play(rules: Rules) -> None:
    """Play in the terminal."""
    raise NotImplementedError(rules)
