# The labels of this game's data in the form for house rules, each under the end of its path.

described: {fr: "{description} {hint}", en: "{description} {hint}"}
error.card_moments:
  fr: "En attaque, en défense, en poussée et à la fin de l’assaut, une feinte demande une carte. Aux autres moments, elle n’en prend pas."
  en: "In attack, in defence, in a push and at the assaut’s end, a feinte needs a card. At other moments it takes none."
error.min_above_max:
  fr: "La valeur minimale dépasse la maximale."
  en: "The lowest value is above the highest."
error.makes_no_attack:
  fr: "Une carte rouge n’attaque pas : faites-la changer de signe, ou changez de moment."
  en: "A red card makes no attack: give it a new suit, or change the moment."
error.makes_no_defence:
  fr: "Une carte noire ne défend pas : faites-la changer de signe, ou changez de moment."
  en: "A black card makes no defence: give it a new suit, or change the moment."
error.needs_attack_or_defence:
  fr: "Cet effet ne joue qu’en attaque ou en défense."
  en: "This effect works only in attack or in defence."
error.needs_attack: {fr: "Cet effet ne joue qu’en attaque.", en: "This effect works only in attack."}
error.needs_defence: {fr: "Cet effet ne joue qu’en défense.", en: "This effect works only in defence."}
error.needs_attacked_or_defence:
  fr: "Cet effet ne joue que face à une attaque, ou en défense."
  en: "This effect works only against an attack, or in defence."
error.needs_draw:
  fr: "Une feinte sans carte doit faire piocher."
  en: "A feinte with no card must draw some."
error.taken:
  fr: "« {id} » est déjà une action du jeu : choisissez un autre nom."
  en: "“{id}” is already an action of the game: choose another name."

skill: {fr: "Compétence", en: "Skill"}
armes_a_feu: {fr: "Armes à feu chargées", en: "Loaded firearms"}
figurant: {fr: "Figurants", en: "Extras"}
attacks_a_ronde: {fr: "Attaques par ronde", en: "Attacks a ronde"}
la_main: {fr: "La main", en: "The lead"}
arcanum_chooses: {fr: "Arcane qui laisse le choix", en: "Arcanum that gives the choice"}
card_gives: {fr: "Carte qui donne la main", en: "Card that gives the lead"}
losses: {fr: "Pertes", en: "Losses"}
losses.attack: {fr: "Par attaque qui porte", en: "For each attack that stands"}
losses.push: {fr: "Par carte poussée", en: "For each card pushed"}
blade: {fr: "Blessures d’une épée", en: "Wounds from a sword"}
push_by_worth: {fr: "Une carte poussée garde ses bonus", en: "A pushed card keeps its bonuses"}
purchase: {fr: "Achat de cartes", en: "Buying cards"}
purchase.tenacite: {fr: "Coût en ténacité", en: "Cost in tenacity"}
cards: {fr: "Nombre de cartes", en: "Number of cards"}
assauts: {fr: "Assauts avant de consulter le MJ", en: "Assauts before the GM is asked"}
posture_riposte: {fr: "Riposte de posture", en: "Riposte from a posture"}
posture_riposte_in_a_chase: {fr: "Riposte de posture, en poursuite", en: "Riposte from a posture, in a chase"}
distance: {fr: "Distance de départ", en: "Starting distance"}
push_ends_a_chase: {fr: "Une poussée conclut une poursuite", en: "A push can end a chase"}
difficulty: {fr: "Difficulté selon la distance", en: "Difficulty by distance"}
tir.tenacite: {fr: "Ténacité que coûte un coup au but", en: "Tenacity that a hit costs"}
signes: {fr: "Signes des compétences", en: "Suits of the skills"}

feintes: {fr: "Feintes", en: "Feintes"}
feintes.hint:
  fr: "Une lame connaît celles que porte sa fiche. Les effets se cumulent."
  en: "A lame knows those that his sheet lists. Effects add up."
skills: {fr: "Compétences", en: "Skills"}
when: {fr: "Se joue", en: "Played"}
when.attack: {fr: "En attaque", en: "In attack"}
when.defence: {fr: "En défense", en: "In defence"}
when.push: {fr: "En poussant une attaque", en: "To push an attack"}
when.before_acting: {fr: "Avant d’agir", en: "Before acting"}
when.attacked: {fr: "Face à une attaque", en: "Against an attack"}
when.purchase: {fr: "En achetant des cartes", en: "When buying cards"}
when.yielding: {fr: "En cédant la main", en: "When yielding the lead"}
when.start_without_la_main:
  fr: "En début d’assaut, sans la main"
  en: "At an assaut’s start, without the lead"
when.end: {fr: "À la fin de l’assaut", en: "At the assaut’s end"}
card: {fr: "Demande une carte", en: "Needs a card"}
suit: {fr: "Signe", en: "Suit"}
min: {fr: "Valeur minimale", en: "Lowest value"}
max: {fr: "Valeur maximale", en: "Highest value"}
chain: {fr: "Enchaînement", en: "Chain"}
chain.optional: {fr: "Permis", en: "Allowed"}
chain.never: {fr: "Interdit", en: "Never"}
chain.required: {fr: "Obligatoire", en: "Required"}
chain.loose: {fr: "Même si les valeurs ne se suivent pas", en: "Even if the values do not follow"}
requires: {fr: "Il faut", en: "It needs"}
requires.audience: {fr: "Un public", en: "An audience"}
requires.sixte: {fr: "Être en sixte", en: "To be in sixte"}
requires.started_without_la_main: {fr: "Avoir commencé sans la main", en: "To have started without the lead"}
requires.first_card: {fr: "N’avoir posé aucune carte", en: "No card laid yet"}
becomes: {fr: "La carte passe au signe", en: "The card’s new suit"}
worth: {fr: "La carte compte pour", en: "The card counts for"}
bonus: {fr: "Attaques ou défenses en plus", en: "Further attacks or defences"}
cost: {fr: "Perte par attaque qui porte", en: "Loss for each attack that stands"}
cost_of: {fr: "Cette perte vaut pour", en: "That loss holds for"}
cost_of.play: {fr: "Toutes les cartes posées", en: "All the cards laid"}
cost_of.card: {fr: "Sa seule carte", en: "Its one card"}
cost_of.suit: {fr: "Toute carte qui convient", en: "Any card that fits"}
riposte: {fr: "Riposte", en: "Riposte"}
riposte.card: {fr: "Avec une carte noire", en: "With a black card"}
riposte.free: {fr: "Sans autre carte", en: "With no further card"}
riposte.instead: {fr: "Au lieu de défendre", en: "Instead of defending"}
draw: {fr: "Fait piocher", en: "Draws cards"}
draw.keep: {fr: "Seul signe gardé", en: "Only suit kept"}
lay: {fr: "Ce qui est gardé défend aussitôt", en: "What is kept defends at once"}
take_back: {fr: "La carte revient en main", en: "The card returns to the hand"}
la_main.keep: {fr: "On la garde", en: "Kept"}
la_main.lose: {fr: "On la perd", en: "Lost"}
