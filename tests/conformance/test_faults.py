"""The suite catches each kind of fault. Each class below breaks the guide's game in one way."""

from itertools import count

import pytest

from estoc.conformance import check
from estoc.engine import Action, Answer, Ask, Event, Field, Harm, Menu, Option, Term, Text, Who, named, texts

t = texts("canne")
BROKEN = []


def caught_as(kind, clue):
    def register(mixin):
        BROKEN.append(pytest.param(mixin, kind, clue, id=mixin.__name__))
        return mixin

    return register


@caught_as("menus", "the default is refused")
class BarsItsDefault:
    def menu(self, state, who):
        strike, guard = super().menu(state, who).options
        return Menu((strike, guard._replace(barred=t("nobody"))), Answer("garde"))


@caught_as("menus", "an option that is offered is refused")
class OffersAnOptionWithNothingToChoose:
    def menu(self, state, who):
        menu = super().menu(state, who)
        strike, guard = menu.options
        stance = Field("stance", "choice", t("garde"), required=True)
        return Menu((strike, guard._replace(fields=(stance,))), menu.default)


@caught_as("menus", "garde.pas offers 9999, which is refused")
class OffersMoreThanItTakes:
    def menu(self, state, who):
        menu = super().menu(state, who)
        strike, guard = menu.options
        steps = Field("pas", "number", t("garde"), minimum=0, gm_only=True)
        guard = guard._replace(fields=(steps,), veto=lambda given: t("nobody") if given.get("pas") else None)
        return Menu((strike, guard), menu.default)


@caught_as("secrets", "veiled fighter")
class ShowsAnOptionThatNamesAFighter:
    def option_fields(self):
        return [Field("champion", "text", t("garde"), "")]

    def board(self, state):
        return [named(state.options["champion"])]


@caught_as("menus", "actions() lacks ['garde']")
class ForgetsAnAction:
    def actions(self):
        return super().actions()[:1]


@caught_as("menus", "the default is to give up")
class GivesUp:
    def menu(self, state, who):
        strike, _ = super().menu(state, who).options
        return Menu((strike, Option(Action("garde", t("garde"), intent="yield"))), Answer("garde"))


@caught_as("menus", "no free test")
class OffersTheGmNothing:
    def gm_options(self, state):
        return ()


@caught_as("ending", "do not bring the fight to its end")
class OnlyGuards:
    def menu(self, state, who):
        return Menu(super().menu(state, who).options, Answer("garde"))


@caught_as("heroes", "may_fall")
class NeverAsksTheGm:
    def play_round(self, fight):
        yield from super().play_round(fight)
        if fight.state.round == 2:
            for fighter in fight.state.active():
                fight.set_status(fighter.id, "out")


@caught_as("crash", "KeyError")
class ExpectsEveryAnswer:
    def play_round(self, fight):
        everybody = tuple(fighter.id for fighter in fight.state.active())
        declared = yield from fight.ask(Ask("declaration", t("ask"), everybody, self.menu))
        for who in everybody:
            if target := declared[who].params.get("target"):
                yield from self.strike(fight, who, target, guarded=False)


@caught_as("crash", "ZeroDivisionError")
class FailsInTheGmsOption:
    def gm_act(self, fight, answer):
        yield 1 / 0


@caught_as("reload", "reloaded goes on otherwise")
class RemembersOutsideTheState:
    rolls = count()

    def roll(self, fighter, purpose, *terms):
        return super().roll(fighter, purpose, Term(t("garde"), next(self.rolls)), *terms)


@caught_as("reload", "not the same once stored")
class KeepsAListWhereATupleBelongs:
    def enter(self, fighter, options):
        return super().enter(fighter, options)._replace(hand=["1"])


@caught_as("secrets", "Event names a veiled fighter")
class TellsARealName:
    def strike(self, fight, who, target, *, guarded):
        fight.emit(Event("note", t("test", fighter=fight[who].name)))
        return super().strike(fight, who, target, guarded=guarded)


@caught_as("secrets", "View names a veiled fighter")
class ShowsARealId:
    def badges(self, state, fighter):
        return [named(fighter.id)]


@caught_as("secrets", "betrays a veiled fighter's name or scores")
class ShowsAScore:
    def badges(self, state, fighter):
        return [named(str(fighter.sheet["adresse"]))]


