"""The prompts that a screen shows, run under Node against rounds that a table really played."""

import json
import subprocess
from collections import Counter
from pathlib import Path
from random import Random

from tests.party.evening import Evening

WEB = Path(__file__).parents[3] / "src/cuckoo/web"
# Somebody who takes a drink whenever a prompt appears or changes.
OBEY = """
import { readFileSync } from "node:fs";
const { Timeline } = await import(`${process.argv[1]}/shared/timeline.js`);
const { drinksOf } = await import(`${process.argv[1]}/table/staging.js`);
const rounds = JSON.parse(readFileSync(0, "utf8")).map((told) => {
  const timeline = new Timeline();
  timeline.add(told, { showdown: 1 }, 0);
  const { facts } = timeline;
  const screens = facts.map((_, i) => drinksOf({ past: facts.slice(0, i + 1) }));
  const words = (prompt) => JSON.stringify(prompt);
  const isNew = (prompt, i) => !screens[i - 1].map(words).includes(words(prompt));
  const taken = screens.flatMap((prompts, i) => prompts.filter((it) => isNew(it, i)));
  return { taken, last: screens.at(-1) };
});
console.log(JSON.stringify(rounds));
"""


def obeying(rounds):
    command = ["node", "--input-type=module", "-e", OBEY, WEB.as_uri()]
    return json.loads(subprocess.check_output(command, input=json.dumps(rounds).encode()))


def drinking(**options):
    return Evening("Ann", "Bo", "Cy", "Di", wish={"preset": "drinking"}, **options)


def by_seat(facts):
    return Counter(fact["seat"] for fact in facts for _ in range(fact["count"]))


def test_a_blocks_sip_is_neither_added_to_a_loss_nor_left_up_for_the_reveal():
    rounds = []
    for deck in ("9c 3c Kc 8c", "9c 3c Kc 2c"):
        evening = drinking().start(deck)
        evening.play("keep", "swap")
        while evening.mover:
            evening.play("keep")
        rounds.append(evening["Bo"]["reveal"]["facts"])
    lost, safe = obeying(rounds)
    assert (by_seat(lost["taken"]), by_seat(lost["last"])) == ({1: 2}, {1: 1})
    assert (by_seat(safe["taken"]), by_seat(safe["last"])) == ({1: 1, 3: 1}, {3: 1})


def test_the_prompts_add_up_to_the_engines_sips_for_every_seat():
    rng, rounds, owed = Random(0), [], []
    for seed in range(24):
        sips, kings = "on_loss" if seed % 3 else "on_elimination", ("block", "stop")[seed % 2]
        evening = drinking(seed=seed, sips=sips, kings=kings, clock=5, free_ride=seed < 8).start()
        while match := evening.match:
            while match.phase != "reveal":
                evening.play(
                    rng.choice(list(match.buttons))
                ) if rng.random() < 0.8 else evening.step()
            rounds.append(evening["Ann"]["reveal"]["facts"])
            sipped = [fact for fact in match.game.facts if fact.kind == "sip"]
            owed.append(Counter(fact.seat for fact in sipped for _ in range(fact.count)))
            evening.step()
    assert sum(max(each.values(), default=0) > 1 for each in owed) > 20
    assert [by_seat(round["taken"]) for round in obeying(rounds)] == owed


def test_a_final_tie_costs_a_sip_and_the_rules_say_so():
    evening = Evening("Ann", "Bo", lives=1, sips="on_loss").start("9c 9h")
    evening.play("keep", "keep")
    facts = evening["Ann"]["reveal"]["facts"]
    assert by_seat(fact for fact in facts if fact["kind"] == "sip") == {0: 1, 1: 1}
    assert any("sip" in it and "final tie" in it for it in evening["Ann"]["table"]["sentences"])
