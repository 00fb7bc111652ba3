name: {fr: "Les Lames du Cardinal", en: "Les Lames du Cardinal"}
verbatim: {fr: "{text}", en: "{text}"}
round: {fr: "Assaut {assaut} · {ronde}", en: "Assaut {assaut} · {ronde}"}
ronde.prime: {fr: "Prime", en: "Prime"}
ronde.seconde: {fr: "Seconde", en: "Seconde"}
ronde.tierce: {fr: "Tierce", en: "Tierce"}
ronde.quarte: {fr: "Quarte", en: "Quarte"}
ronde.quinte: {fr: "Quinte", en: "Quinte"}
ronde.sixte: {fr: "Sixte", en: "Sixte"}

suit.griffe: {fr: "Griffe", en: "Claw"}
suit.souffle: {fr: "Souffle", en: "Breath"}
suit.sang: {fr: "Sang", en: "Blood"}
suit.ecaille: {fr: "Écaille", en: "Scale"}
suit.arcane: {fr: "Arcane", en: "Arcanum"}
rank: {fr: "{value}", en: "{value}"}
card.griffe: {fr: "{value} de griffe", en: "{value} of Claw"}
card.souffle: {fr: "{value} de souffle", en: "{value} of Breath"}
card.sang: {fr: "{value} de sang", en: "{value} of Blood"}
card.ecaille: {fr: "{value} d’écaille", en: "{value} of Scale"}
card.arcane: {fr: "Arcane {value}", en: "Arcanum {value}"}

stat.persuasion: {fr: "Persuasion", en: "Persuasion"}
stat.autorite: {fr: "Autorité", en: "Authority"}
stat.seduction: {fr: "Séduction", en: "Seduction"}
stat.intrigue: {fr: "Intrigue", en: "Intrigue"}
stat.duperie: {fr: "Duperie", en: "Deceit"}
stat.athletisme: {fr: "Athlétisme", en: "Athletics"}
stat.equitation: {fr: "Équitation", en: "Riding"}
stat.tir: {fr: "Tir", en: "Shooting"}
stat.escrime: {fr: "Escrime", en: "Fencing"}
stat.tenacite: {fr: "Ténacité", en: "Tenacity"}
stat.tenacite.hint:
  fr: "Par défaut {lame} pour une lame, {figurant} pour un figurant."
  en: "By default {lame} for a Blade, and {figurant} for an extra."
stat.vitalite: {fr: "Vitalité", en: "Vitality"}
stat.vitalite.hint:
  fr: "Les blessures qui mettent hors de combat à l’escrime. Par défaut la ténacité (valeur maison)."
  en: "The wounds that put somebody out in fencing. By default the same as tenacity (a house default)."
stat.blessures: {fr: "Blessures", en: "Wounds"}
stat.distance: {fr: "Distance de départ", en: "Starting distance"}
stat.distance.hint:
  fr: "Pour un poursuivant qui ne part pas de la même distance que les autres."
  en: "For a pursuer who does not start at the same distance as the others."
stat.armes_a_feu: {fr: "Armes à feu", en: "Firearms"}
stat.armes_a_feu.hint: {fr: "Chacune tire une fois par poursuite.", en: "Each fires once in a chase."}
stat.feintes: {fr: "Feintes", en: "Feints"}
stat.feintes.hint:
  fr: "Chacune s’apprend pour 5 points d’expérience ou d’unité."
  en: "Each costs 5 points of experience or unity to learn."
stat.posture: {fr: "Posture", en: "Posture"}
stat.posture.hint:
  fr: "À laisser vide pour la choisir au début de chaque affrontement."
  en: "Leave it empty to choose at the start of each confrontation."
stat.figurant: {fr: "Figurant", en: "Extra"}
stat.figurant.hint:
  fr: "Un figurant n’a pas de cartes, mais des attaques et des défenses."
  en: "An extra holds no cards, and has attacks and defences instead."
stat.attaques: {fr: "Attaques", en: "Attacks"}
stat.attaques.hint:
  fr: "Par assaut. En donner fait du personnage un figurant."
  en: "For each assaut. Giving any makes the character an extra."
stat.defenses: {fr: "Défenses", en: "Defences"}
stat.defenses.hint: {fr: "Par assaut.", en: "For each assaut."}
group.skills: {fr: "Compétences", en: "Skills"}
group.lame: {fr: "Lame", en: "Blade"}
group.figurant: {fr: "Figurant", en: "Extra"}
group.chase: {fr: "Poursuite", en: "Chase"}
group.feintes: {fr: "Feintes", en: "Feints"}

option.competence: {fr: "Compétence en jeu", en: "Skill in play"}
option.competence.hint:
  fr: "Athlétisme et Équitation lancent une poursuite."
  en: "Athletics and Riding start a chase."
