"""A solution, in words and as a picture."""

from pathlib import Path

import numpy as np
from rich.console import Group
from rich.table import Column, Table
from rich.text import Text

from cuckoo.bots.expert import BACK
from cuckoo.bots.questions import answers_back
from cuckoo.lab.solver import Solution
from cuckoo.lab.solver.chart import SCENES
from cuckoo.text import fill, words
from cuckoo.text.explain import title

_COLOURS = {"keep": "#efe6d2", "onward": "#d12f2a", "back": "#24508f"}


def _heading(solution: Solution) -> str:
    say = words("strategy")["solve"]
    return fill(say["heading"], rules=title(solution.rules), players=len(solution.loss))


def _positions(solution: Solution) -> list[str]:
    return [*map(str, range(1, len(solution.loss))), words("strategy")["solve"]["dealer"]]


def describe(solution: Solution) -> Group:
    say, chart, rules = words("strategy")["solve"], solution.chart, solution.rules
    scenes = chart.scenes()
    headings = [words("strategy")["scenes"][SCENES[scene]] for scene in scenes]
    columns = [Column(heading, overflow="fold") for heading in headings]  # No name is cut short.
    table = Table(say["position"], *columns, say["loss"], box=None, pad_edge=False)
    for position, name in enumerate(_positions(solution)):
        # Sampling cannot tell a true mix from a close call, so only exact odds are shown.
        cells = [chart.cell(position, scene, with_odds=solution.exact) for scene in scenes]
        table.add_row(name, *cells, f"{solution.loss[position]:.{5 if solution.exact else 3}f}")

    notes = [say["how_to_read"]] + [say["odds"]] * solution.exact
    notes += [say["both_ways"]] * rules.both_ways + [say["two_cards"]] * (rules.hand == 2)
    notes += [say["announce"]] * rules.announce + [say["pack"]] * answers_back(rules)
    if not scenes:
        notes = [say["no_turns"]]
    figures = solution.exploitability._asdict() | {"target": solution.target}
    verdict = [fill(say["exact" if solution.exact else "estimated"], **figures)]
    verdict.append(
        fill(say["short" if solution.shortfall else "met"], by=solution.shortfall, **figures)
    )
    heading = Text(_heading(solution), style="bold")
    return Group(heading, Text(" ".join(notes)), "", table, "", *map(Text, verdict))


def plot(solution: Solution, file: Path) -> None:
    """Draw a grid for each scene, in the format that the file's ending names."""
    from matplotlib.colors import to_rgb  # Slow to import, and most runs draw nothing.
    from matplotlib.figure import Figure
    from matplotlib.patches import Patch

    said, chart, players = words("strategy"), solution.chart, len(solution.loss)
    values = np.flatnonzero(chart.seen.any(axis=(0, 1)))
    ways = list(_COLOURS)[: BACK + solution.rules.both_ways]
    paints = np.array([to_rgb(_COLOURS[way]) for way in ways])
    scenes = chart.scenes()
    columns = 3 if len(scenes) > 4 else 2
    rows = -(-len(scenes) // columns)
    height = (
        0.9 + players / 4 + 0.6 * answers_back(solution.rules)
    )  # Its cards' names stand on end.
    figure = Figure((4 * columns, 1 + rows * height), dpi=150, layout="constrained")
    figure.suptitle(_heading(solution), fontweight="bold", wrap=True)

    for number, scene in enumerate(scenes, start=1):
        odds, seen = chart.odds[:, scene, values], chart.seen[:, scene, values]
        axes = figure.add_subplot(rows, columns, number)
        colours = np.where(seen[..., None], odds @ paints, 1).clip(0, 1)
        axes.pcolormesh(range(len(values)), range(players), colours, edgecolor="white")
        for position, place in np.argwhere(seen & (odds.max(axis=2) < 0.9)):
            chance = f"{100 * odds[position, place, 1:].max():.0f}"
            ink = "black" if colours[position, place].mean() > 0.55 else "white"
            axes.text(place, position, chance, color=ink, ha="center", va="center", fontsize=7)
        axes.set_title(said["scenes"][SCENES[scene]].replace("\n", " "), fontsize=10)
        labels = [chart.label(each) for each in values.tolist()]
        axes.set_xticks(range(len(values)), labels, rotation=90 * answers_back(solution.rules))
        axes.set_yticks(range(players), _positions(solution))
        axes.tick_params(length=0)
        axes.spines[:].set_visible(False)
        axes.invert_yaxis()
    key = [Patch(color=_COLOURS[way], label=said["plot"][way]) for way in ways]
    figure.legend(
        handles=key, title=said["plot"]["key"], loc="outside lower center", ncols=3, frameon=False
    )
    figure.savefig(file)
