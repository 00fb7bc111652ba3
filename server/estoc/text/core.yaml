# The engine's own texts.
named: {fr: "{fr}", en: "{en}"}
"yes": {fr: "oui", en: "yes"}
"no": {fr: "non", en: "no"}
none: {fr: "aucun", en: "none"}
setting: {fr: "{name} : {value}", en: "{name}: {value}"}
setting.veiled: {fr: "{name} : secret", en: "{name}: secret"}
setting.paused: {fr: "pause", en: "paused"}
setting.guard_heroes: {fr: "le consulter avant qu’un héros ne tombe", en: "be asked before a hero goes down"}
setting.players_see_odds: {fr: "chances montrées aux joueurs", en: "odds shown to players"}
setting.timer: {fr: "sablier en secondes", en: "timer in seconds"}
setting.pace: {fr: "cadence des pilotes en secondes", en: "pilots’ pace in seconds"}
setting.round_limit: {fr: "limite de tours", en: "limit of rounds"}
setting.consult: {fr: "le consulter à chaque question des pilotes", en: "be consulted on every question to a pilot"}
setting.unattended: {fr: "laisser jouer", en: "let it run"}
setting.control: {fr: "conduite", en: "played"}
setting.pilot: {fr: "pilote", en: "pilot"}
setting.by_hand: {fr: "dés lancés à la main", en: "dice rolled by hand"}
setting.hero: {fr: "personnage joueur", en: "a player’s character"}
setting.gender: {fr: "genre", en: "gender"}
gender.feminine: {fr: "féminin", en: "feminine"}
gender.masculine: {fr: "masculin", en: "masculine"}
control.manual: {fr: "manuelle", en: "manually"}
control.suggest: {fr: "le pilote propose", en: "the pilot suggests"}
control.auto: {fr: "le pilote joue seul", en: "by the pilot alone"}
round: {fr: "Tour {round}", en: "Round {round}"}
term.gm: {fr: "décision du MJ", en: "GM’s ruling"}

status.active: {fr: "en lice", en: "fighting"}
status.fled: {fr: "en fuite", en: "fled"}
status.surrendered: {fr: "a rendu les armes", en: "surrendered"}
status.out: {fr: "hors de combat", en: "out"}
health.unhurt: {fr: "indemne", en: "unhurt"}
health.scratched: {fr: "égratignures", en: "scratched"}
health.wounded: {fr: "blessures sérieuses", en: "wounded"}
health.grave: {fr: "état grave", en: "badly wounded"}

outcome.won: {fr: "Victoire : {winner}.", en: "Victory: {winner}."}
outcome.draw: {fr: "Plus personne ne tient debout.", en: "Nobody is left standing."}
outcome.stopped: {fr: "Le combat cesse sans vainqueur.", en: "The fight stops with no winner."}
outcome.round_limit:
  fr: "La limite de tours est atteinte : match nul."
  en: "The limit of rounds is reached: a draw."

action.fall: {fr: "Laisser tomber ce héros", en: "Let the hero fall"}
action.spare: {fr: "L’épargner", en: "Spare the hero"}
action.lurk: {fr: "Rester à couvert", en: "Stay hidden"}
action.lurk.hint:
  fr: "Ne rien faire ce tour-ci. Les joueurs n’en savent rien."
  en: "Do nothing this round. Players learn nothing."
action.enter: {fr: "Saisir le dé", en: "Enter the die"}
action.roll: {fr: "Laisser le serveur lancer", en: "Let the server roll"}
action.test: {fr: "Test libre", en: "Free test"}
field.face: {fr: "Face obtenue", en: "Face rolled"}
field.fighter: {fr: "Combattant", en: "Fighter"}
field.target: {fr: "Cible", en: "Target"}
field.modifier: {fr: "Modificateur", en: "Modifier"}
barred.nobody: {fr: "Aucun adversaire en vue.", en: "No opponent is in sight."}
term.modifier: {fr: "circonstances", en: "circumstances"}

ask.fall:
  fr: "{fighter} va tomber. Est-ce votre dernier mot ?"
  en: "{fighter} is about to go down. Is that your last word?"
ask.die: {fr: "{fighter} lance un d{faces} ({purpose}).", en: "{fighter} rolls a d{faces} ({purpose})."}
ask.waiting: {fr: "Le MJ réfléchit.", en: "The GM is thinking."}
ask.unseen: {fr: "Que faites-vous ?", en: "What do you do?"}

