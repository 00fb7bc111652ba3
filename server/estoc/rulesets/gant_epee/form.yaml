# The labels of this game's data in the form for house rules, each under the end of its path.

trial:
  fr: "Entre deux égaux à la rapière, qui ont {score} partout. Seuls comptent les dégâts : ni désarmement, ni état, ni bonus du tour suivant."
  en: "Between two equals with rapiers, who have {score} in everything. Only damage is counted: no disarm, condition or bonus for next round."
error.rising:
  fr: "Chaque ligne doit aller plus haut que la précédente, qui va jusqu’à {limit}."
  en: "Each row must go higher than the one before, which goes up to {limit}."
error.taken:
  fr: "« {id} » est déjà une action du jeu : choisissez un autre nom."
  en: "“{id}” is already an action of the game: choose another name."
error.no_manoeuvre:
  fr: "« {id} » n’est ni une manœuvre ni une botte."
  en: "“{id}” is neither a manoeuvre nor a secret thrust."
error.bare_hands:
  fr: "Les mains nues ne peuvent pas être une arme de tir."
  en: "Bare hands cannot be a ranged weapon."

de_de_test: {fr: "Dé de test", en: "Test die"}
attribute: {fr: "Attribut", en: "Attribute"}
talent: {fr: "Talent", en: "Talent"}
pv_base: {fr: "PV de base", en: "Base HP"}
pv_per_endurance: {fr: "PV par point d’Endurance", en: "HP a point of Endurance"}

size: {fr: "Taille", en: "Size"}
size.short: {fr: "Courte", en: "Short"}
size.medium: {fr: "Moyenne", en: "Medium"}
size.long: {fr: "Longue", en: "Long"}
size.ranged: {fr: "De tir", en: "Ranged"}
reload: {fr: "Tours pour recharger", en: "Rounds to reload"}
firearm: {fr: "Arme à feu", en: "Firearm"}
one_handed: {fr: "Tire d’une main", en: "Fired with one hand"}

tir: {fr: "Tir", en: "Shooting"}
tir.sr: {fr: "Seuil par défaut", en: "Default threshold"}
sr_by_distance: {fr: "Seuil selon la distance", en: "Threshold by distance"}
sr_by_distance.up_to: {fr: "Jusqu’à, en pas", en: "Up to, in paces"}
sr_by_distance.sr: {fr: "Seuil", en: "Threshold"}
sr_beyond: {fr: "Seuil au-delà", en: "Threshold beyond"}
pistolero: {fr: "Deux pistolets", en: "Two pistols"}
pistolero_ambidextrie: {fr: "Deux pistolets, avec Ambidextrie", en: "Two pistols, if Ambidextrous"}
cover: {fr: "Couvert : ajout au seuil", en: "Cover: added to the threshold"}

melee: {fr: "Mêlée", en: "Melee"}
reach: {fr: "Bonus d’allonge", en: "Bonus for reach"}
melee.deux_armes: {fr: "Deux armes", en: "Two weapons"}
deux_armes_ambidextrie: {fr: "Deux armes, avec Ambidextrie", en: "Two weapons, if Ambidextrous"}
outnumbered: {fr: "Par adversaire en plus", en: "For each further opponent"}
melee.changer_d_arme: {fr: "En changeant d’arme", en: "While changing weapon"}

manoeuvres: {fr: "Manœuvres", en: "Manoeuvres"}
bottes: {fr: "Bottes secrètes", en: "Secret thrusts"}
bottes.hint:
  fr: "Un combattant connaît celles que porte sa fiche."
  en: "A fighter knows those that his sheet lists."
steps: {fr: "Déroulement", en: "Steps"}
steps.hint:
  fr: "Un temps par tour, et chacun doit être gagné."
  en: "One step a round, and each must be won."
steps.row: {fr: "Temps {number}", en: "Step {number}"}
steps.modifier: {fr: "Modificateur au jet", en: "Modifier to the roll"}
damage.none: {fr: "Aucun", en: "None"}
damage.weapon: {fr: "Ceux de l’arme", en: "The weapon’s"}
damage.half: {fr: "La moitié", en: "Half"}
damage.double: {fr: "Le double", en: "Double"}
on_win: {fr: "Dégâts en plus, sauf à égalité", en: "Extra damage, except on a tie"}
requires: {fr: "Il faut", en: "It needs"}
requires.close: {fr: "Être en combat rapproché", en: "Close quarters"}
requires.fencing: {fr: "Escrime contre escrime", en: "Fencing against fencing"}
requires.room: {fr: "La place de reculer", en: "Room to step back"}
requires.armed_opponent: {fr: "Un adversaire armé", en: "An armed opponent"}
requires.dropped_weapon: {fr: "Avoir son arme à terre", en: "One’s own weapon on the ground"}
requires.two_weapons: {fr: "Deux armes", en: "Two weapons"}
requires.stunned_opponent: {fr: "Un adversaire sonné", en: "A stunned opponent"}
requires.disarmed_opponent: {fr: "Un adversaire désarmé", en: "A disarmed opponent"}
requires.hindered_opponent:
  fr: "Un adversaire gêné par un état maison"
  en: "An opponent hindered by a made-up condition"
requires.wounded: {fr: "Être blessé", en: "To be wounded"}
requires.advantage: {fr: "Un bonus gagné au tour précédent", en: "A bonus earned last round"}
success: {fr: "Si elle réussit", en: "If it succeeds"}
success.next_round: {fr: "Bonus au tour suivant", en: "Bonus next round"}
disarm: {fr: "Désarme", en: "Disarms"}
stun: {fr: "Sonne l’adversaire", en: "Stuns the opponent"}
free_exit: {fr: "Permet de rompre ou fuir sans jet", en: "Then break off or flee with no roll"}
break_off: {fr: "Remet à distance", en: "Opens the distance"}
pick_up: {fr: "Reprend l’arme tombée", en: "Recovers the dropped weapon"}
failure: {fr: "Si elle échoue", en: "If it fails"}
damage_less: {fr: "Dégâts subis en moins", en: "Less damage taken"}
damage_more: {fr: "Dégâts subis en plus", en: "More damage taken"}
once_a_fight: {fr: "Une fois par combat", en: "Once a fight"}
next_round: {fr: "Au tour suivant, quoi qu’il arrive", en: "Next round, whatever happens"}
flee: {fr: "Fait quitter le combat", en: "Leaves the fight"}
against_all: {fr: "Vaut contre tous les adversaires", en: "Holds against all opponents"}
shield: {fr: "Le bouclier y aide", en: "A shield helps"}
from_distance: {fr: "Permise à l’arme courte, à distance", en: "Open to the shorter weapon at a distance"}

choc: {fr: "Chocs", en: "Shocks"}
die: {fr: "Dé du choc", en: "Shock die"}
table: {fr: "Table des chocs", en: "Shock table"}
table.hint: {fr: "La dernière ligne vaut aussi au-delà.", en: "The last row also holds for anything above."}
table.up_to: {fr: "Jusqu’à", en: "Up to"}
condition: {fr: "Effet", en: "Effect"}
sonne: {fr: "Sonné", en: "Stunned"}
modifiers: {fr: "Modificateurs des états", en: "Modifiers of conditions"}
choc.forces_decuplees: {fr: "Dégâts en plus des forces décuplées", en: "Fury’s extra damage"}
when_sonne: {fr: "Ce qui reste permis à qui est sonné", en: "What the stunned may still do"}