option.assauts: {fr: "Limite d’assauts", en: "Limit of assauts"}
option.assauts.hint:
  fr: "Le MJ décide alors de l’issue. Sans limite, il est consulté après {count} (valeur maison)."
  en: "The GM then decides the outcome. With no limit, he is asked after {count} (a house default)."
option.duree: {fr: "Durée d’un assaut", en: "Length of an assaut"}
option.duree.hint:
  fr: "En toutes lettres : minute, heure, jour, « dix minutes », « une soirée »…"
  en: "In words: minute, heure, jour, “ten minutes”, “an evening”…"
option.perte_max: {fr: "Perte de ténacité maximale", en: "Most tenacity to lose"}
option.perte_max.hint:
  fr: "Une lame qui l’atteint est vaincue. Vide ou 0 : pas de plafond."
  en: "A Blade who reaches it is beaten. Empty or 0: no cap."
option.reussite_partielle: {fr: "Réussite partielle tous les… points", en: "A partial success every… points"}
option.reussite_partielle.hint:
  fr: "Le MJ est consulté chaque fois que quelqu’un a perdu autant de ténacité. Vide ou 0 : jamais."
  en: "The GM is asked each time that somebody has lost this much tenacity. Empty or 0: never."
option.sequelles: {fr: "La défaite peut laisser des traces", en: "Defeat may leave a mark"}
option.sequelles.hint: {fr: "Le MJ est consulté à chaque défaite.", en: "The GM is asked at each defeat."}
option.public: {fr: "Devant un public", en: "Before an audience"}
option.public.hint: {fr: "Certaines feintes en ont besoin.", en: "Some feints need one."}
option.a_cheval: {fr: "À cheval", en: "On horseback"}
option.fuyard: {fr: "Qui fuit", en: "Who flees"}
option.fuyard.hint:
  fr: "Un camp, ou l’un de ses membres. Par défaut le premier de la liste."
  en: "A side, or one of its members. By default the first listed."
option.distance: {fr: "Distance de départ", en: "Starting distance"}
option.en_groupe: {fr: "Poursuivants en groupe", en: "Pursuers in a group"}
option.en_groupe.hint:
  fr: "Chaque carte du fuyard compte contre tout le groupe."
  en: "Each of the quarry’s cards counts against the whole group."
duree.minute: {fr: "une minute", en: "a minute"}
duree.heure: {fr: "une heure", en: "an hour"}
duree.jour: {fr: "une journée", en: "a day"}
distance.contact: {fr: "Contact", en: "Contact"}
distance.proche: {fr: "Proche", en: "Near"}
distance.moyenne: {fr: "Moyenne", en: "Medium"}
distance.eloignee: {fr: "Éloignée", en: "Far"}
distance.hors_d_atteinte: {fr: "Hors d’atteinte", en: "Out of reach"}
error.fuyard:
  fr: "« {found} » n’est ni un camp ni un personnage. Les camps sont : {sides}."
  en: "“{found}” is neither a side nor a fighter. The sides are: {sides}."
error.figurant_feintes:
  fr: "Un figurant n’a pas de cartes, donc pas de feintes. Pour en faire une lame, retirez figurant, attaques et defenses."
  en: "An extra holds no cards, and so has no feints. To make a Blade, leave out figurant, attaques and defenses."

attitude.persuasion.griffe: {fr: "agressivité", en: "aggression"}
attitude.persuasion.souffle: {fr: "loquacité", en: "fluency"}
attitude.persuasion.sang: {fr: "humour", en: "humour"}
attitude.persuasion.ecaille: {fr: "contrôle", en: "control"}
attitude.seduction.griffe: {fr: "méthode directe", en: "directness"}
attitude.seduction.souffle: {fr: "intuition", en: "intuition"}
attitude.seduction.sang: {fr: "élégance", en: "elegance"}
attitude.seduction.ecaille: {fr: "pudeur", en: "modesty"}
attitude.intrigue.griffe: {fr: "menace", en: "menace"}
attitude.intrigue.souffle: {fr: "réactivité", en: "quickness"}
attitude.intrigue.sang: {fr: "élégance", en: "elegance"}
attitude.intrigue.ecaille: {fr: "respectabilité", en: "respectability"}
attitude.athletisme.griffe: {fr: "ligne droite", en: "straight line"}
attitude.athletisme.souffle: {fr: "gestion", en: "pacing"}
attitude.athletisme.sang: {fr: "bluff", en: "bluff"}
attitude.athletisme.ecaille: {fr: "tactique", en: "tactics"}

action.attaquer: {fr: "Attaquer", en: "Attack"}
action.attaquer.hint:
  fr: "Une carte noire, ou deux du même signe qui se suivent. Un figurant puise dans ses attaques."
  en: "A black card, or two in a row of one suit. An extra spends attacks instead."
action.defendre: {fr: "Se défendre", en: "Defend"}
action.defendre.hint:
  fr: "Avec du rouge, ou les défenses d’un figurant. Chaque défense annule une attaque."
  en: "With red cards, or an extra’s defences. Each defence cancels one attack."
