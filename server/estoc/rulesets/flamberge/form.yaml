# The labels of this game's data in the form for house rules, each under the end of its path.

error.taken:
  fr: "« {id} » est déjà une clé de la fiche : choisissez un autre nom."
  en: "“{id}” is already a key of the sheet: choose another name."

defaults.skill: {fr: "Compétence", en: "Skill"}
skill_max: {fr: "Compétence maximale", en: "Highest skill"}
test: {fr: "Tests", en: "Tests"}
dice: {fr: "Dés", en: "Dice"}
natural_failure: {fr: "Échec naturel", en: "Natural failure"}
duel: {fr: "Duels", en: "Duels"}
duel.incertitude: {fr: "Incertitude à partir de", en: "Uncertainty from"}
duel.reussite: {fr: "Réussite à partir de", en: "Success from"}
natural_echec: {fr: "Échec naturel", en: "Natural failure"}
natural_reussite: {fr: "Réussite naturelle", en: "Natural success"}
attitudes: {fr: "Attitudes", en: "Attitudes"}
attaque: {fr: "Attaque", en: "Attack"}
parade: {fr: "Parade", en: "Parry"}
fatigue: {fr: "Fatigue", en: "Fatigue"}
per_penalty: {fr: "Points de fatigue par malus", en: "Points of fatigue to each penalty"}
fatigue.limit: {fr: "Fatigue qui interdit de forcer", en: "Fatigue that bars pushing"}
difficultes: {fr: "Difficultés", en: "Difficulties"}
categories: {fr: "Catégories de dégâts", en: "Categories of damage"}
legeres: {fr: "Blessures légères", en: "Light wounds"}
graves: {fr: "Blessures graves", en: "Grave wounds"}
permanentes: {fr: "Blessures permanentes", en: "Permanent wounds"}
mortal: {fr: "Mortelle", en: "Mortal"}
resistance: {fr: "Résistance", en: "Resistance"}
resistance.row: {fr: "Total {number}", en: "Total {number}"}
limits: {fr: "Limites", en: "Limits"}
turns: {fr: "Tours avant de consulter le MJ", en: "Turns before the GM is asked"}

category: {fr: "Catégorie de dégâts", en: "Category of damage"}
bulk: {fr: "Encombrement", en: "Bulk"}
stuns: {fr: "Peut assommer", en: "Can knock out"}
pommel: {fr: "A un pommeau", en: "Has a pommel"}
armes.skill: {fr: "Compétence", en: "Skill"}
armes.skill.hint:
  fr: "Sinon, l’arme a la sienne sur la fiche."
  en: "With none, the weapon has its own on the sheet."

contre_un_blesse: {fr: "Menacer un blessé", en: "Threatening the wounded"}
menace_permise: {fr: "Menace permise", en: "When a threat is allowed"}
toujours: {fr: "Toujours", en: "Always"}
menace_permise.blesse: {fr: "Contre un blessé", en: "Against the wounded"}
ouverture: {fr: "Contre qui ne se bat pas encore", en: "Against somebody who is not yet fighting"}
surprise_avant_les_rangs: {fr: "Surprise avant les rangs", en: "Surprise before the ranks"}
place: {fr: "Place", en: "Room"}
by_default: {fr: "Place par défaut", en: "Default room"}
place.parade: {fr: "Parade d’une arme trop grande", en: "Parry with too large a weapon"}
exosquelette: {fr: "Exosquelette", en: "Exoskeleton"}
exosquelette.categories: {fr: "Catégories ajoutées à un coup", en: "Categories added to a blow"}
genes: {fr: "Gênes qui immobilisent", en: "Hindrances that immobilise"}
gene_die: {fr: "Dé de gêne", en: "Hindrance die"}
gene_on: {fr: "Gêne à partir de", en: "Hinders from"}
turns_to_leave: {fr: "Tours pour en sortir", en: "Turns to get out"}
attaque_totale: {fr: "Attaque totale", en: "All-out attack"}
attaque_totale.hint: {fr: "Catégories de dégâts en plus.", en: "Categories of damage added."}
attaque_precise: {fr: "Attaque précise", en: "Precise attack"}
modifier: {fr: "Modificateur", en: "Modifier"}
passive: {fr: "Difficulté sur une cible passive", en: "Difficulty on a passive target"}
head: {fr: "Catégories en plus à la tête", en: "Categories added at the head"}
stun_at_most: {fr: "Pire catégorie pour assommer", en: "Worst category when knocking out"}
dodge: {fr: "Bonus de qui esquive", en: "Bonus for whoever dodges"}
parade_a_terre: {fr: "Parade à terre", en: "Parry on the ground"}
