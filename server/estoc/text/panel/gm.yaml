# The GM’s tools in a fight.
fight.none.gm: {fr: "Aucun combat en cours.", en: "No fight is under way."}
fight.prepare: {fr: "Préparer un combat", en: "Prepare a fight"}
toolbar: {fr: "Outils du MJ", en: "The GM’s tools"}
apply: {fr: "Appliquer", en: "Apply"}
pause: {fr: "Pause", en: "Pause"}
stop: {fr: "Stop", en: "Stop"}
resume: {fr: "Reprendre", en: "Resume"}
peek: {fr: "Voir les mains", en: "Peek at hands"}
sequel: {fr: "Enchaîner : {game}", en: "Go on in {game}"}
sequel.hint:
  fr: "Enchaîner clôt cette scène. Un autre jeu est proposé dès qu’un combattant y a une fiche ; les autres y prennent les valeurs par défaut."
  en: "Going on closes this scene. Another game is offered if anybody has a sheet for it; the others get its default scores."
arrivals: {fr: "Au prochain tour", en: "Next round"}
arrivals.veil: {fr: "Ce que les joueurs verront : {name}", en: "What players will see of {name}"}

prompt.paused.gm: {fr: "En pause : vous seul pouvez répondre.", en: "Paused: you alone may answer."}
prompt.by_default: {fr: "En attente. Choix par défaut pour :", en: "Awaited. Play the default for:"}
prompt.by_default.for: {fr: "Choix par défaut pour {name}", en: "Play the default for {name}"}
prompt.unseen_hand:
  fr: "Les cartes d’un héros vous sont cachées. Pour choisir à sa place :"
  en: "A hero’s cards are hidden from you. To choose for one:"
prompt.peek: {fr: "Regarder les cartes", en: "Look at the cards"}
prompt.heroes: {fr: "{count} héros", en: "{count} heroes"}
prompt.others: {fr: "{count} figurants", en: "{count} extras"}

suggestions: {fr: "Propositions des pilotes", en: "The pilots suggest"}
suggestions.approve: {fr: "Approuver : {name}", en: "Approve: {name}"}
suggestions.approve_all: {fr: "Tout approuver ({count})", en: "Approve all ({count})"}

circumstances: {fr: "Circonstances", en: "Circumstances"}
circumstances.hint:
  fr: "Ces valeurs partent avec votre réponse. Maintenez-les pour qu’elles durent, ou qu’elles s’appliquent au choix d’un joueur."
  en: "These values go with your answer. Make them stand to have them last, or apply to a player’s choice."
circumstances.keep: {fr: "Maintenir", en: "Make them stand"}
circumstances.clear: {fr: "Tout lever", en: "Clear them"}

undo: {fr: "Revenir", en: "Undo"}
undo.from_here: {fr: "Revenir juste avant", en: "Undo from here"}
undo.title: {fr: "Revenir en arrière", en: "Go back"}
undo.preview:
  fr: "Vous annulez {events} {events|événement|événements} et {answers} {answers|réponse|réponses}. Le journal en gardera la trace."
  en: "This takes back {events} {events|event|events} and {answers} {answers|answer|answers}. The log keeps a trace."
undo.keep: {fr: "Revenir, avec les mêmes dés", en: "Undo, keeping the dice"}
undo.anew: {fr: "Revenir et relancer", en: "Undo and roll anew"}

amend.roll: {fr: "Modifier le jet : {name}", en: "Amend the roll: {name}"}
amend.hint:
  fr: "Les dés restent les mêmes. La suite est rejouée avec le nouveau total."
  en: "The dice stay the same. What followed is played again with the new total."
amend.value: {fr: "Modificateur", en: "Modifier"}
amend.reason: {fr: "Motif (facultatif)", en: "Reason (optional)"}

rule.on: {fr: "Trancher : {name}", en: "Rule on {name}"}
rule.status: {fr: "Situation", en: "Status"}
rule.conditions: {fr: "États", en: "Conditions"}
rule.more: {fr: "Dés déjà lancés, position", en: "Dice already rolled, position"}
rule.faces: {fr: "Prochaines faces", en: "Next faces"}
rule.faces.hint: {fr: "Dans l’ordre des jets : 15 9 4", en: "In the order of the rolls: 15 9 4"}
rule.faces.wrong:
  fr: "Les faces sont des nombres entiers séparés par des espaces."
  en: "Faces are whole numbers with spaces between them."
