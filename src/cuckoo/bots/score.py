"""A view, put back into the kernel's terms."""

from cuckoo.engine.kernel.state import Score
from cuckoo.engine.view import View


def score_of(view: View) -> Score:
    """As much of the score as bears on how this round can end the game."""
    order = next(fact.leaves.order for fact in view.facts if fact.leaves)
    assert order is not None  # The first fact with leaves is the deal.
    return Score(len(view.lives), lives=view.lives, order=list(order), had_ride=view.had_ride)
