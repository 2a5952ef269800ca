"""`cuckoo simulate`."""

from cuckoo.cli.options import with_rules
from cuckoo.engine.rules import Rules


@with_rules
def simulate(rules: Rules) -> None:
    """Play many games between bots."""
    raise NotImplementedError(rules)
