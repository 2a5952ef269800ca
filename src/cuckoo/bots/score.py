"""A view, put back into the kernel's terms."""

from cuckoo.engine.kernel.state import Score
from cuckoo.engine.view import View


def score_of(view: View) -> Score:
    """As much of the score as bears on how this round can end the game."""
    deal = next(fact.leaves for fact in view.facts if fact.leaves)
    score = Score(seats=len(view.lives), dealer=view.dealer, had_ride=view.had_ride)
    score.lives[: score.seats] = view.lives
    score.order[: view.public.players] = deal.order or ()
    return score