@caught_as("secrets", "betrays a veiled fighter's name or scores")
class AimsAtTheWeakest:
    def menu(self, state, who):
        menu, opponents = super().menu(state, who), state.opponents(who)
        if not opponents:
            return menu
        weakest = min(opponents, key=lambda each: each.sheet["adresse"])
        return Menu(menu.options, Answer("frapper", {"target": weakest.id}))


@caught_as("secrets", "view betrays a health that the GM hides")
class ShowsAHealth:
    def enter(self, fighter, options):
        return fighter._replace(gauges={"touches": 1})

    def badges(self, state, fighter):
        return [named(str(fighter.gauges["touches"]))] if fighter.visibility == "open" else []


@caught_as("secrets", "event betrays a health that the GM hides")
class TellsAHealth:
    def enter(self, fighter, options):
        return fighter._replace(gauges={"touches": 1})

    def strike(self, fight, who, target, *, guarded):
        fight.emit(Event("note", named(str(fight[target].gauges["touches"]))))
        return super().strike(fight, who, target, guarded=guarded)


@caught_as("secrets", "Term(of=…)")
class RollsAgainstAScore:
    def strike(self, fight, who, target, *, guarded):
        skill = Term(t("garde"), -fight[target].sheet["adresse"])
        yield from fight.test([self.roll(fight[who], "test", skill)], lambda _: None)
        return (yield from super().strike(fight, who, target, guarded=guarded))


@caught_as("secrets", "betrays a hidden fighter")
class CountsTheHidden:
    def board(self, state):
        return [named(f"{len(state.active())} stand")]


class Deals:
    def enter(self, fighter, options):
        return super().enter(fighter, options)._replace(hand=("1",))

    def imagine(self, state, knower, below):
        hands = {
            key: each.hand if key == knower else (self.dealt(each, below),)
            for key, each in state.fighters.items()
        }
        return state._replace(
            fighters={key: each._replace(hand=hands[key]) for key, each in state.fighters.items()}
        )

    def dealt(self, fighter, below):
        return str(below(50))


@caught_as("secrets", "betrays a hand")
class ShowsAHand(Deals):
    def badges(self, state, fighter):
        return [named(fighter.hand[0])]


@caught_as("secrets", "imagine() rests on")
class ImaginesFromTheTruth(Deals):
    def dealt(self, fighter, below):
        return str(int(fighter.hand[0]) + 1 + below(50))


@caught_as("shapes", "Event is wrong at kind")
class InventsAKindOfEvent:
    def play_round(self, fight):
        fight.emit(Event("flourish", t("ask")))
        return super().play_round(fight)


@caught_as("shapes", "conditions() lacks ['winded']")
class InventsACondition:
    def enter(self, fighter, options):
        return super().enter(fighter, options)._replace(conditions=("winded",))


@caught_as("texts", "canne.flourish is not in the catalogue")
class UsesAMissingText:
    def round_name(self, state):
        return Text("canne.flourish")


@caught_as("texts", "canne.touch is not given its parameter target")
class LeavesOutAParameter:
    def badges(self, state, fighter):
        return [t("touch", fighter=Who(fighter.id))]


@caught_as("exchange", "it returns 'victory'")
class NamesItsOwnEdge:
    def exchange(self, fight, fighter_id, answer, against):
        yield from ()
        return "victory"


@caught_as("exchange", "changed the fight")
class WoundsWhileWeighingOdds:
    def exchange(self, fight, fighter_id, answer, against):
        fight[fighter_id].gauges["touches"] += 1
        return super().exchange(fight, fighter_id, answer, against)


@caught_as("exchange", "against garde: the roll “parade” differs alone and in a round: at /terms")
class ForgetsTheGuardWhenAlone:
    def exchange(self, fight, fighter_id, answer, against):
        return super().exchange(fight, fighter_id, answer, None)


class CopiesTheRuleForItsOdds:
    def exchange(self, fight, fighter_id, answer, against):
        if (target := answer.params.get("target")) is None:
            return None
        guard = [Term(t("garde"), self.data.garde)] if against == "garde" else []
        rolls = [self.roll(fight[fighter_id], "attaque"), self.roll(fight[target], "parade", *guard)]
        touches, _ = yield from fight.test(rolls, self.touches)
        fight.emit(Event("exchange", t("ask"), harms=(Harm(fighter_id, target, touches),)))
        return "win" if touches else "loss"

    def touches(self, attack, parry):
        return int(attack.total > parry.total)


