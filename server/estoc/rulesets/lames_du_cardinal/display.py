"""What everybody sees: gauges, badges, tracks, and the cards on the table. None of it rests on a hand."""

from estoc.combat import takes_part
from estoc.engine import Gauge, Part, Secret, Spread, Text, Track, Who, named
from estoc.rulesets.lames_du_cardinal import la_main
from estoc.rulesets.lames_du_cardinal.data import LamesData
from estoc.rulesets.lames_du_cardinal.stance import (
    DISTANCES,
    LENGTHS,
    OUTRUN,
    POOLS,
    RONDES,
    Duellist,
    Play,
    Scene,
    assaut_of,
    is_lame,
    names,
    party,
    pursues,
    ronde_of,
    t,
)
from estoc.rulesets.lames_du_cardinal.tarot import suit_name

_RONDES = tuple(t(f"ronde.{ronde}") for ronde in RONDES)
_DISTANCES = tuple(t(f"distance.{distance}") for distance in DISTANCES)
_FAMILIES = {"autorite": "persuasion", "duperie": "intrigue", "equitation": "athletisme"}


def attitude(state: Scene, suit: str) -> Text:
    """L10: what a posture is called in the skill in play."""
    skill = state.options["competence"]
    return t(f"attitude.{_FAMILIES.get(skill, skill)}.{suit}")


def round_name(state: Scene) -> Text:
    return t("round", assaut=assaut_of(state), ronde=_RONDES[ronde_of(state)])


def gauges(fighter: Duellist) -> list[Gauge]:
    """Wounds alone outlast the scene."""
    sheet = fighter.sheet
    shown = [Gauge("tenacite", t("stat.tenacite"), sheet["tenacite"], lasting=False)]
    if not is_lame(fighter):
        shown += [Gauge(pool, t(f"stat.{pool}"), sheet[pool], lasting=False) for pool in POOLS]
    if "blessures" in fighter.gauges:
        wounds = Gauge("blessures", t("stat.blessures"), sheet["vitalite"], rising=True)
        shown.insert(0 if fighter.stance.fencing else len(shown), wounds)
    return shown


def badges(data: LamesData, state: Scene, fighter: Duellist) -> list[Text | Secret]:
    stance = fighter.stance
    if not fighter.active:
        return []
    shown: list[Text | Secret] = []
    if takes_part(fighter) and state.outcome is None and (targets := la_main.targets(state, fighter)):
        on_all = len(targets) == len(state.opponents(fighter.id))
        shown.append(t("badge.la_main") if on_all else t("badge.la_main_against", fighters=names(targets)))
    if stance.posture:
        shown.append(
            t("badge.posture", suit=suit_name(stance.posture), attitude=attitude(state, stance.posture))
        )
    shown += [t("badge.feinte", feinte=named(data.feintes[key].name)) for key in stance.feintes]
    if state.board.quarry is not None:
        if not pursues(state, fighter):
            shown.append(t("badge.flees"))
        elif stance.group is not None:
            shown.append(t("badge.group", group=stance.group))
        if (loaded := fighter.sheet["armes_a_feu"] - stance.shots) > 0:
            shown.append(Secret(fighter.id, t("badge.loaded", count=loaded), health=False))
    return shown


def board(state: Scene) -> list[Part]:
    limit = state.options.get("assauts")
    label = t("board.assaut_of" if limit else "board.assaut", assaut=assaut_of(state), limit=limit or 0)
    parts: list[Part] = [_setting(state), Track(label, _RONDES, current=ronde_of(state))]
    if state.board.quarry is not None:
        markers = tuple(
            (fighter.id, distance)
            for fighter in state.fighters.values()
            if (distance := fighter.stance.distance) is not None
            and (fighter.active or (fighter.status == "out" and distance == OUTRUN))
        )
        parts.append(Track(t("board.chase", side=state.board.quarry), _DISTANCES, markers))
    parts += _la_main(state)
    return parts + [_laid(play) for play in state.board.table if play.role != "shot"]


def _setting(state: Scene) -> Text:
    options = state.options
    facts = [t(f"stat.{options['competence']}")]
    if length := options.get("duree", "").strip():
        facts.append(t("board.duree", length=t(f"duree.{length}") if length in LENGTHS else length))
    if options.get("perte_max"):
        facts.append(t("board.perte_max", count=options["perte_max"]))
    facts += [t(f"board.{flag}") for flag in ("public", "a_cheval") if options[flag]]
    return t("verbatim", text=tuple(facts))


def _la_main(state: Scene) -> list[Track]:
    """A track where there are just two parties. In a crowd the badges say it."""
    parties: dict[str, list[str]] = {}
    for fighter in filter(takes_part, state.fighters.values()):
        parties.setdefault(party(fighter), []).append(fighter.id)
    if len(parties) != 2 or state.outcome:
        return []
    (one, other), held = parties, state.board.la_main
    current = 0 if other in held.get(one, ()) else 1 if one in held.get(other, ()) else None
    places = tuple(t("verbatim", text=names(members)) for members in parties.values())
    return [Track(t("board.la_main"), places, current=current)]


def _laid(play: Play) -> Part:
    label = t("line.bare_play", fighter=Who(play.by), worth=worth_of(play))
    return Spread(label, play.cards) if play.cards else label


def worth_of(play: Play) -> Text:
    counted = {"riposte": "attack", "parry": "defence"}.get(play.role, play.role)
    return t(f"worth.{counted}", count=play.worth)