reveal: {fr: "Les choix", en: "The choices"}
tale.arrives: {fr: "{newcomer} entre dans la mêlée.", en: "{newcomer} joins the fight."}
tale.arrives.2: {fr: "{newcomer} accourt à la rescousse.", en: "{newcomer} comes running in."}
tale.appears: {fr: "{newcomer} surgit.", en: "{newcomer} appears."}
tale.appears.2: {fr: "{newcomer} sort de sa cachette.", en: "{newcomer} springs out of hiding."}
tale.out: {fr: "{fighter} est hors de combat.", en: "{fighter} is out of the fight."}
tale.out.2: {fr: "{fighter} s’effondre, hors de combat.", en: "{fighter} goes down, out of the fight."}
tale.out.3: {fr: "Voilà {fighter} {fighter|mise|mis} hors de combat.", en: "That puts {fighter} out of the fight."}
tale.fled: {fr: "{fighter} prend la fuite.", en: "{fighter} flees."}
tale.fled.2: {fr: "{fighter} s’enfuit sans demander son reste.", en: "{fighter} turns tail and flees."}
tale.surrendered: {fr: "{fighter} se rend.", en: "{fighter} surrenders."}
tale.surrendered.2: {fr: "{fighter} s’avoue {fighter|vaincue|vaincu}, et se rend.", en: "{fighter} has had enough, and surrenders."}
event.target_out:
  fr: "{fighter} retient son geste : {target} est déjà hors de combat."
  en: "{fighter} holds back: {target} is already out of the fight."
event.target_fled:
  fr: "{fighter} arrive trop tard : {target} a pris la fuite."
  en: "{fighter} is too late: {target} has fled."
event.target_surrendered:
  fr: "{fighter} retient son geste : {target} a rendu les armes."
  en: "{fighter} holds back: {target} has surrendered."
event.target_removed:
  fr: "{fighter} perd son action : {target} a quitté la scène."
  en: "{fighter} loses the action: {target} has left the scene."
event.start: {fr: "{title}", en: "{title}"}
event.active: {fr: "{fighter} reprend le combat.", en: "{fighter} is back in the fight."}
event.fled: {fr: "{fighter} prend la fuite.", en: "{fighter} flees."}
event.surrendered: {fr: "{fighter} se rend.", en: "{fighter} surrenders."}
event.out: {fr: "{fighter} est hors de combat.", en: "{fighter} is out of the fight."}
event.spared: {fr: "Le MJ épargne {fighter}.", en: "The GM spares {fighter}."}
event.arrives: {fr: "{fighter} entre dans la mêlée.", en: "{fighter} joins the fight."}
event.appears: {fr: "{fighter} surgit.", en: "{fighter} appears."}
event.asked_again:
  fr: "Le choix fait pour {fighter} n’est plus possible : il faut en faire un autre."
  en: "The choice made for {fighter} is no longer legal, and must be made again."
event.face_set_aside:
  fr: "{fault} Cette face saisie d’avance est écartée."
  en: "{fault} That face, entered beforehand, is set aside."
event.undo:
  fr: "Le MJ revient en arrière. Les dés sont conservés."
  en: "The GM goes back. The dice are kept."
event.undo_anew:
  fr: "Le MJ revient en arrière. Les dés seront relancés."
  en: "The GM goes back. The dice will be rolled anew."
event.restarted:
  fr: "Les règles ont changé depuis le début de ce tour : il recommence."
  en: "The rules have changed since this round began, so it starts again."
event.restored:
  fr: "Cette partie vient d’une sauvegarde. Les dés à venir seront nouveaux."
  en: "This game comes from a backup. The dice to come will be new ones."
event.timeout: {fr: "Le temps est écoulé pour {fighters}.", en: "Time is up for {fighters}."}
event.pilot_failed:
  fr: "Le pilote n’a pas pu jouer : le combat est en pause."
  en: "The pilot could not play, so the fight is paused."
event.close:
  fr: "Le combat est clos. Empreinte du journal : {hash}"
  en: "The fight is closed. The log’s hash: {hash}"

ruling.gauge:
  fr: "Le MJ tranche : {fighter}, {gauge} de {before} à {after}."
  en: "The GM rules: {fighter}, {gauge} from {before} to {after}."
