"""Exchanges, shots and shocks, as sentences."""

from estoc.engine import Event, Text, Who
from estoc.rulesets.gant_epee.stance import t

_BLOWS = ("attaque", "deux_armes", "se_fendre", "passata_soto", "desarmement")
_MOVES = ("feinte", "in_quartata", "tenir", "esquive", "rompre", "s_enfuir", "ramasser", "courir")
_BINDS = ("enveloppement", "opposition", "liement")
_TRIES = ("se_fendre", "feinte", "desarmement", "esquive", "rompre", "s_enfuir", "ramasser", "tenir")
"""What a loser is said to have tried."""
_AFTERMATH = ("line.disarmed", "line.stunned", "line.afflicted")
_SHOCKS = (
    "prudence", "forces_decuplees", "sonne", "fuite", "reddition", "douleur_insoutenable", "evanouissement",
    "estropie",
)  # fmt: skip


def tale(event: Event) -> list[Text]:
    match event.text.name:
        case "event.exchange":
            return _exchange(event) + [line for line in event.lines if line.name in _AFTERMATH]
        case "event.shot":
            return [_shot(event)]
        case "event.shock":
            shock = event.text.param("condition").name.removeprefix("condition.")
            return [t(f"tale.shock.{shock}", fighter=event.text.param("fighter"))] if shock in _SHOCKS else []
    return []


def _exchange(event: Event) -> list[Text]:
    sides = [
        (event.text.param(who), event.text.param(move))
        for who, move in (("one", "action"), ("other", "against"))
    ]
    if free := event.line("line.free"):
        return [t("tale.free", fighters=free.param("fighters"))]
    if (wins := event.line("line.wins")) is None:
        return [_tie(event, sides[0][0], sides[1][0])]
    (winner, move), (loser, attempt) = sides if wins.param("fighter") == sides[0][0] else sides[::-1]
    action, tried, lost = _id(move), _id(attempt), _lost(event, loser)
    people = {"winner": winner, "loser": loser}
    if action in _BLOWS and not lost and event.line("line.closes"):
        deed = t("tale.closes", **people)
    elif action in _BLOWS and not lost:
        deed = t("tale.grazes" if event.harms else "tale.holds", **people)
    elif action == "attaque" and tried in _TRIES:
        deed = t(f"tale.fails.{tried}", **people)
    elif action in _BLOWS + _MOVES:
        deed = t(f"tale.wins.{action}", **people)
    elif action in _BINDS:
        deed = t("tale.bind" if event.line("line.bind_holds") else "tale.bind_ends", **people)
    else:
        deed = t("tale.botte", **people, botte=_plain(move))
    return [t("tale.wounds", deed=deed, damage=lost) if lost else t("tale.harmless", deed=deed)]


def _tie(event: Event, one: Who, other: Who) -> Text:
    first, second = _lost(event, one), _lost(event, other)
    if first and second:
        return t("tale.coup_fourre", one=one, other=other, first=first, second=second)
    if not (first or second):
        return t("tale.even", one=one, other=other)
    winner, loser = (other, one) if first else (one, other)
    return t("tale.wounds", deed=t("tale.narrowly", winner=winner, loser=loser), damage=first or second)


def _shot(event: Event) -> Text:
    people = {"shooter": event.text.param("shooter"), "target": event.text.param("target")}
    if lost := _lost(event, people["target"]):
        return t(
            "tale.wounds",
            deed=t("tale.shot.twice" if event.harms[1:] else "tale.shot.hits", **people),
            damage=lost,
        )
    return t("tale.shot.long_feu" if event.line("line.long_feu") else "tale.shot.misses", **people)


def _lost(event: Event, who: Who) -> int:
    return sum(harm.amount for harm in event.harms if harm.to == who.id)


def _plain(move: Text) -> Text:
    """The name of a manoeuvre, without its step."""
    name: Text = move.param("action") if move.name == "move.step" else move
    return name


def _id(move: Text) -> str:
    return _plain(move).name.removeprefix("action.")
