"""« Aude » for « Aude de Brissac », once she has been introduced."""

import re
from collections import Counter
from collections.abc import Sequence

from estoc.engine.names import name_key
from estoc.text import own_catalogues
from estoc.text.trades import Lexicon

_WITH_A_PARTICLE = re.compile(r"([\w-]{3,}) (?:(?:de|du|des|le|la|the|of) |[dl][’']).+")
_WITH_A_SURNAME = re.compile(r"([\w-]{3,}) [^\W\d]+")
_TITLES = frozenset(
    """monsieur madame mademoiselle mme mlle dame sire sieur seigneur maitre roi reine prince princesse duc
    duchesse marquis marquise comte comtesse vicomte vicomtesse baron baronne chevalier capitaine lieutenant
    sergent garde abbe cardinal frere soeur pere mere homme femme equipage mousquetaire
    abbesse demoiselle don dona donna messire milady miss sir
    lord lady king queen duke earl count captain knight crew man woman""".split()  # noqa: SIM905
)


def short_names(heroes: Sequence[str], everybody: Sequence[str]) -> dict[str, str]:
    """Short names for later mentions: « Aude » for « Aude de Brissac », unless it is a title or shared."""
    firsts = Counter(each.split()[0] for each in everybody)
    lexicon = Lexicon(own_catalogues()["fr"], "fr")
    first_names = {*lexicon.words("women"), *lexicon.words("men")}
    found = [
        *filter(None, map(_WITH_A_PARTICLE.fullmatch, heroes)),
        *[each for each in map(_WITH_A_SURNAME.fullmatch, heroes) if each and each[1].lower() in first_names],
    ]
    return {each[0]: each[1] for each in found if firsts[each[1]] == 1 and name_key(each[1]) not in _TITLES}
