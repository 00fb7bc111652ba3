# Players' sheets, and what happens between fights.
error.no_test: {fr: "Ce jeu n’a pas de test libre.", en: "This game has no free test."}
error.not_editable: {fr: "Le MJ ne vous a pas permis de modifier cette fiche.", en: "The GM has not allowed you to edit this sheet."}
error.no_entry: {fr: "Cette ligne n’est pas dans la chronique.", en: "That entry is not in the chronicle."}
error.undone: {fr: "C’est déjà annulé.", en: "That is already undone."}
error.amount:
  fr: "{gauge} : « {found} » n’est ni un nombre positif, ni des dés comme 1d6+2."
  en: "{gauge}: “{found}” is neither a positive number, nor dice such as 1d6+2."
error.picture: {fr: "Ce fichier n’est pas une image PNG, JPEG ou WebP.", en: "That file is not a PNG, JPEG or WebP picture."}
error.item:
  fr: "Attendu : une sorte, ou « kind » et un « name » de {limit} caractères au plus."
  en: "Expected a kind, or a “kind” and a “name” of {limit} characters at most."
error.which_kind:
  fr: "« {found} » peut désigner plusieurs choses. Séparez-les par des virgules, ou donnez la sorte entre parenthèses après le nom."
  en: "“{found}” may stand for several things. Put commas between them, or give the kind in brackets after the name."

event.prevails: {fr: "Test opposé : {first} l’emporte sur {second}.", en: "Opposed test: {first} prevails over {second}."}
event.tie: {fr: "Test opposé : rien n’est tranché entre {first} et {second}.", en: "Opposed test: nothing is settled between {first} and {second}."}
event.rolls: {fr: "{name} lance {dice} : {total}.", en: "{name} rolls {dice}: {total}."}
event.rest: {fr: "Repos.", en: "Rest."}
event.treatment: {fr: "Soins.", en: "Treatment."}
event.edited: {fr: "{name}, fiche modifiée par {author} : {changes}.", en: "{author} edits the sheet of {name}: {changes}."}
line.cared: {fr: "{name} : {changes}.", en: "{name}: {changes}."}
line.unchanged: {fr: "rien ne change", en: "no change"}
line.successes: {fr: "{fighter}, {skill} : {cards}, soit {count} {count|réussite|réussites}.", en: "{fighter}, {skill}: {cards}, for {count} {count|success|successes}."}
line.undone: {fr: "{text} (annulé)", en: "{text} (undone)"}
damage: {fr: "Dégâts : {dice}", en: "Damage: {dice}"}
bonus: {fr: "Bonus", en: "Bonus"}
dice: {fr: "Dés", en: "Dice"}
dice.hint: {fr: "Par exemple 2d6, ou 1d20+3.", en: "Such as 2d6, or 1d20+3."}

tab: {fr: "Fiches", en: "Sheets"}
none.player: {fr: "Vous n’incarnez personne pour l’instant. Le MJ peut vous confier un personnage dans son onglet Joueurs.", en: "You play nobody for now. The GM can give you a character in his Players tab."}
none.gm: {fr: "Aucun héros n’a de fiche. Créez-en dans l’onglet Personnages.", en: "No hero has a sheet. Make some in the Cast tab."}
none.one: {fr: "Ce personnage n’a pas encore de fiche dans Estoc.", en: "This character has no sheet in Estoc yet."}
whose: {fr: "Fiche affichée", en: "Sheet on show"}
other: {fr: "Un autre personnage…", en: "Another character…"}
mine: {fr: "Voir ma fiche", en: "See my sheet"}
in_fight: {fr: "En combat : {title}", en: "Fighting: {title}"}
portrait: {fr: "Portrait", en: "Portrait"}
portrait.of: {fr: "{name}, en portrait", en: "Portrait of {name}"}
portrait.remove: {fr: "Retirer le portrait", en: "Remove the portrait"}
test: {fr: "Faire un test", en: "Make a test"}
test.of: {fr: "Tester {score}", en: "Test {score}"}
roll: {fr: "Lancer", en: "Roll"}
secret: {fr: "En secret : seul le MJ voit le résultat", en: "In secret: the GM alone sees the result"}
secret.sent: {fr: "Le MJ a le résultat.", en: "The GM has the result."}
free: {fr: "Lancer des dés", en: "Roll dice"}
free.label: {fr: "Pour quoi", en: "What for"}
opposed: {fr: "Test opposé", en: "Opposed test"}
opposed.who: {fr: "Qui", en: "Who"}
opposed.against: {fr: "Contre qui", en: "Against whom"}
care: {fr: "Repos et soins", en: "Rest and treatment"}
care.hint:
  fr: "Le jeu ne dit pas à quelle vitesse on guérit : c’est à vous de le dire. Indiquez un nombre, des dés (lancés pour chacun) ou « tout ». Les combats en cours suivent."
  en: "The game does not say how fast wounds mend: you do. Give a number, dice (rolled for each) or “all”. Fights under way follow."
care.all: {fr: "tout", en: "all"}
care.who: {fr: "Pour qui", en: "For whom"}
care.kind: {fr: "Nature", en: "Kind"}
care.kind.rest: {fr: "Repos", en: "Rest"}
care.kind.treatment: {fr: "Soins", en: "Treatment"}
care.mends: {fr: "{gauge} : guérison", en: "{gauge}: mends by"}
care.lifts: {fr: "États levés", en: "Conditions lifted"}
log: {fr: "Entre les combats", en: "Between fights"}
log.empty: {fr: "Aucun jet pour l’instant.", en: "No roll yet."}
undo: {fr: "Annuler cette ligne", en: "Undo this entry"}
editable: {fr: "Son joueur peut modifier sa fiche", en: "His player may edit his sheet"}
own_name: {fr: "Nom propre (facultatif)", en: "Own name (optional)"}
care.error.nobody: {fr: "Cochez au moins un personnage.", en: "Tick at least one character."}
care.error.nothing: {fr: "Indiquez ce qui guérit, et de combien.", en: "Say what mends, and by how much."}
edit.in_fight:
  fr: "Le combat en cours garde la fiche avec laquelle il a commencé : vos changements valent pour la suite."
  en: "The fight under way keeps the sheet that it began with: your changes hold from then on."