action.pousser: {fr: "Pousser", en: "Push"}
action.pousser.hint:
  fr: "Chaque carte noire ajoutée alourdit la perte, sans défense possible."
  en: "Each further black card adds to the loss, and cannot be defended."
action.riposter: {fr: "Riposter", en: "Riposte"}
action.riposter.hint: {fr: "Une carte noire, aussitôt.", en: "One black card, at once."}
action.acheter: {fr: "Puiser dans sa ténacité", en: "Draw on tenacity"}
action.acheter.hint:
  fr: "Une fois par assaut, de la ténacité contre des cartes. Ce n’est pas votre action."
  en: "Once an assaut, tenacity buys cards. It is not your action."
action.tir: {fr: "Tirer", en: "Shoot"}
action.tir.hint:
  fr: "Un test de Tir avec la pioche. L’arme est vidée, et la main cédée."
  en: "A test of Shooting, from the pile. It empties the weapon and yields the lead."
action.passer: {fr: "Passer", en: "Pass"}
action.passer.hint: {fr: "Ne pas attaquer, et céder la main.", en: "Make no attack, and yield the lead."}
action.encaisser: {fr: "Encaisser", en: "Take it"}
action.encaisser.hint: {fr: "Ne rien poser en défense.", en: "Lay no defence."}
action.en_rester_la: {fr: "En rester là", en: "Leave it there"}
action.en_rester_la.hint: {fr: "Ne rien jouer de plus.", en: "Play nothing more."}
action.conceder: {fr: "Abandonner", en: "Concede"}
action.conceder.hint: {fr: "Reconnaître sa défaite.", en: "Admit defeat."}
action.prendre_la_main: {fr: "Prendre la main", en: "Take the lead"}
action.prendre_la_main.hint: {fr: "Qui a la main attaque.", en: "Whoever has the lead attacks."}
action.laisser_la_main: {fr: "Laisser la main", en: "Leave the lead"}
action.laisser_la_main.hint: {fr: "Commencer en défense.", en: "Start by defending."}
action.posture_griffe: {fr: "Posture de griffe", en: "Claw posture"}
action.posture_griffe.hint:
  fr: "Les griffes de 11 à 14 valent deux attaques."
  en: "Claw cards from 11 to 14 are two attacks."
action.posture_souffle: {fr: "Posture de souffle", en: "Breath posture"}
action.posture_souffle.hint:
  fr: "Les souffles de 11 à 14 valent deux attaques."
  en: "Breath cards from 11 to 14 are two attacks."
action.posture_sang: {fr: "Posture de sang", en: "Blood posture"}
action.posture_sang.hint:
  fr: "Les sangs de 11 à 14 valent deux défenses."
  en: "Blood cards from 11 to 14 are two defences."
action.posture_ecaille: {fr: "Posture d’écaille", en: "Scale posture"}
action.posture_ecaille.hint:
  fr: "Les écailles de 11 à 14 valent deux défenses."
  en: "Scale cards from 11 to 14 are two defences."
note.purchase:
  fr: "−{tenacite} ténacité, +{count} {count|carte|cartes}"
  en: "−{tenacite} tenacity, +{count} {count|card|cards}"

gm.accorder: {fr: "Accorder une réussite partielle", en: "Grant a partial success"}
gm.reussite_partielle: {fr: "Réussite partielle", en: "Partial success"}
gm.marquer: {fr: "Laisser une trace", en: "Leave a mark"}
gm.rien: {fr: "Non, rien", en: "No, nothing"}
gm.victoire: {fr: "Désigner le vainqueur", en: "Name the winner"}
gm.sans_vainqueur: {fr: "Finir sans vainqueur", en: "End with no winner"}
gm.prolonger: {fr: "Jouer un assaut de plus", en: "Play one more assaut"}
gm.donner_la_main: {fr: "Donner la main", en: "Give the lead"}
gm.regrouper: {fr: "Grouper des poursuivants", en: "Group pursuers"}
gm.separer: {fr: "Séparer des poursuivants", en: "Split pursuers up"}
gm.placer: {fr: "Changer une distance", en: "Change a distance"}
gm.recharger: {fr: "Recharger des armes", en: "Reload firearms"}
field.cards: {fr: "Cartes", en: "Cards"}
field.attaquer: {fr: "Attaques", en: "Attacks"}
field.defendre: {fr: "Défenses", en: "Defences"}
field.difficulte: {fr: "Difficulté", en: "Difficulty"}
field.competence: {fr: "Compétence", en: "Skill"}
field.signe: {fr: "Signe", en: "Suit"}
field.signe.hint:
  fr: "Par défaut celui de la compétence (valeur maison, sauf pour le Tir)."
  en: "By default the skill’s own (a house default, except for Shooting)."
