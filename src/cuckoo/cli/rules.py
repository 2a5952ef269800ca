"""`cuckoo rules`."""

from cuckoo.cli.options import with_rules
from cuckoo.engine.rules import Rules


@with_rules
def rules(rules: Rules) -> None:
    """Explain a rule set in plain words."""
    raise NotImplementedError(rules)