ruling.gauge.veiled:
  fr: "Le MJ tranche : l’état de {fighter} change."
  en: "The GM rules on how {fighter} fares."
ruling.condition_on:
  fr: "Le MJ tranche : {fighter} reçoit l’état « {condition} »."
  en: "The GM rules: {fighter} gains “{condition}”."
ruling.condition_off:
  fr: "Le MJ tranche : {fighter} perd l’état « {condition} »."
  en: "The GM rules: {fighter} loses “{condition}”."
ruling.status: {fr: "Le MJ tranche pour {fighter} : {status}.", en: "The GM rules for {fighter}: {status}."}
ruling.join: {fr: "Renforts au prochain tour : {names}.", en: "Joining next round: {names}."}
ruling.remove: {fr: "Le MJ retire {fighter} du combat.", en: "The GM takes {fighter} out of the scene."}
ruling.side:
  fr: "{fighter} change de camp au prochain tour : {side}."
  en: "{fighter} changes sides next round: {side}."
ruling.unmask:
  fr: "Le masque tombe : {alias} n’est autre que {fighter}."
  en: "The mask falls: {alias} is {fighter}."
ruling.open: {fr: "{fighter} se montre à découvert.", en: "{fighter} is in plain sight."}
ruling.veiled: {fr: "On ne fait qu’entrevoir {fighter}.", en: "Little can be made out of {fighter}."}
ruling.hidden: {fr: "{fighter} disparaît.", en: "{fighter} is hidden."}
ruling.arrives_open: {fr: "{name} entrera à découvert.", en: "{name} will come in openly."}
ruling.arrives_veiled: {fr: "{name} entrera sous le masque.", en: "{name} will come in veiled."}
ruling.arrives_hidden: {fr: "{name} entrera en cachette.", en: "{name} will come in hidden."}
ruling.control: {fr: "Réglages pour {fighters} ({values}).", en: "Settings for {fighters} ({values})."}
ruling.circumstances:
  fr: "Circonstances pour {fighter} ({values})."
  en: "Circumstances for {fighter} ({values})."
ruling.dice: {fr: "Dés saisis pour {fighter} : {faces}.", en: "Dice entered for {fighter}: {faces}."}
ruling.options: {fr: "Le MJ change les options ({values}).", en: "The GM changes the options ({values})."}
ruling.settings: {fr: "Le MJ change les réglages ({values}).", en: "The GM changes the settings ({values})."}
ruling.pause: {fr: "Le MJ met le combat en pause.", en: "The GM pauses the fight."}
ruling.resume: {fr: "Le combat reprend.", en: "The fight resumes."}
ruling.end: {fr: "Le MJ met fin au combat.", en: "The GM ends the fight."}
ruling.adjust.veiled: {fr: "Le MJ corrige un jet de {fighter}.", en: "The GM amends a roll by {fighter}."}
ruling.adjust:
  fr: "Le MJ ajoute {value} à un jet : {fighter}."
  en: "The GM adds {value} to a roll by {fighter}."

error.unknown:
  fr: "« {found} » est inconnu. Valeurs possibles : {known}."
  en: "“{found}” is not known. It can be: {known}."
error.unknown_nearest:
  fr: "« {found} » est inconnu. Vouliez-vous dire « {nearest} » ?"
  en: "“{found}” is not known. Did you mean “{nearest}”?"
error.unknown_none:
  fr: "« {found} » est inconnu, et rien n’est attendu ici."
  en: "“{found}” is not known, and nothing is expected here."
error.required: {fr: "Il manque « {field} ».", en: "“{field}” is missing."}
error.flag:
  fr: "Il faut true ou false, et non « {found} »."
  en: "This must be true or false, not “{found}”."
error.text:
  fr: "Il faut un texte de {limit} caractères au plus."
  en: "This must be a text of {limit} characters at most."
error.whole_number:
  fr: "Il faut un nombre entier de {minimum} à {maximum}, et non « {found} »."
  en: "This must be a whole number from {minimum} to {maximum}, not “{found}”."
error.number:
  fr: "Il faut un nombre de {minimum} à {maximum}, et non « {found} »."
  en: "This must be a number from {minimum} to {maximum}, not “{found}”."
error.list:
  fr: "Il faut une liste de {limit} éléments au plus, et non « {found} »."
  en: "This must be a list of {limit} items at most, not “{found}”."