field.nature: {fr: "Nature", en: "Kind"}
field.detail: {fr: "En quelques mots", en: "In a few words"}
field.sequelle: {fr: "Trace", en: "Mark"}
field.distance: {fr: "Distance", en: "Distance"}
field.camp: {fr: "Camp", en: "Side"}
field.against: {fr: "Aux dépens de", en: "At the expense of"}
field.pursuers: {fr: "Poursuivants", en: "Pursuers"}
success.doute: {fr: "un doute s’installe", en: "a doubt takes hold"}
success.information: {fr: "une bribe d’information échappe", en: "a scrap of information slips out"}
success.attention: {fr: "l’attention s’éveille", en: "interest is aroused"}
condition.depression: {fr: "Dépression", en: "Depression"}
condition.mal_etre: {fr: "Mal-être", en: "Unease"}
condition.chagrin_d_amour: {fr: "Chagrin d’amour", en: "Heartbreak"}
condition.sequelle: {fr: "Autre séquelle", en: "Another mark"}
condition.hint:
  fr: "La trace d’une défaite. Le MJ décide de ses effets."
  en: "The mark of a defeat. The GM decides its effects."

barred.no_black: {fr: "Aucune carte noire en main.", en: "No black card in hand."}
barred.no_red: {fr: "Aucune carte rouge en main.", en: "No red card in hand."}
barred.not_black:
  fr: "Il faut une carte noire : les rouges défendent."
  en: "This takes a black card: red ones defend."
barred.not_red:
  fr: "Il faut une carte rouge : les noires attaquent."
  en: "This takes a red card: black ones attack."
barred.broken_chain:
  fr: "Un enchaînement, ce sont deux cartes du même signe dont les valeurs se suivent."
  en: "A chain is two cards of one suit whose values follow."
barred.one_card: {fr: "Une seule carte ici.", en: "Just one card here."}
barred.last_step:
  fr: "Le dernier cran d’une poursuite ne se gagne pas en poussant."
  en: "The last step of a chase cannot be won by a push."
barred.long_push:
  fr: "De 1 à {count} cartes à la fois ; vous pourrez continuer ensuite."
  en: "From 1 to {count} cards at a time; you may go on afterwards."
barred.attaquer_spent: {fr: "Plus d’attaque pour cet assaut.", en: "No attack is left for this assaut."}
barred.defendre_spent: {fr: "Plus de défense pour cet assaut.", en: "No defence is left for this assaut."}
barred.no_la_main:
  fr: "Vous n’avez pas la main contre cet adversaire."
  en: "You do not have the lead against this opponent."
barred.bought: {fr: "Une seule fois par assaut.", en: "Only once an assaut."}
barred.last_point:
  fr: "Ce point de ténacité serait celui de la défaite."
  en: "That point of tenacity would mean defeat."
barred.unloaded: {fr: "Aucune arme chargée.", en: "No loaded weapon."}
barred.not_learnt: {fr: "Cette feinte n’a pas été apprise.", en: "This feint has not been learnt."}
barred.other_skill:
  fr: "Cette feinte relève d’une autre compétence : {skills}."
  en: "This feint belongs to another skill: {skills}."
barred.used:
  fr: "Cette feinte a déjà servi dans cet assaut."
  en: "This feint has already been used in this assaut."
barred.one_a_ronde: {fr: "Une seule feinte par ronde.", en: "Only one feint a ronde."}
barred.not_now: {fr: "Se joue {when}.", en: "It is played {when}."}
barred.has_acted: {fr: "Vous avez déjà joué dans cette ronde.", en: "You have already played in this ronde."}
barred.audience: {fr: "Il faut un public.", en: "This needs an audience."}
barred.sixte: {fr: "En sixte seulement.", en: "Only in sixte."}
barred.started_without_la_main:
  fr: "Il faut avoir commencé l’assaut sans la main."
  en: "You must have started the assaut without the lead."
barred.first_card:
  fr: "Seulement avec votre première carte de l’assaut."
  en: "Only with your first card of the assaut."
barred.needs: {fr: "Il faut {card}.", en: "This takes {card}."}
barred.no_riposte_card:
  fr: "Il faut aussi une carte noire, pour riposter."
  en: "This also takes a black card, for the riposte."

feinte.hint: {fr: "Se joue {terms} : {effects}.", en: "Played {terms}: {effects}."}
feinte.bare_hint: {fr: "Se joue {terms}.", en: "Played {terms}."}
feinte.with: {fr: "avec {card}", en: "with {card}"}
when.or: {fr: "{one} ou {other}", en: "{one} or {other}"}
when.attack: {fr: "en attaque", en: "in attack"}
when.defence: {fr: "en défense", en: "in defence"}
when.push: {fr: "sur une attaque qui porte", en: "on an attack that stands"}
when.before_acting: {fr: "avant votre action", en: "before your action"}
when.attacked: {fr: "face à une attaque", en: "against an attack"}
when.purchase: {fr: "en puisant dans votre ténacité", en: "as you draw on tenacity"}
when.yielding: {fr: "en cédant la main", en: "as you yield the lead"}
when.start_without_la_main:
  fr: "au début d’un assaut sans la main"
  en: "at the start of an assaut without the lead"
