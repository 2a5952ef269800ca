"""Cuckoo as a PettingZoo environment, on the compiled kernel. docs/library.md describes it."""

import secrets
from collections.abc import Mapping
from typing import Any, ClassVar

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv

from cuckoo.bots import NAMES, Shelf
from cuckoo.engine.cards import write_hand
from cuckoo.engine.errors import CuckooError, check_type, pick, quoted
from cuckoo.engine.kernel.deck import pack_of
from cuckoo.engine.kernel.state import Move
from cuckoo.engine.rules import PRESETS, Rules, check_players, checked
from cuckoo.lab.checks import check_number, check_seed
from cuckoo.lab.compiled import new_round
from cuckoo.lab.episode import ENDED, ILLEGAL, new_episode, start, take_turn
from cuckoo.lab.lineup import playbook_tree
from cuckoo.lab.observation import ACTIONS, observation_length, observe

_RENDER_MODES = ["ansi", "human"]


class CuckooEnv(AECEnv):  # type: ignore[misc]
    """An episode is a game, or `max_rounds` rounds of an endless one.

    With `reward="win"` the winners share 1; with `"lives"` each life lost is -1.
    `bots` names a built-in bot for any seats that are not to be agents.
    """

    metadata: ClassVar = {
        "name": "cuckoo_v0",
        "render_modes": _RENDER_MODES,
        "is_parallelizable": False,
    }

    def __init__(
        self,
        players: int = 6,
        rules: Rules = PRESETS["cuckoo"].rules,
        *,
        bots: Mapping[int, str] | None = None,
        shelf: Shelf | None = None,
        reward: str | None = None,
        max_rounds: int = 100,
        render_mode: str | None = None,
    ) -> None:
        self.render_mode = render_mode and pick("render mode", render_mode, _RENDER_MODES)
        self.rules = rules = checked(rules)
        check_players(rules, players)
        check_number("max_rounds", max_rounds, 1, 10**6)
        reward = pick("reward", reward or ("lives" if rules.endless else "win"), ("win", "lives"))
        if rules.endless and reward == "win":
            raise CuckooError('nobody wins an endless game: use reward="lives"')
        bots = _read_bots({} if bots is None else bots, players)

        self._episode = new_episode(rules, players, bots, max_rounds, reward == "lives")
        self._tree = playbook_tree(bots.values(), rules, players, shelf) if bots else None
        self._names = [f"{bots.get(seat, 'player')}_{seat}" for seat in range(players)]
        self._seats = {name: seat for seat, name in enumerate(self._names) if seat not in bots}
        self.possible_agents = list(self._seats)
        self._flags = observation_length(rules, players)
        self.action_spaces = {agent: spaces.Discrete(len(ACTIONS)) for agent in self._seats}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, 1, (self._flags,), np.int8),
                action_mask=spaces.Box(0, 1, (len(ACTIONS),), np.int8),
            )
            for agent in self._seats
        }
        self.reset(seed=secrets.randbits(64))

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Play up to the first decision. Cancelled deals may put players out before it."""
        if seed is not None:
            check_seed(seed)
            self._episode["round"] = new_round(self.rules, seed)
        mover = start(self._episode, self._tree)
        if mover == ENDED:
            raise CuckooError("these rules all but never give anyone a turn at a table this large")
        lives = self._episode["score"]["lives"][0].tolist()
        self.agents = [agent for agent, seat in self._seats.items() if lives[seat]]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = self.rewards.copy()
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = self.terminations.copy()
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self.agent_selection = self._names[mover]
        self._skip_agent_selection = None
        self._was_rewarded = False
        if self.render_mode == "human":
            self.render()

    def observe(self, agent: str) -> dict[str, Any]:
        if agent not in self.possible_agents:
            raise CuckooError(f"there is no agent {quoted(agent)}")
        flags, mask = np.zeros(self._flags, np.int8), np.zeros(len(ACTIONS), np.int8)
        observe(self._episode, self._seats[agent], flags, mask)
        return {"observation": flags, "action_mask": mask}

    def step(self, action: int | None) -> None:
        if not self.agents:
            raise CuckooError("the episode is over: call reset")
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        if action not in (0, 1, 2, 3):
            raise CuckooError(f"an action is 0, 1, 2 or 3, not {quoted(action)}")
        mover, has_news = take_turn(self._episode, self._tree, int(action))
        if mover == ILLEGAL:
            raise CuckooError(f"{ACTIONS[int(action)]} is illegal for {agent}: see its action_mask")

        self._cumulative_rewards[agent] = 0.0
        if mover != ENDED:
            self.agent_selection = self._names[mover]
        if has_news:
            self._settle(has_ended=mover == ENDED)
        elif self._was_rewarded:
            self._clear_rewards()
        self._was_rewarded = has_news
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        """What a spectator sees: each player in turn order, their lives, move and face-up card."""
        if not self.render_mode:
            return None
        public, score = self._episode["round"]["public"][0], self._episode["score"][0]
        lines = []
        for position, seat in enumerate(score["order"][: public["players"]]):
            move = public["moves"][position]
            card = write_hand(int(public["face_up"][position]), pack_of(self.rules))
            deed = "?" if position == public["turn"] else "" if move == Move.NONE else ACTIONS[move]
            lines.append(f"{self._names[seat]:9} {score['lives'][seat]} {deed:9} {card}")
        picture = "\n".join(line.rstrip() for line in lines)
        if self.render_mode == "ansi":
            return picture
        print(picture, end="\n\n")
        return None

    def close(self) -> None:
        """Nothing is held open, but PettingZoo wants this of any environment that renders."""

    def _settle(self, has_ended: bool) -> None:
        """Hand out rewards, and let those who are finished take their last step first."""
        rewards = self._episode["rewards"][0].tolist()
        lives = self._episode["score"]["lives"][0].tolist()
        endings = self.truncations if self.rules.endless else self.terminations
        for agent in self.agents:
            seat = self._seats[agent]
            self.rewards[agent] = rewards[seat]
            endings[agent] = has_ended or lives[seat] == 0
        self._accumulate_rewards()
        self._deads_step_first()


def _read_bots(bots: Mapping[int, str], players: int) -> dict[int, str]:
    check_type("the bots", bots, Mapping, 'seats and names, such as {1: "steady"}')
    for seat in bots:
        check_number("a bot's seat", seat, 0, players - 1)
    if len(bots) == players:
        raise CuckooError("the bots must leave a seat for an agent")
    return {int(seat): pick("bot", name, NAMES) for seat, name in bots.items()}
