# The labels of this game's data in the form for house rules, each under the end of its path.

error.ranges:
  fr: "Les portées vont de la plus courte à la plus longue."
  en: "Ranges go from the shortest to the longest."
error.no_use:
  fr: "Une arme a une taille, ou se tire, ou les deux."
  en: "A weapon has a size, or can be shot, or both."
error.limbs: {fr: "Le poing et le pied doivent avoir une taille.", en: "The fist and the foot need a size."}

characteristic: {fr: "Caractéristique", en: "Characteristic"}
skill: {fr: "Compétence", en: "Skill"}
pv_base: {fr: "PV de base", en: "Base HP"}
tests: {fr: "Tests", en: "Tests"}
lowest_die: {fr: "Plus petit dé", en: "Lowest die"}
des_ouverts: {fr: "Dés ouverts", en: "Open dice"}
by_default: {fr: "Ouverts par défaut", en: "Open by default"}
added_die_opens: {fr: "Le dé ajouté s’ouvre aussi", en: "The added die opens too"}
subtracted_die_opens: {fr: "Le dé retranché s’ouvre aussi", en: "The subtracted die opens too"}
only_first_die_subtracts: {fr: "Seul le 1 du premier dé retranche", en: "Only the first die’s 1 subtracts"}
seuils: {fr: "Seuils", en: "Thresholds"}
actions: {fr: "Actions par tour", en: "Actions a turn"}
tir: {fr: "Tir", en: "Shooting"}
distance: {fr: "Distance par défaut, en pas", en: "Default distance, in paces"}
reload_turns: {fr: "Tours pour recharger", en: "Turns to reload"}
cover: {fr: "Couvert : seuils en plus", en: "Cover: steps added to the threshold"}
melee: {fr: "Mêlée", en: "Melee"}
levels_lost:
  fr: "Niveaux de dé perdus, selon la taille adverse"
  en: "Die levels lost, by the other weapon’s size"
levels_lost.short: {fr: "Avec une arme courte", en: "With a short weapon"}
levels_lost.medium: {fr: "Avec une arme moyenne", en: "With a medium weapon"}
levels_lost.long: {fr: "Avec une arme longue", en: "With a long weapon"}
levels_lost.very_long: {fr: "Avec une arme très longue", en: "With a very long weapon"}
dodges_to_close: {fr: "Esquives pour approcher un piquier", en: "Dodges to close on a pikeman"}
fences_by_default: {fr: "Une arme d’escrime escrime par défaut", en: "A fencing weapon fences by default"}

size: {fr: "Taille", en: "Size"}
short: {fr: "Courte", en: "Short"}
medium: {fr: "Moyenne", en: "Medium"}
long: {fr: "Longue", en: "Long"}
very_long: {fr: "Très longue", en: "Very long"}
armes.tir: {fr: "Se tire ou se lance", en: "Can be shot or thrown"}
ranges: {fr: "Portées, en pas", en: "Ranges, in paces"}
ranges.1: {fr: "Courte", en: "Short"}
ranges.2: {fr: "Moyenne", en: "Medium"}
ranges.3: {fr: "Longue", en: "Long"}
ranges.4: {fr: "Extrême", en: "Extreme"}
point_blank: {fr: "Tire à bout portant", en: "Fires point-blank"}
reload: {fr: "Rechargement", en: "Reloading"}
reload.thrown: {fr: "Aucun : elle se lance", en: "None: it is thrown"}
reload.action: {fr: "Une action", en: "One action"}
reload.turns: {fr: "Plusieurs tours", en: "Several turns"}
tir.damage: {fr: "Dégâts du tir, s’ils diffèrent", en: "Damage of a shot, if it differs"}
d4: {fr: "d4", en: "d4"}
d6: {fr: "d6", en: "d6"}
d8: {fr: "d8", en: "d8"}
d10: {fr: "d10", en: "d10"}
d12: {fr: "d12", en: "d12"}
d20: {fr: "d20", en: "d20"}