when.end: {fr: "à la fin de l’assaut", en: "at the assaut’s end"}
requires.audience: {fr: "devant un public", en: "before an audience"}
requires.sixte: {fr: "en sixte", en: "in sixte"}
requires.started_without_la_main:
  fr: "dans un assaut commencé sans la main"
  en: "in an assaut started without the lead"
requires.first_card: {fr: "pour votre première carte", en: "as your first card"}
needs.griffe: {fr: "une griffe", en: "a Claw card"}
needs.souffle: {fr: "un souffle", en: "a Breath card"}
needs.sang: {fr: "un sang", en: "a Blood card"}
needs.ecaille: {fr: "une écaille", en: "a Scale card"}
needs.between: {fr: "{card} de {min} à {max}", en: "{card} from {min} to {max}"}
needs.chain_never: {fr: "{card}, sans enchaînement", en: "{card} on its own"}
needs.chain_required: {fr: "{card} et la carte qui suit ou précède", en: "{card} and the next one up or down"}
needs.chain_loose:
  fr: "{card} et une autre carte du même signe, non consécutive"
  en: "{card} and another of its suit that does not follow it"
effect.push: {fr: "cette carte pousse l’attaque", en: "that card pushes the attack"}
effect.end:
  fr: "vous gardez cette carte pour l’assaut suivant"
  en: "you keep that card for the next assaut"
effect.becomes: {fr: "la carte passe au signe {suit}", en: "the card counts as {suit}"}
effect.worth: {fr: "la carte compte pour {count}", en: "the card counts for {count}"}
effect.attacks: {fr: "{count} {count|attaque|attaques} de plus", en: "{count} more {count|attack|attacks}"}
effect.defences: {fr: "{count} {count|défense|défenses} de plus", en: "{count} more {count|defence|defences}"}
effect.cost: {fr: "chaque attaque qui porte coûte {count}", en: "each attack that stands costs {count}"}
effect.cost_of_card:
  fr: "chaque attaque de cette carte coûte {count} si elle porte"
  en: "each attack of that card costs {count} if it stands"
effect.cost_of_suit:
  fr: "dans cette ronde, chaque attaque d’une telle carte coûte {count} si elle porte"
  en: "in this ronde, each attack of such a card costs {count} if it stands"
effect.riposte_card: {fr: "vous ripostez avec une carte noire", en: "you riposte with a black card"}
effect.riposte_free: {fr: "vous ripostez sans autre carte", en: "you riposte with no further card"}
effect.riposte_instead:
  fr: "la carte attaque au lieu de défendre"
  en: "the card attacks instead of defending"
effect.draw: {fr: "vous piochez {count} {count|carte|cartes}", en: "you draw {count} {count|card|cards}"}
effect.keep: {fr: "seul le signe {suit} est gardé", en: "only {suit} is kept"}
effect.lay: {fr: "ce qui est gardé défend aussitôt", en: "what is kept defends at once"}
effect.take_back:
  fr: "vous reprenez la carte en fin de ronde"
  en: "you take the card back at the ronde’s end"
effect.keep_la_main: {fr: "vous avez la main ensuite", en: "you then have the lead"}
effect.lose_la_main: {fr: "vous perdez la main", en: "you lose the lead"}

ask.posture:
  fr: "Choisissez votre posture : ses figures compteront double."
  en: "Choose your posture: its figures will count twice."
ask.la_main:
  fr: "L’arcane vous laisse le choix : prenez-vous la main ?"
  en: "The arcanum gives you the choice: do you take the lead?"
ask.start:
  fr: "L’assaut commence sans la main. Une feinte ?"
  en: "The assaut starts without the lead. A feint?"
ask.attack: {fr: "Qui a la main attaque.", en: "Whoever has the lead attacks."}
ask.defence:
  fr: "{attackers} : {count} {count|attaque|attaques} contre {defenders}."
  en: "{attackers}: {count} {count|attack|attacks} on {defenders}."
ask.parry:
  fr: "{attackers} riposte : {count} {count|attaque|attaques} contre {defenders}."
  en: "{attackers} ripostes: {count} {count|attack|attacks} on {defenders}."
ask.push:
  fr: "L’attaque porte. {attackers} {attackers|peut|peuvent} la pousser."
  en: "The attack stands. {attackers} may push it."
ask.riposte: {fr: "{fighter} peut riposter.", en: "{fighter} may riposte."}
ask.end: {fr: "L’assaut s’achève. Une dernière feinte ?", en: "The assaut is ending. A last feint?"}
ask.partial_success:
  fr: "{fighter} a perdu {count} de ténacité. Est-ce une réussite partielle ?"
  en: "{fighter} has lost {count} tenacity. Is that a partial success?"