@caught_as("exchange", "the same dice do other damage")
class TouchesOnATieWhenAlone(CopiesTheRuleForItsOdds):
    def touches(self, attack, parry):
        return int(attack.total >= parry.total)


@caught_as("exchange", "the same dice do other damage")
class TellsNoHarmWhenAlone(CopiesTheRuleForItsOdds):
    def touches(self, attack, parry):
        return 0


class RollsMoreInARoundThanAlone:
    def play_round(self, fight):
        declared = yield from fight.ask(Ask("declaration", t("ask"), tuple(fight.state.fighters), self.menu))
        for who, answer in declared.items():
            tired, _ = yield from fight.test(
                [self.roll(fight[who], "test")], lambda score: score.natural == 1
            )
            if (
                (target := answer.params.get("target"))
                and not tired
                and fight[who].active
                and fight[target].active
            ):
                yield from self.strike(fight, who, target, guarded=False)


def broken(toy, mixin):
    return type(mixin.__name__, (mixin, toy), {})


def found(faults, kind, clue):
    return any(fault.kind == kind and clue in fault.detail for fault in faults)


@pytest.mark.parametrize("mixin", [Deals, CopiesTheRuleForItsOdds, RollsMoreInARoundThanAlone])
def test_a_sound_game_has_no_fault(toy, mixin):
    assert check(broken(toy, mixin), fights=4) == []


@pytest.mark.parametrize(("mixin", "kind", "clue"), BROKEN)
def test_a_broken_game_is_caught(toy, mixin, kind, clue):
    # Most faults show at once, and a few only in a varied fight.
    assert any(found(check(broken(toy, mixin), fights=fights), kind, clue) for fights in (0, 4, 12))


def test_an_engine_that_took_a_barred_answer_would_be_caught(toy, monkeypatch):
    monkeypatch.setattr("estoc.engine.open_prompt.accept", lambda menu, answer, by_gm: menu.default)
    assert found(check(toy, fights=0), "refusals", "was accepted")


def test_a_view_that_showed_a_sealed_choice_would_be_caught(toy, monkeypatch):
    def unsealed(run, viewer):
        answers = run.prompt.answers if run.prompt else {}
        seen = {
            run.state.fighters[who].handle: each for who, each in answers.items() if who in run.state.fighters
        }
        return {who: {"action": each.action, "params": {}} for who, each in seen.items() if who}

    monkeypatch.setattr("estoc.engine.views.answers", unsealed)
    assert found(check(toy, fights=4), "secrets", "a sealed choice")


@pytest.mark.parametrize(
    ("name", "old", "new", "clue"),
    [
        ("about.yaml", "[garde]", "[garde.bonus]", "names garde.bonus, which the data lacks"),
        ("about.yaml", "mark: H", "mark: X", "a rule and a mark"),
        ("data.yaml", "touches: 3", "touches: many", "touches"),
        ("examples/salle.yaml", "adresse: 3", "adrese: 3", "Did you mean “adresse”"),
        ("examples/salle.yaml", "pilot: plain", "pilot: plain, dice: [1]", "enters no dice"),
        ("extras.yaml", "", "voyou: {name: {fr: Voyou, en: Thug}, sheet: {adresse: 9}}", "from 0 to 4"),
        ("extras.yaml", "", "voyou: {name: {fr: Voyou}, sheet: {}}", "both languages"),
    ],
)
def test_a_faulty_file_is_caught(toy, tmp_path, name, old, new, clue):
    file = tmp_path / "estoc_canne" / name
    file.write_text(file.read_text("utf-8").replace(old, new) if old else new, "utf-8")
    assert found(check(toy, fights=0), "files", clue)


def test_a_game_that_is_not_installed_is_told_so(toy):
    (fault,) = check(type("Stray", (toy,), {"id": "stray"}))
    assert str(fault) == "[files] the package: stray is not installed, or cannot be loaded"


def test_a_fault_is_told_once_and_its_seed_finds_it_again(toy):
    faults = check(broken(toy, UsesAMissingText), fights=3, seed=7)
    assert [fault.where for fault in faults] == ["example salle, round 1, after the start"]
    assert (
        check(broken(toy, ShowsAScore), fights=3, seed=7)
        == check(broken(toy, ShowsAScore), fights=3, seed=7)
        != []
    )
