"""K13: casting time. The spells themselves are the GM's."""

from estoc.combat import takes_part
from estoc.engine import GM, Action, Answer, Ask, Choice, Event, Field, Menu, Option, Script, Who, named
from estoc.rulesets.solomon_kane import wounds
from estoc.rulesets.solomon_kane.data import SolomonKaneData
from estoc.rulesets.solomon_kane.stance import Combat, CombatState, t

_DESCRIBE = Action("decrire", t("action.decrire"), t("action.decrire.hint"))
_WOUND = Action("blesser", t("action.blesser"), t("action.blesser.hint"))
_FIZZLE = Action("sans_effet", t("action.sans_effet"))
_EFFECT = Field("effet", "text", t("field.effet"))


def chant(data: SolomonKaneData, fight: Combat, who: str, needed: int, *, wounded: bool) -> Script[None]:
    """One assaut's incantation, after that assaut's attacks."""
    done = fight[who].stance.casting + 1
    fight.update_stance(who, casting=0 if wounded or done >= needed else done)
    card = Event("action", t("event.spell", fighter=Who(who)), actor=who, action=t("action.incanter"))
    if wounded or done < needed:
        key = "event.spell_broken" if wounded else "event.casting"
        fight.emit(card._replace(text=t(key, fighter=Who(who))))
        return
    answers = yield from fight.ask(
        Ask("spell", t("ask.spell", fighter=Who(who)), (GM,), _effects, reaction=True)
    )
    action, params = answers[GM]
    if action == _FIZZLE.id:
        card = card._replace(lines=(t("line.no_effect"),))
    elif params.get("effet"):
        card = card._replace(lines=(named(params["effet"]),))
    fight.emit(card)
    for victim in params.get("victimes", ()):
        if fight[victim].active:
            # Players must learn of the wound, even if they cannot see whence it came.
            by = who if takes_part(fight[who]) else None
            text = t("event.spell_strikes", target=Who(victim))
            strike = Event("exchange", text, actor=by, target=victim, action=card.action)
            yield from wounds.suffer(data, fight, strike, by, victim)


def _effects(state: CombatState, _gm: str) -> Menu:
    present = tuple([Choice(fighter.id) for fighter in state.active()])
    victims = Field("victimes", "fighters", t("field.victimes"), required=True, choices=present)
    options = (Option(_DESCRIBE, (_EFFECT,)), Option(_WOUND, (victims, _EFFECT)), Option(_FIZZLE))
    return Menu(options, Answer(_DESCRIBE.id))