ask.lasting_mark:
  fr: "Cette défaite laisse-t-elle une trace à {fighter} ?"
  en: "Does this defeat leave a mark on {fighter}?"
ask.outcome:
  fr: "Rien n’est tranché après {count} {count|assaut|assauts}. Quelle est l’issue ?"
  en: "Nothing is settled after {count} {count|assaut|assauts}. What is the outcome?"

event.posture:
  fr: "{fighter} choisit sa posture : {attitude} ({suit})."
  en: "{fighter} takes a posture: {attitude} ({suit})."
event.arcanum: {fr: "{fighter} tire l’arcane {value}.", en: "{fighter} draws arcanum {value}."}
event.prendre_la_main: {fr: "{fighter} prend la main.", en: "{fighter} takes the lead."}
event.laisser_la_main: {fr: "{fighter} laisse la main.", en: "{fighter} leaves the lead."}
event.passes: {fr: "{fighter} passe et cède la main.", en: "{fighter} passes, and yields the lead."}
event.purchase:
  fr: "{fighter} dépense {tenacite} de ténacité et pioche {count} {count|carte|cartes}."
  en: "{fighter} spends {tenacite} tenacity, and draws {count} {count|card|cards}."
event.feinte: {fr: "{fighter} joue la feinte « {feinte} ».", en: "{fighter} plays the feint “{feinte}”."}
event.takes_back: {fr: "{fighter} reprend sa carte : {card}.", en: "{fighter} takes back the {card}."}
event.concedes: {fr: "{fighter} abandonne.", en: "{fighter} concedes."}
event.lapses: {fr: "{fighter} attaque dans le vide.", en: "The attack by {fighter} comes to nothing."}
event.attack.persuasion:
  fr: "{attacker} argumente contre {target}."
  en: "{attacker} argues against {target}."
event.attack.autorite:
  fr: "{attacker} cherche à faire plier {target}."
  en: "{attacker} bears down on {target}."
event.attack.seduction:
  fr: "{attacker} cherche à charmer {target}."
  en: "{attacker} sets out to charm {target}."
event.attack.intrigue:
  fr: "{attacker} manœuvre contre {target}."
  en: "{attacker} schemes against {target}."
event.attack.duperie: {fr: "{attacker} cherche à duper {target}.", en: "{attacker} tries to fool {target}."}
event.attack.escrime: {fr: "{attacker} porte une botte à {target}.", en: "{attacker} thrusts at {target}."}
event.attack.flight:
  fr: "{attacker} cherche à semer {target}."
  en: "{attacker} tries to shake off {target}."
event.attack.pursuit:
  fr: "{attacker} cherche à rattraper {target}."
  en: "{attacker} tries to catch {target}."
event.riposte: {fr: "{attacker} riposte contre {target}.", en: "{attacker} ripostes at {target}."}
event.shot: {fr: "{attacker} tire sur {target}.", en: "{attacker} fires at {target}."}
event.beaten.persuasion: {fr: "{fighter} se laisse convaincre.", en: "{fighter} is convinced."}
event.beaten.autorite: {fr: "{fighter} s’incline.", en: "{fighter} gives way."}
event.beaten.seduction: {fr: "{fighter} succombe au charme.", en: "{fighter} is seduced."}
event.beaten.intrigue: {fr: "{fighter} tombe dans le piège.", en: "{fighter} is deceived."}
event.beaten.duperie: {fr: "{fighter} n’y voit que du feu.", en: "{fighter} is taken in."}
event.beaten.escrime: {fr: "{fighter} est hors de combat.", en: "{fighter} is out of the fight."}
event.beaten.winded: {fr: "{fighter} s’arrête, à bout de forces.", en: "{fighter} stops, spent."}
event.beaten.outrun: {fr: "{fighter} perd la trace de sa proie.", en: "{fighter} is left behind."}
event.partial_success:
  fr: "Réussite partielle contre {fighter} : {nature}."
  en: "A partial success against {fighter}: {nature}."
event.lasting_mark:
  fr: "{fighter} en garde une trace : {mark}."
  en: "It leaves a mark on {fighter}: {mark}."
event.given_la_main: {fr: "Le MJ donne la main à {fighter}.", en: "The GM gives the lead to {fighter}."}
event.reloaded: {fr: "{fighter} a rechargé.", en: "{fighter} has reloaded."}
event.placer:
  fr: "Le MJ fixe la distance pour {fighters} : {distance}."
  en: "The GM sets the distance for {fighters}: {distance}."
event.regrouper: {fr: "Un groupe se forme : {fighters}.", en: "A group forms: {fighters}."}
event.separer: {fr: "Chacun son chemin : {fighters}.", en: "Each takes a separate way: {fighters}."}
event.test_passed:
  fr: "{fighter} réussit son test : {skill} ({suit})."
  en: "{fighter} passes a test of {skill} ({suit})."
