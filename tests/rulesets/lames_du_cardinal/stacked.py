"""Scenes with a stacked deck: each test says what is dealt, and what is drawn next."""

from estoc.engine.run import Run
from tests.support.scenes import Scene

GAME = "lames-du-cardinal"
POSTURE_OF_NO_USE = "sang"


class StackedRun(Run):
    """Draws what `stack` lists for each fighter, in order, and after that cards that nobody wants."""

    def __init__(self, run, stack):
        self.stack = stack
        super().__init__(run.rules, run.start, run.chance)

    def face(self, address, faces, take, secret):
        _, who, purpose, *_ = address.split("/")
        board, arcanum = self.state.board, purpose == "arcane"
        pile = (board.arcana or board.arcana_discards) if arcanum else board.pile
        who = next(each.id for each in self.state.fighters.values() if (each.handle or each.id) == who)
        wanted = [card for card in self.stack.get(who, ()) if card.startswith("arcane") == arcanum]
        if wanted:
            self.stack[who].remove(wanted[0])
            return pile.index(wanted[0]) + 1
        spoken_for = {card for cards in self.stack.values() for card in cards}
        return next(index for index, card in enumerate(pile, 1) if card not in spoken_for)


class Stacked(Scene):
    """A lame is given as `lame(hand, arcanum)`. His skill is the size of that hand."""

    def __init__(self, skill="persuasion", *, options=None, house_rules=None, settings=None, **fighters):
        stack = {}
        for who, given in fighters.items():
            if "hand" in given:
                fighters[who] = sheet = dict(given)
                hand = sheet.pop("hand").split()
                stack[who] = [*hand, *sheet.pop("then").split(), f"arcane_{sheet.pop('arcanum')}"]
                sheet[skill] = len(hand)
        options = {"competence": skill, **(options or {})}
        super().__init__(GAME, options=options, house_rules=house_rules, settings=settings, **fighters)
        self.run = StackedRun(self.run, stack)
        self.told = list(self.run.opening.told)

    @property
    def step(self):
        return self.run.prompt.ask.kind

    @property
    def leaders(self):
        """Those who are asked to attack, and so have la main."""
        assert self.step == "attack", self.step
        return self.asked

    def lay(self, who, action, cards, **params):
        return self.play(**{who: (action, {"cards": cards.split(), **params})})

    def refuses(self, who, action, cards, **params):
        return self.refusal(who, action, cards=cards.split(), **params)

    def hand(self, who):
        return " ".join(self[who].hand)

    def lost(self, who):
        return self[who].sheet["tenacite"] - self[who].gauges["tenacite"]

    def distance(self, who):
        (track,) = [part for part in self.view(gm=True)["board"] if part["label"]["key"].endswith(".chase")]
        return track["places"][track["markers"][who]]["key"].rpartition(".")[2]

    def act(self, action, **params):
        return self.rule("act", action=action, params=params)

    def idle_until(self, round_number):
        """Everybody passes, and takes the default at any other question."""
        while not (self.state.round == round_number and self.step == "attack"):
            self.idle()
        return self

    def idle(self):
        who = self.asked[0]
        answer = "passer" if self.step == "attack" else self.run.prompt.menus[who].default
        return self.play(**{who: answer})


def lame(hand, arcanum=21, *, then="", posture=POSTURE_OF_NO_USE, **sheet):
    """`then` lists the cards that he draws after his hand."""
    return {"hand": hand, "arcanum": arcanum, "then": then, "posture": posture, **sheet}


def figurant(attaques=6, defenses=0, tenacite=9, **sheet):
    """With no defence he is never asked for one."""
    return {"attaques": attaques, "defenses": defenses, "tenacite": tenacite, **sheet}


def attacking(hand, skill="persuasion", *, against=None, options=None, house_rules=None, **sheet):
    """Aude has taken la main against a guard."""
    aude, garde = lame(hand, 21, **sheet), against or figurant()
    scene = Stacked(skill, options=options, house_rules=house_rules, aude=aude, garde=garde)
    return scene.play(aude="prendre_la_main")


def defending(hand, skill="persuasion", *, attacks=2, against=None, options=None, house_rules=None, **sheet):
    """The guard has la main, and has just attacked Aude."""
    aude, garde = lame(hand, 0, **sheet), against or figurant()
    scene = Stacked(skill, options=options, house_rules=house_rules, aude=aude, garde=garde)
    return scene.play(garde=("attaquer", {"nombre": attacks}))


def debate(aude, gaspard, skill="persuasion", **keys):
    """Two lames, of whom Aude has taken la main."""
    scene = Stacked(skill, aude=aude, gaspard={**gaspard, "arcanum": 5}, **keys)
    return scene.play(aude="prendre_la_main")