error.expected: {fr: "Il faut {expected}, et non « {found} ».", en: "This must be {expected}, not “{found}”."}
error.at_least:
  fr: "Il faut au moins {limit}, et non {found}."
  en: "This must be at least {limit}, not {found}."
error.more_than:
  fr: "Il faut plus de {limit}, et non {found}."
  en: "This must be more than {limit}, not {found}."
error.at_most:
  fr: "Il faut au plus {limit}, et non {found}."
  en: "This must be at most {limit}, not {found}."
error.too_many:
  fr: "Trop d’éléments : la limite est de {limit}."
  en: "Too many items: the limit is {limit}."
error.too_few:
  fr: "Il faut au moins {limit} {limit|élément|éléments}."
  en: "This needs at least {limit} {limit|item|items}."
error.too_long:
  fr: "Ce texte est trop long : la limite est de {limit} caractères."
  en: "This text is too long: the limit is {limit} characters."
error.empty: {fr: "Ce texte ne peut pas être vide.", en: "This text cannot be empty."}
error.id:
  fr: "« {found} » n’est pas un identifiant : lettres, chiffres, points et tirets seulement, sans espace."
  en: "“{found}” is not an id: use letters, digits, dots and dashes only, with no space."
error.other: {fr: "Valeur refusée : {message}.", en: "This value is refused: {message}."}
expected.whole_number: {fr: "un nombre entier", en: "a whole number"}
expected.number: {fr: "un nombre", en: "a number"}
expected.flag: {fr: "true ou false", en: "true or false"}
expected.text: {fr: "un texte", en: "a text"}
expected.list: {fr: "une liste", en: "a list"}
expected.mapping: {fr: "des paires « clé: valeur »", en: "pairs of “key: value”"}

error.illegal: {fr: "« {action} » est impossible. {reason}", en: "“{action}” is not possible. {reason}"}
error.gm_parameter: {fr: "Seul le MJ fixe « {field} ».", en: "Only the GM sets “{field}”."}
error.card_not_held:
  fr: "La carte « {card} » n’est pas dans cette main."
  en: "The card “{card}” is not in this hand."
error.cards:
  fr: "Ces cartes ne peuvent pas se jouer ainsi : {cards}."
  en: "These cards cannot be played so: {cards}."
error.late:
  fr: "Trop tard : cette question est déjà réglée. Rien n’a changé."
  en: "Too late: this question is already settled. Nothing has changed."
error.not_asked:
  fr: "Rien n’est demandé à ce combattant pour l’instant."
  en: "Nothing is asked of this fighter just now."
error.face:
  fr: "{fighter} lance un d{faces}, qui n’a pas de face {face}."
  en: "{fighter} rolls a d{faces}, which has no face {face}."
error.face.veiled:
  fr: "Un dé saisi pour {fighter} est impossible : le MJ doit le corriger."
  en: "A die entered for {fighter} is impossible: the GM must correct it."
error.one_side: {fr: "Il faut au moins deux camps.", en: "A fight needs at least two sides."}
error.too_many_fighters:
  fr: "Trop de combattants : la limite est de {limit}."
  en: "Too many fighters: the limit is {limit}."
error.id_taken: {fr: "L’identifiant « {id} » est déjà pris.", en: "The id “{id}” is already taken."}
error.hide_engaged:
  fr: "{fighter} est au contact d’un adversaire, et ne peut pas disparaître."
  en: "{fighter} is engaged, and cannot be hidden."
error.fixed_option:
  fr: "L’option « {option} » ne peut plus changer une fois le combat commencé."
  en: "The option “{option}” cannot change once the fight has begun."
error.dice:
  fr: "Il faut des dés comme 1d20 ou 2d6+1 ({dice} dés de {faces} faces au plus), et non « {found} »."
  en: "This must be dice such as 1d20 or 2d6+1 ({dice} dice of {faces} faces at most), not “{found}”."

# In a debate or a chase.
contest.unhurt: {fr: "d’aplomb", en: "steady"}
contest.scratched: {fr: "sous pression", en: "pressed"}
contest.wounded: {fr: "en difficulté", en: "in trouble"}
contest.grave: {fr: "à bout", en: "at the limit"}
contest.out: {fr: "a perdu", en: "beaten"}
contest.surrendered: {fr: "a renoncé", en: "conceded"}
