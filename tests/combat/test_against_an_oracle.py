"""Random fights on random maps, checked against `oracle.py`. For a longer search, set ESTOC_FIGHTS."""

import math
import os
from collections import Counter
from itertools import pairwise
from random import Random

import pytest

from estoc.engine import Answer, Refusal
from tests.combat.oracle import Oracle
from tests.support.random_maps import SHEETS, random_fighters, random_map
from tests.support.scenes import Scene

FIGHTS = int(os.environ.get("ESTOC_FIGHTS", "5"))
PROMPTS = 25
CELL, SLACK = 1.5, 1e-4
PACES = {"gant-epee": (6, 18), "te-deum": (3, 9), "solomon-kane": (6, 18), "flamberge": (6, 18)}
SHOTS = ("tir", "pistolero", "deux_pistolets")


class Referee:
    """Follows a fight by its events alone, and counts what it has checked."""

    def __init__(self, game, seed, checked):
        self.game, self.random, self.checked = game, Random(f"{game}/{seed}"), checked
        map = random_map(self.random, 14, 10, partitions=7)
        fighters = random_fighters(self.random, game, map)
        self.oracle = Oracle(map)
        self.traits = {each["id"]: each["sheet"].get("traits", ()) for each in fighters}
        self.at = {each["id"]: tuple(each["at"]) for each in fighters}
        self.scene = Scene(game, map=map, seed=seed, **{each["id"]: each for each in fighters})
        self.doors = {int(door): state for door, state in self.scene.view(gm=True)["doors"].items()}
        self.spent, self.declared = Counter(), {}

    def pace(self, who, *, running):
        """In cells."""
        return PACES[self.game][running] * (2 if "a_cheval" in self.traits[who] else 1) / CELL + SLACK

    def reach(self, who):
        return 3 / CELL if "mastodonte" in self.traits[who] else 0

    def play(self, choose):
        """Answer one prompt. Returns the moves that came of it."""
        run = self.scene.run
        prompt, moves = run.prompt, []
        declares = prompt.ask.kind == "declaration"
        for who in prompt.waiting:
            answer = choose(who) if declares else prompt.menus[who].default
            try:
                step = run.answer(who, answer)
            except Refusal:
                step = run.answer(who, prompt.menus[who].default)
            if declares:
                self.declared[who], self.spent[who] = prompt.answers[who], 0
            for event, _ in step.told:
                self.follow(event, moves)
        standing = {each.id: each.at for each in run.state.active()}
        assert standing.items() <= self.at.items(), "the events do not tell where they stand"
        assert len(set(standing.values())) == len(standing), "two share a cell"
        return moves

    def follow(self, event, moves):
        if event.kind == "door":
            assert self.doors[event.door] == "closed", "a door that is locked or open was opened"
            self.doors[event.door] = "open"
            self.spent[event.actor] += 1
            self.checked["doors"] += 1
        elif event.text.key.endswith("walks_off"):
            # A parting blow is free, whatever he did with his last action.
            self.spent[event.target] = 0
        elif event.kind == "move":
            self.check_move(event.actor, event.path)
            moves.append(event)
        elif event.kind == "exchange" and event.target:
            self.check_attack(event)

    def check_move(self, who, path):
        assert path[0] == self.at[who]
        self.at[who] = path[-1]
        self.spent[who] += sum(self.oracle.cost(*step, self.doors) for step in pairwise(path))
        assert self.spent[who] < math.inf, f"{path} crosses a wall"
        action, params = self.declared.get(who, Answer(""))
        walks = "to" in params and action != "courir" and not self.scene[who].flight
        walks &= self.scene[who].status == "active" and action != "rompre"
        assert self.spent[who] <= self.pace(who, running=not walks), f"{path} passes the pace"
        self.checked["steps"] += len(path) - 1

    def check_attack(self, event):
        who, one, other = event.actor, self.at[event.actor], self.at[event.target]
        action = event.action.key.rpartition(".")[2]
        if action in SHOTS or action in ("menacer", "intimider"):
            assert self.oracle.sees(one, other, self.doors), f"{one} shot at {other} with no sight"
            self.checked["shots"] += action in SHOTS
            return
        assert self.oracle.reaches(one, other, self.doors, self.reach(who)), f"{one} struck {other}"
        for harm in event.harms:
            assert self.spent[harm.by] <= self.pace(harm.by, running=False)
        self.checked["blows"] += 1

    def any_answer(self, who):
        random, menu = self.random, self.scene.run.prompt.menus[who]
        shots = [option for option in menu.legal if option.action.id in SHOTS]
        if not shots and random.random() < 0.4:
            return menu.default
        options = [option for option in menu.legal if option.action.intent != "yield"]
        option, params = random.choice(options + shots * 8), {}
        if (target := option.field("target")) and target.open_choices:
            params["target"] = random.choice(target.open_choices)
        if option.field("to") and random.random() < 0.4:
            params["to"] = [each + random.randint(-4, 4) for each in self.at[who]]
        return Answer(option.action.id, params)

    def shortest_approach(self, who, target):
        """In cells, round his foes, to a free cell from which he can strike, if need be by opening a door."""
        oracle, there, active = self.oracle, self.at[target], self.scene.state.active()
        foes = {each.at for each in active if each.side != self.scene[who].side}
        taken = {each.at for each in active if each.id != who}
        costs = oracle.costs_from(self.at[who], self.doors, foes)
        strikes = {cell: oracle.reaches(cell, there, self.doors, self.reach(who)) for cell in costs}
        return min(
            [
                cost + (not strikes[cell])
                for cell, cost in costs.items()
                if cell not in taken and (strikes[cell] or oracle.cost(cell, there, self.doors) < math.inf)
            ],
            default=math.inf,
        )