event.test_failed:
  fr: "{fighter} rate son test : {skill} ({suit})."
  en: "{fighter} fails a test of {skill} ({suit})."

worth.attack: {fr: "{count} {count|attaque|attaques}", en: "{count} {count|attack|attacks}"}
worth.defence: {fr: "{count} {count|défense|défenses}", en: "{count} {count|defence|defences}"}
worth.push: {fr: "poussée de {count}", en: "pushes by {count}"}
line.play: {fr: "{fighter} : {worth} ({means}).", en: "{fighter}: {worth} ({means})."}
line.bare_play: {fr: "{fighter} : {worth}.", en: "{fighter}: {worth}."}
line.by_feinte: {fr: "feinte « {feinte} »", en: "feint “{feinte}”"}
line.nothing: {fr: "Rien ne passe.", en: "Nothing gets through."}
line.loses:
  fr: "{fighter} perd {count} de ténacité (reste {left})."
  en: "{fighter} loses {count} tenacity ({left} left)."
line.wounds:
  fr: "{fighter} reçoit {count} {count|blessure|blessures}."
  en: "{fighter} takes {count} {count|wound|wounds}."
line.closes_in:
  fr: "{fighter} gagne {count} {count|cran|crans}. Distance : {distance}."
  en: "{fighter} gains {count} {count|step|steps}. Distance: {distance}."
line.falls_behind:
  fr: "{fighter} perd {count} {count|cran|crans}. Distance : {distance}."
  en: "{fighter} loses {count} {count|step|steps}. Distance: {distance}."
line.keeps_la_main:
  fr: "{fighters} {fighters|garde|gardent} la main."
  en: "{fighters} {fighters|keeps|keep} the lead."
line.takes_la_main: {fr: "La main passe à {fighters}.", en: "The lead passes to {fighters}."}
line.pays: {fr: "{fighter} dépense {count} de ténacité.", en: "{fighter} spends {count} tenacity."}
line.draws:
  fr: "{fighter} pioche {count} {count|carte|cartes}."
  en: "{fighter} draws {count} {count|card|cards}."
line.keeps:
  fr: "{fighter} garde une carte pour l’assaut suivant."
  en: "{fighter} keeps a card for the next assaut."
line.attempt:
  fr: "Tirage : {cards}. Succès : {count}, pour une difficulté de {difficulty}."
  en: "Drawn: {cards}. Successes: {count}, against a difficulty of {difficulty}."
line.no_card: {fr: "aucune carte", en: "no card"}
line.miss: {fr: "Le coup se perd.", en: "The shot goes wide."}

badge.la_main: {fr: "A la main", en: "Has the lead"}
badge.la_main_against: {fr: "A la main contre {fighters}", en: "Has the lead against {fighters}"}
badge.posture: {fr: "{suit} : {attitude}", en: "{suit}: {attitude}"}
badge.feinte: {fr: "Feinte jouée : {feinte}", en: "Feint used: {feinte}"}
badge.flees: {fr: "Fuit", en: "Flees"}
badge.group: {fr: "Groupe {group}", en: "Group {group}"}
badge.loaded:
  fr: "{count} {count|arme chargée|armes chargées}"
  en: "{count} loaded {count|firearm|firearms}"
board.assaut: {fr: "Assaut {assaut}", en: "Assaut {assaut}"}
board.assaut_of: {fr: "Assaut {assaut} sur {limit}", en: "Assaut {assaut} of {limit}"}
board.chase: {fr: "Distance ({side})", en: "Distance ({side})"}
board.la_main: {fr: "La main", en: "The lead (la main)"}
board.duree: {fr: "un assaut dure {length}", en: "an assaut lasts {length}"}
board.perte_max:
  fr: "une lame perd au plus {count} de ténacité"
  en: "a Blade loses {count} tenacity at most"
board.public: {fr: "devant un public", en: "before an audience"}
board.a_cheval: {fr: "à cheval", en: "on horseback"}

outcome.persuasion:
  fr: "Le débat est tranché. Victoire : {winner}."
  en: "The debate is settled. Victory: {winner}."
outcome.autorite:
  fr: "L’autorité a parlé. Victoire : {winner}."
  en: "Authority has spoken. Victory: {winner}."
outcome.seduction:
  fr: "Le charme a opéré. Victoire : {winner}."
  en: "The charm has worked. Victory: {winner}."
outcome.intrigue:
  fr: "L’intrigue a abouti. Victoire : {winner}."
  en: "The scheme has worked. Victory: {winner}."
outcome.duperie: {fr: "La ruse a pris. Victoire : {winner}.", en: "The trick has worked. Victory: {winner}."}
outcome.escrime:
  fr: "Le fer a tranché. Victoire : {winner}."
  en: "Steel has settled it. Victory: {winner}."
outcome.contact:
  fr: "Contact ! La poursuite s’achève, et la mêlée peut s’engager. Victoire : {winner}."
  en: "Contact! The chase is over, and a melee may follow. Victory: {winner}."
