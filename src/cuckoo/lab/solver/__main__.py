"""`python -m cuckoo.lab.solver` rebuilds the playbooks that ship in the package.

Name presets after it to rebuild only theirs.
"""

import sys

from rich.progress import track

from cuckoo.bots.playbook import Playbook
from cuckoo.bots.shelf import SHIPPED, SHIPPED_EFFORT, file_name, shipped_players
from cuckoo.engine.kernel.deck import round_rules
from cuckoo.engine.rules import PRESETS, preset
from cuckoo.lab.solver import find_strategy

wanted = {round_rules(preset(name)) for name in sys.argv[1:] or PRESETS}
for rules in track(sorted(wanted), "Solving"):
    sizes = range(2, shipped_players(rules) + 1)
    strategies = {
        players: find_strategy(rules, players, effort=SHIPPED_EFFORT) for players in sizes
    }
    (SHIPPED / file_name(rules)).write_bytes(Playbook(rules, strategies).to_bytes())