@pytest.mark.parametrize("game", SHEETS)
def test_random_fights_keep_to_the_ground(game):
    checked = Counter()
    for seed in range(FIGHTS):
        referee = Referee(game, seed, checked)
        for _ in range(PROMPTS * (3 if game == "flamberge" else 1)):
            if referee.scene.run.prompt:
                referee.play(referee.any_answer)
    assert min(checked["steps"] / 20, checked["blows"] / 3) >= FIGHTS, checked
    assert checked["shots"] or game == "flamberge"


@pytest.mark.parametrize("game", SHEETS)
def test_an_approach_is_a_shortest_one(game):
    """One runs at a foe while the others wait. Whatever he covers, the rest of a shortest way is left."""
    checked = Counter()
    for seed in range(FIGHTS):
        referee = Referee(game, seed, checked)
        for _ in range(PROMPTS // 2):
            if (prompt := referee.scene.run.prompt) is None:
                break
            if prompt.ask.kind == "declaration":
                approach(referee, prompt)
            else:
                referee.play(None)
    assert checked["approaches"] >= FIGHTS / 2, checked


def approach(referee, prompt):
    scene, random = referee.scene, referee.random
    who = random.choice(prompt.waiting)
    free = sorted(set(referee.oracle.cells) - set(referee.at.values()))
    referee.at[who] = random.choice(free)
    scene.rule("move", at={who: referee.at[who]})
    target = random.choice(scene.state.opponents(who)).id
    engaged = scene.rules.engaged(scene.state, scene[who])
    before = math.inf if engaged else referee.shortest_approach(who, target)
    action = "attaque" if referee.reach(who) else "courir"
    offered = (option := prompt.menus[who].find(action)).field("target")
    if engaged or option.barred or not offered or target not in offered.open_choices:
        assert engaged or before == math.inf or not referee.scene.rules.paces_of(scene[who]).run
        who = None

    def choose(asked):
        return Answer(action, {"target": target}) if asked == who else Answer("attendre")

    moves = referee.play(choose)
    undisturbed = [each.actor for each in moves] == [who] and len(scene.state.active()) == len(referee.at)
    if undisturbed and before < math.inf:
        left = referee.shortest_approach(who, target)
        assert referee.spent[who] + left == pytest.approx(before, abs=SLACK), moves[0].path
        referee.checked["approaches"] += 1
