"""`cuckoo replay`."""

from cuckoo.cli.options import with_rules
from cuckoo.engine.rules import Rules


@with_rules
def replay(rules: Rules) -> None:
    """Tell a recorded game."""
    raise NotImplementedError(rules)