outcome.escape:
  fr: "Plus personne ne suit. Victoire : {winner}."
  en: "Nobody is left in pursuit. Victory: {winner}."
outcome.run_down:
  fr: "Plus personne ne fuit. Victoire : {winner}."
  en: "Nobody is left to flee. Victory: {winner}."
outcome.awarded:
  fr: "Le temps est écoulé, et le MJ tranche. Victoire : {winner}."
  en: "Time is up, and the GM decides. Victory: {winner}."
outcome.undecided: {fr: "Le temps est écoulé, sans vainqueur.", en: "Time is up, with no winner."}
outcome.draw: {fr: "Plus personne n’est en lice.", en: "Nobody is left in the running."}

# A round, as it is told. `KEY.2` and so on are variants of `KEY`, which itself agrees with nobody.
tale.sentence: {fr: "{deed}{result}.", en: "{deed}{result}."}
tale.with_feinte: {fr: "« {feinte} » : {deed}", en: "“{feinte}”: {deed}"}
tale.persuasion:
  fr: "{attacker} oppose ses arguments à {target}"
  en: "{attacker} puts an argument to {target}"
tale.persuasion.2:
  fr: "{attacker} cherche à convaincre {target}"
  en: "{attacker} works to convince {target}"
tale.persuasion.3:
  fr: "{attacker} plaide sa cause devant {target}"
  en: "{attacker} pleads the case to {target}"
tale.autorite: {fr: "{attacker} cherche à faire plier {target}", en: "{attacker} bears down on {target}"}
tale.autorite.2:
  fr: "{attacker} hausse le ton face à {target}"
  en: "{attacker} takes a hard line with {target}"
tale.seduction: {fr: "{attacker} cherche à charmer {target}", en: "{attacker} sets out to charm {target}"}
tale.seduction.2:
  fr: "{attacker} glisse un compliment à {target}"
  en: "{attacker} slips a compliment to {target}"
tale.intrigue: {fr: "{attacker} manœuvre contre {target}", en: "{attacker} schemes against {target}"}
tale.intrigue.2: {fr: "{attacker} tend un piège à {target}", en: "{attacker} lays a snare for {target}"}
tale.duperie: {fr: "{attacker} cherche à duper {target}", en: "{attacker} tries to fool {target}"}
tale.duperie.2: {fr: "{attacker} sert un beau mensonge à {target}", en: "{attacker} spins a tale for {target}"}
tale.escrime: {fr: "{attacker} porte une botte à {target}", en: "{attacker} thrusts at {target}"}
tale.escrime.2: {fr: "{attacker} se fend sur {target}", en: "{attacker} lunges at {target}"}
tale.escrime.3: {fr: "{attacker} presse {target}", en: "{attacker} presses {target}"}
tale.flight: {fr: "{attacker} cherche à semer {target}", en: "{attacker} tries to shake off {target}"}
tale.flight.2:
  fr: "{attacker} force l’allure devant {target}"
  en: "{attacker} puts on speed ahead of {target}"
tale.pursuit: {fr: "{attacker} cherche à rattraper {target}", en: "{attacker} tries to catch {target}"}
tale.pursuit.2: {fr: "{attacker} s’élance aux trousses de {target}", en: "{attacker} races after {target}"}
tale.riposte: {fr: "{attacker} riposte contre {target}", en: "{attacker} ripostes at {target}"}
tale.result.nothing: {fr: ", qui ne cède rien", en: ", who gives nothing away"}
tale.result.nothing.2: {fr: ", mais en vain", en: ", but in vain"}
tale.result.parried: {fr: ", qui pare", en: ", who parries"}
tale.result.parried.2: {fr: ", qui détourne le fer", en: ", who turns the blade aside"}
tale.result.loses: {fr: ", qui faiblit (−{count}\u00a0ténacité)", en: ", who falters (−{count}\u00a0tenacity)"}
tale.result.loses.2:
  fr: ", qui accuse le coup (−{count}\u00a0ténacité)"
  en: ", who feels it (−{count}\u00a0tenacity)"
tale.result.wounds:
  fr: ", et touche : {count} {count|blessure|blessures}"
  en: ", and hits: {count} {count|wound|wounds}"
tale.result.closes_in:
  fr: ", et gagne {count} {count|cran|crans} ({distance})"
  en: ", and gains {count} {count|step|steps} ({distance})"
tale.result.falls_behind:
  fr: ", qui perd {count} {count|cran|crans} ({distance})"
  en: ", who loses {count} {count|step|steps} ({distance})"
line.loses.veiled: {fr: "{fighter} perd {count} de ténacité.", en: "{fighter} loses {count} tenacity."}
line.attempt.veiled:
  fr: "Tirage secret, pour une difficulté de {difficulty}."
  en: "A secret draw, against a difficulty of {difficulty}."
line.target_gone: {fr: "Sa cible n’est plus là.", en: "The target is no longer there."}
