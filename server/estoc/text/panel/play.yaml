# What every seat reads in a fight.
tab.fight: {fr: "Combat", en: "Fight"}
your_turn: {fr: "à vous", en: "your move"}
cancel: {fr: "Annuler", en: "Cancel"}
escape_again:
  fr: "Rien n’est enregistré. Appuyez encore sur Échap pour abandonner votre saisie."
  en: "Nothing is saved. Press Escape again to give up what you typed."
dismiss: {fr: "Fermer", en: "Close"}
name: {fr: "Nom", en: "Name"}
board: {fr: "Table de jeu", en: "Board"}

role: {fr: "Rôle", en: "Role"}
role.gm: {fr: "MJ", en: "GM"}
role.player: {fr: "Joueur", en: "Player"}
role.spectator: {fr: "Spectateur", en: "Spectator"}

form.add: {fr: "Ajouter…", en: "Add…"}
form.remove: {fr: "(retirer)", en: "(remove)"}

fight.none:
  fr: "Aucun combat en cours. Le prochain s’affichera ici dès qu’il commencera."
  en: "No fight is under way. The next will appear here as soon as it begins."
fight.others: {fr: "Autres combats…", en: "Other fights…"}
fight.stopped: {fr: "Le combat est terminé.", en: "The fight is over."}
fight.recap: {fr: "Lire le récit", en: "Read the recap"}
fight.closed: {fr: "Ce combat est clos.", en: "This fight is closed."}

fighter.ready: {fr: "a fait son choix", en: "has chosen"}
fighter.awaited: {fr: "n’a pas encore choisi", en: "has yet to choose"}
fighter.engaged: {fr: "contre {names}", en: "against {names}"}
fighter.cards: {fr: "{cards} {cards|carte|cartes}", en: "{cards} {cards|card|cards}"}
fighter.turns: {fr: "change de camp : {side}", en: "changing sides: {side}"}
fighter.sheet: {fr: "Fiche : {name}", en: "Sheet: {name}"}

visibility.open: {fr: "à découvert", en: "in the open"}
visibility.veiled: {fr: "incognito", en: "veiled"}
visibility.hidden: {fr: "invisible", en: "hidden"}

prompt: {fr: "Question en cours", en: "Open question"}
prompt.reaction: {fr: "À vous !", en: "Your move!"}
prompt.seconds: {fr: "{seconds} s", en: "{seconds} s"}
prompt.for: {fr: "Pour", en: "For"}
prompt.target: {fr: "Cible : {name}", en: "Target: {name}"}
prompt.confirm: {fr: "Valider", en: "Confirm"}
prompt.back: {fr: "Retour", en: "Back"}
prompt.sealed:
  fr: "— choix scellé. Vous pouvez en changer tant que d’autres réfléchissent."
  en: "— sealed. You can change it while others are still thinking."
prompt.watching: {fr: "Les combattants font leur choix", en: "The fighters are choosing"}
prompt.final:
  fr: "Pour {name}, le combat peut s’arrêter là. Seul le MJ pourra revenir sur ce choix."
  en: "For {name}, the fight may end here. Only the GM could take this back."
prompt.waiting.more: {fr: "{names} et {count} autres", en: "{names} and {count} others"}
prompt.waiting: {fr: "On attend : {names}", en: "Waiting for {names}"}
prompt.paused: {fr: "Le MJ a mis le combat en pause.", en: "The GM has paused the fight."}

hand: {fr: "Cartes en main", en: "Cards in hand"}
hand.of: {fr: "Cartes en main : {name}", en: "Cards in hand: {name}"}
hand.pick: {fr: "Choisissez parmi les cartes en surbrillance.", en: "Pick among the cards that are lit."}
hand.unsuited:
  fr: "Ce coup ne se joue pas avec les cartes levées. Reposez-les, ou choisissez un coup en surbrillance."
  en: "That move is not played with the cards you raised. Lower them, or pick a move that is lit."
hand.barred: {fr: "{cards} — {reason}", en: "{cards} — {reason}"}
hand.not_now: {fr: "Aucun coup ne le permet pour l’instant.", en: "No move allows it just now."}

odds.win: {fr: "{win} %", en: "{win}%"}
odds.error: {fr: "± {error}", en: "± {error}"}
odds.damage: {fr: "inflige {dealt} · subit {taken}", en: "deals {dealt} · takes {taken}"}
odds.long:
  fr: "Sur cet échange : gagné {win} %, nul {tie} %, perdu {loss} %"
  en: "On this exchange: won {win}%, tied {tie}%, lost {loss}%"

log: {fr: "Déroulement du combat", en: "Log of the fight"}
log.empty: {fr: "Les lames ne se sont pas encore croisées.", en: "No blades have crossed yet."}
log.earlier: {fr: "Voir plus ancien", en: "Show earlier"}
event.undone: {fr: "annulé", en: "undone"}
event.private: {fr: "MJ seul", en: "GM only"}

roll.die: {fr: "d{faces} : {face}", en: "d{faces}: {face}"}
roll.against: {fr: "contre {goal}", en: "against {goal}"}
roll.under: {fr: "seuil {goal}", en: "needs ≤ {goal}"}
roll.veiled: {fr: "jet secret", en: "secret roll"}
roll.entered: {fr: "lancé à la main", en: "rolled by hand"}
roll.anew: {fr: "relancé", en: "rolled anew"}