rule.place.x: {fr: "x (mètres)", en: "x (metres)"}
rule.place.y: {fr: "y (mètres)", en: "y (metres)"}
rule.place.height: {fr: "Hauteur (mètres)", en: "Height (metres)"}
rule.private: {fr: "Ne pas l’annoncer aux joueurs", en: "Do not announce it to players"}
rule.remove: {fr: "Retirer du combat", en: "Remove from the fight"}

side: {fr: "Camp", en: "Side"}
hero: {fr: "Personnage joueur", en: "A player’s character"}
alias: {fr: "Nom d’emprunt", en: "Alias"}
visibility: {fr: "Aux yeux des joueurs", en: "To players"}
visibility.hint:
  fr: "Incognito : ni vrai nom, ni scores, ni dés."
  en: "Veiled: no real name, scores or dice."
by_hand: {fr: "Dés lancés à la main", en: "Dice rolled by hand"}
pilot: {fr: "Pilote", en: "Pilot"}

control: {fr: "Conduite", en: "Played"}
control.side: {fr: "Conduite du camp : {side}", en: "Who plays the side: {side}"}
control.manual: {fr: "manuelle", en: "manually"}
control.suggest: {fr: "le pilote propose", en: "the pilot suggests"}
control.auto: {fr: "le pilote joue seul", en: "by the pilot alone"}
control.suggest.short: {fr: "propose", en: "suggests"}
control.auto.short: {fr: "auto", en: "auto"}

unattended: {fr: "Laisser jouer", en: "Let it run"}
unattended.hint:
  fr: "Les pilotes prennent tout le monde en main, héros compris, et mènent le combat à son terme. Le bouton Stop l’interrompt à tout moment."
  en: "Pilots take over everybody, heroes included, and play the fight to its end. The Stop button halts it at any time."
unattended.end: {fr: "Reprendre la main", en: "Take over again"}
unattended.go: {fr: "Tout confier aux pilotes", en: "Hand everybody to the pilots"}

settings: {fr: "Réglages", en: "Settings"}
settings.consult: {fr: "Me consulter à chaque question des pilotes", en: "Consult me on every question to a pilot"}
settings.timer: {fr: "Sablier (secondes)", en: "Timer (seconds)"}
settings.timer.hint:
  fr: "Passé ce délai, le choix par défaut est joué. Vide : pas de sablier."
  en: "After it, the default answer is played. Empty: no timer."
settings.pace: {fr: "Cadence (secondes)", en: "Pace (seconds)"}
settings.pace.hint:
  fr: "Le temps que prennent les pilotes quand ils jouent entre eux."
  en: "How long pilots take when they play among themselves."
settings.round_limit: {fr: "Limite de tours", en: "Limit of rounds"}
settings.guard_heroes: {fr: "Me consulter avant qu’un héros ne tombe", en: "Ask me before a hero goes down"}
settings.players_see_odds: {fr: "Montrer les chances aux joueurs", en: "Show players the odds"}

reinforce: {fr: "Renforts", en: "Reinforcements"}
reinforce.hint: {fr: "Ils entrent en scène au prochain tour.", en: "They come in at the next round."}
reinforce.go: {fr: "Les faire entrer", en: "Bring them in"}

end: {fr: "Terminer", en: "End"}
end.hint:
  fr: "Sans vainqueur, le combat cesse simplement. Vous pourrez encore revenir en arrière."
  en: "With no winner, the fight just stops. You can still undo this."
end.winner: {fr: "Vainqueur", en: "Winner"}
end.go: {fr: "Mettre fin au combat", en: "End the fight"}

close: {fr: "Clore", en: "Close the fight"}
close.hint:
  fr: "C’est définitif : plus de décision ni de retour en arrière. Le journal est scellé, et chacun pourra en vérifier les dés."
  en: "This is final: no more rulings, and no undo. The log is sealed, and anybody can check its dice."
close.go: {fr: "Clore pour de bon", en: "Close it for good"}
