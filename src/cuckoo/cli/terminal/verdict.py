"""A game's review, as lines to print."""

from collections.abc import Iterable, Iterator

from cuckoo.bots.review import Report
from cuckoo.text.captions import Narrator


def verdict(reports: Iterable[Report], narrator: Narrator) -> Iterator[str]:
    text = narrator.language.text
    yield text("terminal.review.title")
    for report in reports:
        yield "  " + narrator.names[report.seat]
        yield from ("    " + narrator.language.say(line) for line in report.opening)
        if worst := report.worst:  # Only named, since the list below tells it.
            yield "    " + text("coach.report.worst", round=worst.round, says="").rstrip()
        for each in report.decisions:
            key = "terminal.review.mistake" if each.mistake else "terminal.review.sound"
            yield "      " + text(key, number=each.round, says=each.phrase)
