# The labels of this game's data in the form for house rules, each under the end of its path.

score: {fr: "Valeur", en: "Score"}
prouesse: {fr: "Prouesse", en: "Feat"}
surprise: {fr: "Surprise", en: "Surprise"}
surprise.attaque: {fr: "Attaque de l’assaillant", en: "The attacker’s attack"}
surprise.defense: {fr: "Défense de sa victime", en: "The victim’s defence"}
numbers: {fr: "Le nombre", en: "Numbers"}
de_front: {fr: "Assaillants de front", en: "Attackers from the front"}
reach_in_metres: {fr: "Portée d’un mastodonte, en mètres", en: "A mastodon’s reach, in metres"}
rider: {fr: "À cheval", en: "On horseback"}
map.charge: {fr: "Élan d’une charge, en mètres", en: "Run-up for a charge, in metres"}
cover: {fr: "Couvert, contre un tir", en: "Cover, against a shot"}
riders: {fr: "Cavaliers", en: "Riders"}
from_foot: {fr: "Attaquer un cavalier à pied", en: "Attacking a rider on foot"}
riders.charge: {fr: "Bonus d’une charge", en: "Bonus for a charge"}
charge_wound: {fr: "Résister à une charge", en: "Withstanding a charge"}
tir: {fr: "Tir", en: "Shooting"}
allows_defense: {fr: "Un tir permet une Défense", en: "A shot allows a Defence"}
recharger: {fr: "Assauts pour recharger", en: "Assauts to reload"}
blessures: {fr: "Blessures", en: "Wounds"}
each: {fr: "Endurance, par blessure", en: "Endurance, for each wound"}
mortal_double: {fr: "Un double raté est mortel", en: "A failed double is mortal"}
for_furie: {fr: "Blessures avant la furie", en: "Wounds before a fury"}
weak_spot: {fr: "Point faible", en: "Weak spot"}
tactics: {fr: "Tactiques", en: "Tactics"}
desarme: {fr: "Malus de qui est désarmé", en: "Penalty when disarmed"}
fuir_at_once: {fr: "On fuit sans essuyer d’attaque", en: "Flight draws no attack"}
incanter: {fr: "Incantation", en: "Incantation"}
incanter.hint: {fr: "En assauts.", en: "In assauts."}
abordage: {fr: "Abordage", en: "Boarding"}
beaten_at: {fr: "Combativité d’un équipage vaincu", en: "Fighting spirit of a beaten crew"}
pavillon: {fr: "Un équipage peut amener le pavillon", en: "A crew may strike its colours"}
from_assaut: {fr: "Dès l’assaut", en: "From assaut"}
points: {fr: "Points perdus", en: "Points lost"}
latest: {fr: "Un point suffit dès l’assaut", en: "One point is enough from assaut"}
bataille: {fr: "Test de bataille", en: "Battle test"}
undecided: {fr: "Assaut indécis", en: "Assaut undecided"}
lost: {fr: "Assaut perdu", en: "Assaut lost"}
won: {fr: "Assaut gagné", en: "Assaut won"}
heroisme: {fr: "Bonus d’héroïsme", en: "Bonus for heroism"}
abordage.cuirasse: {fr: "Cuirasse, au test de bataille", en: "Breastplate, in a battle test"}
feu: {fr: "Test de feu", en: "Fire test"}
