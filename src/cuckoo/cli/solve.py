"""`cuckoo solve`."""

from cuckoo.cli.options import with_rules
from cuckoo.engine.rules import Rules


@with_rules
def solve(rules: Rules) -> None:
    """Find the best play under any rules."""
    raise NotImplementedError(rules)
