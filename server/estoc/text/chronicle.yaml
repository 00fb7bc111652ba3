# The chronicle: recaps, exports, verification and backups, and the panel's tab.
and: {fr: "{first} et {last}", en: "{first} and {last}"}
semicolon: {fr: " ; ", en: "; "}
date: {fr: "{day} {month} {year}", en: "{day} {month} {year}"}
first_day: {fr: "1er", en: "1"}
months:
  fr: "janvier février mars avril mai juin juillet août septembre octobre novembre décembre"
  en: "January February March April May June July August September October November December"
rounds: {fr: "{rounds} {rounds|tour|tours}", en: "{rounds} {rounds|round|rounds}"}
seed_chosen: {fr: "graine des dés choisie d’avance", en: "dice from a chosen seed"}
session: {fr: "Séance {number}", en: "Session {number}"}
session.named: {fr: "Séance {number} : {name}", en: "Session {number}: {name}"}
session.current: {fr: "en cours", en: "under way"}
view.gm: {fr: "version du MJ", en: "the GM’s version"}
view.gm.suffix: {fr: "mj", en: "gm"}
stage.running: {fr: "en cours", en: "under way"}
stage.finished: {fr: "terminé", en: "finished"}
stage.closed: {fr: "clos", en: "closed"}
winner: {fr: "victoire : {side}", en: "victory: {side}"}
heading.figures: {fr: "En chiffres", en: "In figures"}
heading.map: {fr: "Sur la carte", en: "On the map"}
heading.blows: {fr: "Coup par coup", en: "Blow by blow"}
heading.notes: {fr: "Autour de la table", en: "Around the table"}
mark.undone: {fr: "annulé", en: "undone"}
mark.private: {fr: "MJ seul", en: "GM only"}
note.note: {fr: "Note du MJ : {text}", en: "GM’s note: {text}"}
note.event: {fr: "{at} · {text}", en: "{at} · {text}"}
note.chat: {fr: "{at} · {author} : {text}", en: "{at} · {author}: {text}"}

roll: {fr: "{name}, {label} : {sum}", en: "{name}, {label}: {sum}"}
roll.total: {fr: "{sum} = {total}", en: "{sum} = {total}"}
roll.goal: {fr: "{sum} = {total} contre {goal}", en: "{sum} = {total} against {goal}"}
roll.under: {fr: "{dice} = {total} pour {goal} au plus", en: "{dice} = {total}, needing {goal} or less"}
roll.veiled: {fr: "jet secret", en: "secret roll"}
die.entered: {fr: "{face}, saisi", en: "{face}, entered"}
die.anew: {fr: "{face}, relancé", en: "{face}, anew"}

# The recap. A key may have variants (.2, .3), which take turns, and a form for a `battle`, a `debate` or a `chase`.
# Names are fitted to a `de`, `à` or `que` before them.
recap.stranger: {fr: "Une silhouette", en: "A stranger"}
recap.pronoun.feminine: {fr: "elle", en: "she"}
recap.pronoun.masculine: {fr: "il", en: "he"}
recap.band: {fr: "{number} {kind}", en: "{number} {kind}"}
recap.band_known: {fr: "les {number} {kind}", en: "the {number} {kind}"}
recap.band_quoted: {fr: "{number} « {kind} »", en: "{number} called “{kind}”"}
recap.band_quoted_known: {fr: "les {number} « {kind} »", en: "the {number} called “{kind}”"}
recap.opening: {fr: "{one} {count|affronte|affrontent} {other}.", en: "{one} {count|takes|take} on {other}."}
recap.opening_many: {fr: "Plusieurs camps se font face : {sides}.", en: "Several sides face one another: {sides}."}
recap.opening_alone:
  fr: "{one} {count|n’a|n’ont} d’abord aucun adversaire en vue."
  en: "At first, {one} {count|sees|see} no opponent."
recap.frame.first: {fr: "D’entrée de jeu, {by} {deed}.", en: "Straight away, {by} {deed}."}
recap.frame.first_late: {fr: "On se jauge un moment, puis {by} {deed}.", en: "They size each other up, then {by} {deed}."}
recap.frame.reversal: {fr: "Mais le vent tourne : {by} {deed}.", en: "But the tide turns: {by} {deed}."}
recap.frame.heaviest: {fr: "Vient le coup le plus rude : {by} {deed}.", en: "Then comes the hardest blow: {by} {deed}."}
recap.frame.again: {fr: "{by} revient à la charge et {deed}.", en: "{by} presses on and {deed}."}
recap.frame.again.2: {fr: "Sans laisser de répit, {by} {deed}.", en: "Giving no respite, {by} {deed}."}
recap.frame.next: {fr: "Sur sa lancée, {by} {deed}.", en: "Next, {by} {deed}."}
recap.frame.next.2: {fr: "Puis {by} {deed}.", en: "Then {by} {deed}."}
recap.frame.next.3: {fr: "Aussitôt après, {by} {deed}.", en: "Right after, {by} {deed}."}
recap.frame.later: {fr: "La lutte se prolonge, puis {by} {deed}.", en: "The struggle goes on, until {by} {deed}."}
recap.frame.later.2: {fr: "Au bout d’un moment, {by} {deed}.", en: "After a while, {by} {deed}."}
recap.frame.later.3: {fr: "À la longue, {by} {deed}.", en: "In time, {by} {deed}."}
recap.frame.rush: {fr: "{by} s’élance et {deed}.", en: "{by} rushes in and {deed}."}
recap.frame.rush.2: {fr: "En quelques enjambées, {by} arrive au contact et {deed}.", en: "{by} closes in a few strides and {deed}."}
recap.frame.falling: {fr: "Mais en tombant, {by} {deed}.", en: "But even in falling, {by} {deed}."}
recap.frame.plain: {fr: "{by} {deed}.", en: "{by} {deed}."}
recap.frame.reply: {fr: "{by} riposte et {deed}.", en: "{by} strikes back and {deed}."}
recap.frame.reply.2: {fr: "En retour, {by} {deed}.", en: "In return, {by} {deed}."}
recap.frame.at_once: {fr: "Mais au même instant, {by} {deed}.", en: "But in the same instant, {by} {deed}."}
recap.frame.meanwhile: {fr: "De son côté, {by} {deed}.", en: "Meanwhile, {by} {deed}."}
recap.frame.meanwhile.2: {fr: "Pendant ce temps, {by} {deed}.", en: "At the same time, {by} {deed}."}
recap.frame.then: {fr: "Peu après, {by} {deed}.", en: "Soon after, {by} {deed}."}
recap.frame.then.2: {fr: "{by} {deed}.", en: "{by} {deed}."}
recap.frame.then.3: {fr: "Un peu plus tard, {by} {deed}.", en: "A little later, {by} {deed}."}
recap.blow.light: {fr: "touche {to}", en: "hits {to}"}
recap.blow.light.2: {fr: "atteint {to}", en: "lands a blow on {to}"}
recap.blow.heavy: {fr: "frappe {to} de plein fouet", en: "strikes {to} square on"}
recap.blow.last: {fr: "assène un coup terrible à {to}", en: "deals {to} a terrible blow"}
recap.blow.wounded: {fr: "blesse sérieusement {to}", en: "wounds {to}"}
recap.blow.wounded.2: {fr: "met {to} à mal", en: "deals {to} a telling blow"}
recap.blow.grave: {fr: "blesse grièvement {to}", en: "wounds {to} badly"}
recap.blow.grave.2: {fr: "fait chanceler {to}", en: "leaves {to} reeling"}
recap.both: {fr: "échange coup pour coup avec {to}", en: "trades blows with {to}"}
recap.felled: {fr: "met {who} hors de combat", en: "puts {who} out of the fight"}
recap.felled.2: {fr: "vient à bout de {who}", en: "brings down {who}"}
recap.felled.3: {fr: "terrasse {who}", en: "fells {who}"}
recap.out: {fr: "{who} {count|est|sont} hors de combat.", en: "{who} {count|is|are} out of the fight."}
recap.out.2: {fr: "{who} {count|tombe à son|tombent à leur} tour.", en: "{who} {count|goes|go} down too."}
recap.fled: {fr: "{who} {count|prend|prennent} la fuite.", en: "{who} {count|flees|flee}."}
recap.fled.2: {fr: "{who} {count|tourne|tournent} les talons.", en: "{who} {count|turns|turn} tail."}
recap.fled_from:
  fr: "Sous les coups de {by}, {who} {count|prend|prennent} la fuite."
  en: "Hard pressed by {by}, {who} {count|flees|flee}."
recap.fled_from.2:
  fr: "{who} {count|lâche|lâchent} pied devant {by}."
  en: "{who} {count|breaks|break} and {count|runs|run} from {by}."
recap.surrendered: {fr: "{who} {count|rend|rendent} les armes.", en: "{who} {count|surrenders|surrender}."}
recap.surrendered_from: {fr: "{who} {count|se rend|se rendent} à {by}.", en: "{who} {count|surrenders|surrender} to {by}."}
recap.surrendered_from.2:
  fr: "{who} {count|demande|demandent} grâce à {by}."
  en: "{who} {count|begs|beg} {by} for quarter."
recap.active: {fr: "{who} {count|revient|reviennent} dans la partie.", en: "{who} {count|is|are} back in it."}
recap.returns: {fr: "{who} {count|reparaît|reparaissent}.", en: "{who} {count|reappears|reappear}."}
recap.hurt: {fr: "{who} {count|reçoit|reçoivent} une blessure.", en: "{who} {count|takes|take} a wound."}
recap.hurt.2: {fr: "{who} {count|prend|prennent} un mauvais coup.", en: "{who} {count|is|are} hurt."}
recap.arrives: {fr: "C’est alors que {who} {count|entre|entrent} en scène.", en: "At that, {who} {count|enters|enter} the scene."}
recap.arrives.2: {fr: "{who} {count|s’en mêle|s’en mêlent} aussi.", en: "{who} {count|joins|join} in too."}
recap.leaves: {fr: "{who} {count|quitte|quittent} la scène.", en: "{who} {count|leaves|leave} the scene."}
recap.unmasked: {fr: "Le masque tombe : {alias} n’est autre que {who} !", en: "The mask falls: {alias} is none other than {who}!"}
recap.turncoat:
  fr: "Coup de théâtre : {who} {count|change|changent} de camp."
  en: "In a twist, {who} {count|changes|change} sides."
recap.no_blow: {fr: "Pas un coup ne porte.", en: "Not one blow lands."}
recap.won: {fr: "La victoire revient à {who}.", en: "{who} {count|carries|carry} the day."}
recap.undecided: {fr: "On en reste là, sans vainqueur.", en: "There it ends, with no winner."}
recap.unfinished: {fr: "Rien n’est encore joué.", en: "Nothing is settled yet."}
recap.won_and:
  fr: "La victoire revient à {who}, qui {state}."
  en: "{who} {count|carries|carry} the day, and {state}."
recap.won_but:
  fr: "La victoire revient à {who}, qui {state}."
  en: "{who} {count|carries|carry} the day, but {state}."
recap.after.unhurt: {fr: "{count|n’a|n’ont} pas une égratignure", en: "{count|comes|come} through without a scratch"}
recap.after.scratched: {fr: "{count|s’en tire|s’en tirent} à bon compte", en: "{count|gets|get} off lightly"}
recap.after.wounded: {fr: "{count|repart|repartent} avec de sérieuses blessures", en: "{count|leaves|leave} with serious wounds"}
recap.after.grave: {fr: "{count|tient|tiennent} à peine debout", en: "can barely stand"}
recap.after.lasting:
  fr: "{who} le {count|paie|paient} cher."
  en: "{who} {count|pays|pay} dearly for it."
recap.luck.good: {fr: "Les dés ont souri à {lucky}.", en: "The dice smiled on {lucky}."}
recap.luck.bad: {fr: "Les dés ont boudé {unlucky}.", en: "The dice were against {unlucky}."}
recap.luck.both:
  fr: "Les dés ont souri à {lucky} et boudé {unlucky}."
  en: "The dice smiled on {lucky}, and not on {unlucky}."

recap.battle.frame.first: {fr: "Dès le premier choc, {by} {deed}.", en: "At the first clash, {by} {deed}."}
recap.battle.frame.first_late: {fr: "La mêlée reste indécise, puis {by} {deed}.", en: "The fray sways to and fro, then {by} {deed}."}
recap.battle.blow.light: {fr: "bouscule {to}", en: "shakes {to}"}
recap.battle.blow.light.2: {fr: "fait reculer {to}", en: "drives {to} back"}
recap.battle.blow.heavy: {fr: "enfonce les rangs de {to}", en: "breaks the line of {to}"}
recap.battle.blow.last: {fr: "met {to} en déroute", en: "routs {to}"}
recap.battle.blow.wounded: {fr: "malmène {to}", en: "mauls {to}"}
recap.battle.blow.grave: {fr: "décime {to}", en: "cuts {to} to pieces"}
recap.health.unknown: {fr: "santé cachée", en: "health hidden"}
recap.battle.health.scratched: {fr: "tient bon", en: "steady"}
recap.battle.health.wounded: {fr: "a souffert", en: "battered"}
recap.battle.health.grave: {fr: "à bout", en: "spent"}

recap.debate.opening: {fr: "{one} {count|se mesure|se mesurent} à {other}.", en: "{one} {count|matches|match} wits with {other}."}
recap.debate.frame.heaviest: {fr: "Vient le trait le mieux ajusté : {by} {deed}.", en: "Then comes the best-aimed word: {by} {deed}."}
recap.debate.frame.later: {fr: "L’échange se prolonge, puis {by} {deed}.", en: "The exchange goes on, until {by} {deed}."}
recap.debate.frame.later.2: {fr: "De réplique en réplique, {by} {deed}.", en: "Word by word, {by} {deed}."}
recap.debate.frame.falling: {fr: "Dans un dernier effort, {by} {deed}.", en: "In one last effort, {by} {deed}."}
recap.debate.frame.again: {fr: "{by} insiste et {deed}.", en: "{by} presses the point and {deed}."}
recap.debate.frame.reply: {fr: "{by} réplique et {deed}.", en: "{by} retorts and {deed}."}
recap.debate.frame.reply.2: {fr: "À son tour, {by} {deed}.", en: "In turn, {by} {deed}."}
recap.debate.blow.light: {fr: "marque un point contre {to}", en: "scores a point against {to}"}
recap.debate.blow.light.2: {fr: "trouve les mots qui touchent {to}", en: "finds the words that reach {to}"}
recap.debate.blow.heavy: {fr: "fait mouche contre {to}", en: "strikes home against {to}"}
recap.debate.blow.last: {fr: "laisse {to} sans réponse", en: "leaves {to} with no answer"}
recap.debate.blow.last.2: {fr: "trouve les mots qu’il faut face à {to}", en: "finds the right words for {to}"}
recap.debate.blow.last.3: {fr: "ôte à {to} ses derniers moyens", en: "wears down the last defences of {to}"}
recap.debate.blow.wounded: {fr: "ébranle {to}", en: "shakes {to}"}
recap.debate.blow.wounded.2: {fr: "fait douter {to}", en: "gives {to} pause"}
recap.debate.blow.grave: {fr: "pousse {to} dans ses derniers retranchements", en: "has {to} cornered"}
recap.debate.blow.grave.2: {fr: "fait vaciller {to}", en: "leaves {to} faltering"}
recap.debate.both: {fr: "rend mot pour mot à {to}", en: "trades barbs with {to}"}
recap.debate.felled: {fr: "finit par faire céder {who}", en: "wears {who} down"}
recap.debate.felled.2: {fr: "a raison de {who}", en: "gets the better of {who}"}
recap.debate.out: {fr: "{who} {count|n’a|n’ont} plus rien à répondre.", en: "{who} {count|has|have} no answer left."}
recap.debate.fled: {fr: "{who} {count|quitte|quittent} la place.", en: "{who} {count|walks|walk} out."}
recap.debate.fled_from: {fr: "{who} {count|cède|cèdent} la place à {by}.", en: "{who} {count|walks|walk} out on {by}."}
recap.debate.surrendered: {fr: "{who} {count|s’incline|s’inclinent}.", en: "{who} {count|concedes|concede}."}
recap.debate.surrendered_from:
  fr: "{who} {count|s’incline|s’inclinent} devant {by}."
  en: "{who} {count|concedes|concede} to {by}."
recap.debate.no_blow: {fr: "Personne ne cède un pouce de terrain.", en: "Nobody gives an inch."}
recap.debate.won: {fr: "Le dernier mot revient à {who}.", en: "{who} {count|has|have} the last word."}
recap.debate.figures.hits: {fr: "Traits portés", en: "Sallies"}
recap.debate.figures.dealt: {fr: "Points marqués", en: "Points won"}
recap.debate.figures.taken: {fr: "Points perdus", en: "Points lost"}
recap.debate.status.out: {fr: "a cédé", en: "gave way"}
recap.debate.status.surrendered: {fr: "a renoncé", en: "conceded"}
recap.debate.health.unhurt: {fr: "imperturbable", en: "unruffled"}
recap.debate.health.scratched: {fr: "tient bon", en: "steady"}
recap.debate.health.wounded: {fr: "vacille", en: "shaken"}
recap.debate.health.grave: {fr: "à bout", en: "cornered"}

recap.chase.opening: {fr: "Une poursuite s’engage : {one} d’un côté, {other} de l’autre.", en: "The chase is on: {one} against {other}."}
recap.chase.frame.first: {fr: "Dès le départ, {by} {deed}.", en: "From the off, {by} {deed}."}
recap.chase.frame.first_late: {fr: "L’écart ne bouge guère, puis {by} {deed}.", en: "The gap holds for a while, then {by} {deed}."}
recap.chase.frame.heaviest: {fr: "D’un bel élan, {by} {deed}.", en: "In one great burst, {by} {deed}."}
recap.chase.frame.later: {fr: "La course se prolonge, puis {by} {deed}.", en: "The chase goes on, until {by} {deed}."}
recap.chase.frame.later.2: {fr: "Bien plus loin, {by} {deed}.", en: "A long way on, {by} {deed}."}
recap.chase.frame.falling: {fr: "Dans un dernier effort, {by} {deed}.", en: "In one last effort, {by} {deed}."}
recap.chase.frame.again: {fr: "{by} force l’allure et {deed}.", en: "{by} forces the pace and {deed}."}
recap.chase.frame.reply: {fr: "{by} réagit et {deed}.", en: "{by} rallies and {deed}."}
recap.chase.frame.then: {fr: "Plus loin, {by} {deed}.", en: "Further on, {by} {deed}."}
recap.chase.frame.then.2: {fr: "Au détour du chemin, {by} {deed}.", en: "Round the next bend, {by} {deed}."}
recap.chase.blow.light: {fr: "prend l’avantage sur {to}", en: "gets the edge on {to}"}
recap.chase.blow.light.2: {fr: "gagne du terrain sur {to}", en: "gains ground on {to}"}
recap.chase.blow.heavy: {fr: "prend un net avantage sur {to}", en: "gets a clear edge on {to}"}
recap.chase.blow.last: {fr: "fait la différence face à {to}", en: "proves too much for {to}"}
recap.chase.blow.last.2: {fr: "l’emporte sur {to}", en: "outdoes {to}"}
recap.chase.blow.wounded: {fr: "met {to} à rude épreuve", en: "presses {to} hard"}
recap.chase.blow.grave: {fr: "mène {to} au bord de l’épuisement", en: "runs {to} ragged"}
recap.chase.both: {fr: "fait jeu égal avec {to}", en: "matches {to} stride for stride"}
recap.chase.felled: {fr: "a raison de {who}", en: "gets the better of {who}"}
recap.chase.out: {fr: "{who} {count|est|sont} hors course.", en: "{who} {count|is|are} out of the running."}
recap.chase.fled: {fr: "{who} {count|s’échappe|s’échappent}.", en: "{who} {count|gets|get} away."}
recap.chase.fled_from: {fr: "{who} {count|échappe|échappent} à {by}.", en: "{who} {count|gets|get} away from {by}."}
recap.chase.surrendered: {fr: "{who} {count|abandonne|abandonnent} la course.", en: "{who} {count|gives|give} up."}
recap.chase.surrendered_from: {fr: "{who} {count|abandonne|abandonnent} face à {by}.", en: "{who} {count|gives|give} in to {by}."}
recap.chase.no_blow: {fr: "Personne ne gagne un pouce de terrain.", en: "Nobody gains an inch."}
recap.chase.won: {fr: "La course tourne à l’avantage de {who}.", en: "{who} {count|wins|win} the chase."}
recap.chase.figures.hits: {fr: "Réussites", en: "Successes"}
recap.chase.figures.dealt: {fr: "Terrain gagné", en: "Ground won"}
recap.chase.figures.taken: {fr: "Terrain perdu", en: "Ground lost"}
recap.chase.status.out: {fr: "hors course", en: "out of the running"}
recap.chase.status.fled: {fr: "au loin", en: "got away"}
recap.chase.status.surrendered: {fr: "a renoncé", en: "gave up"}
recap.chase.health.unhurt: {fr: "en pleine forme", en: "fresh"}
recap.chase.health.scratched: {fr: "tient bon", en: "steady"}
recap.chase.health.wounded: {fr: "faiblit", en: "flagging"}
recap.chase.health.grave: {fr: "à bout", en: "spent"}

recap.figures.fighter: {fr: "Nom", en: "Name"}
recap.figures.side: {fr: "Camp", en: "Side"}
recap.figures.state: {fr: "État", en: "State"}
recap.figures.exchanges: {fr: "Échanges", en: "Exchanges"}
recap.figures.hits: {fr: "Touches", en: "Hits"}
recap.figures.dealt: {fr: "Dégâts infligés", en: "Harm dealt"}
recap.figures.taken: {fr: "Dégâts subis", en: "Harm taken"}
recap.figures.dice: {fr: "Dés", en: "Dice"}
recap.figures.luck: {fr: "Chance", en: "Luck"}
figures.gone: {fr: "a quitté la scène", en: "left the scene"}
figures.percent: {fr: "{value} %", en: "{value}%"}
figures.note:
  fr: "Chance : des dés ordinaires donnent 50 % en moyenne. Au-dessus, ils ont fait mieux qu’attendu."
  en: "Luck: ordinary dice average 50%. Above that, they did better than expected."

kind.start: {fr: "début", en: "start"}
kind.round: {fr: "tour", en: "round"}
kind.exchange: {fr: "échange", en: "exchange"}
kind.test: {fr: "test", en: "test"}
kind.action: {fr: "action", en: "action"}
kind.status: {fr: "état", en: "status"}
kind.note: {fr: "note", en: "note"}
kind.ruling: {fr: "décision du MJ", en: "ruling"}
kind.undo: {fr: "retour en arrière", en: "undo"}
kind.end: {fr: "fin", en: "end"}
kind.close: {fr: "clôture", en: "close"}
kind.move: {fr: "déplacement", en: "move"}
kind.door: {fr: "porte", en: "door"}
kind.chat: {fr: "chat", en: "chat"}

column.fight: {fr: "Combat", en: "Fight"}
column.number: {fr: "Numéro", en: "Number"}
column.time: {fr: "Heure", en: "Time"}
column.round: {fr: "Tour", en: "Round"}
column.kind: {fr: "Type", en: "Kind"}
column.actor: {fr: "Qui", en: "Who"}
column.target: {fr: "Contre qui", en: "Against"}
column.action: {fr: "Action", en: "Action"}
column.text: {fr: "Texte", en: "Text"}
column.roller: {fr: "Jet de", en: "Rolled by"}
column.roll: {fr: "Jet", en: "Roll"}
column.dice: {fr: "Dés", en: "Dice"}
column.modifiers: {fr: "Modificateurs", en: "Modifiers"}
column.total: {fr: "Total", en: "Total"}
column.goal: {fr: "Seuil", en: "Goal"}
column.result: {fr: "Résultat", en: "Result"}
column.harm: {fr: "Dégâts", en: "Harm"}
column.marks: {fr: "Remarques", en: "Remarks"}

error.no_log:
  fr: "Aucun combat ni aucune séance n’a l’identifiant « {id} »."
  en: "No fight or session has the id “{id}”."
error.no_session: {fr: "Aucune séance n’a l’identifiant « {id} ».", en: "No session has the id “{id}”."}
error.no_current_session: {fr: "Aucune séance n’est en cours.", en: "No session is under way."}
error.nothing_to_follow: {fr: "Aucun combat n’est en cours.", en: "No fight is under way."}
error.gm_view: {fr: "Seul le MJ peut lire sa version.", en: "Only the GM may read the GM’s version."}
error.no_key: {fr: "Il faut une clé, dans l’en-tête « Authorization: Bearer … ».", en: "This needs a key, in the header “Authorization: Bearer …”."}
error.jsonl_of_session:
  fr: "Le format jsonl porte sur un seul combat : donnez son identifiant, et non celui de la séance."
  en: "The jsonl format holds one fight: give its id, and not the session’s."
error.date: {fr: "Il faut une date comme 2026-03-14, et non « {found} ».", en: "This must be a date such as 2026-03-14, not “{found}”."}
error.newer:
  fr: "Ce fichier est au format {found}, et cette version d’Estoc s’arrête au format {known} : mettez Estoc à jour. Rien n’a été modifié."
  en: "This file is in format {found}, and this version of Estoc stops at format {known}: update Estoc. Nothing was changed."
error.open_fights:
  fr: "Cette campagne a des combats qui ne sont pas clos. Fermez-les d’abord."
  en: "This campaign has fights that are not closed. Close them first."
error.wrong_name:
  fr: "Pour confirmer, il faut le nom exact de la campagne : « {name} »."
  en: "To confirm, give the campaign’s exact name: “{name}”."

search.sheet: {fr: "{name}, {label} : {value}", en: "{name}, {label}: {value}"}
proof.not_closed:
  fr: "Ce combat n’est pas clos : sa graine est encore secrète, et ce fichier ne prouve donc rien. Fermez le combat, puis exportez-le de nouveau."
  en: "This fight is not closed: its seed is still secret, so this file proves nothing. Close the fight, and export it again."

list.empty: {fr: "Rien à afficher.", en: "Nothing to show."}
list.campaign: {fr: "Campagne « {name} »", en: "Campaign “{name}”"}
list.chat: {fr: "{count} {count|message|messages} du chat", en: "{count} {count|line|lines} of chat"}

verify.foreign:
  fr: "Ce fichier n’est pas un export jsonl d’Estoc (estoc log export ID --format jsonl)."
  en: "This file is not a jsonl export from Estoc (estoc log export ID --format jsonl)."
verify.not_closed:
  fr: "Ce combat n’était pas clos quand il a été exporté : sa graine est encore secrète. Fermez-le, puis exportez-le de nouveau."
  en: "This fight was not closed when it was exported, so its seed is still secret. Close it, and export it again."
verify.broken: {fr: "{file} : l’entrée {entry} est en défaut. {reason}", en: "{file}: entry {entry} is wrong. {reason}"}
verify.cut_off:
  fr: "Elle manque : le fichier s’arrête avant la clôture du combat."
  en: "It is missing: the file is cut off before the fight’s close."
verify.unreadable: {fr: "Elle est illisible ou tronquée.", en: "It is unreadable, or cut off."}
verify.out_of_place:
  fr: "Elle a été retirée ou déplacée : l’entrée {found} se trouve à sa place."
  en: "It was dropped or moved: entry {found} stands in its place."
verify.changed: {fr: "Elle a été modifiée : son empreinte ne correspond plus.", en: "It was changed: its hash no longer fits."}
verify.withheld: {fr: "Son contenu est omis, sans qu’elle ait été annulée.", en: "It is left out, and yet was not undone."}
verify.after_close: {fr: "Elle vient après la clôture du combat.", en: "It comes after the fight’s close."}
verify.wrong_view: {fr: "Elle n’est pas de la version qu’annonce le fichier.", en: "It is not of the view that the file claims."}
verify.wrong_seed:
  fr: "La graine révélée n’est pas celle dont l’empreinte a été publiée au début."
  en: "The seed revealed is not the one whose hash was published at the start."
verify.wrong_close:
  fr: "L’empreinte affichée à la clôture n’est pas celle des entrées précédentes."
  en: "The hash shown at the close is not that of the entries before it."
verify.wrong_die:
  fr: "Le dé {address} montre {found}, alors que la graine donne {expected}."
  en: "The die {address} shows {found}, where the seed gives {expected}."
verify.rerolled:
  fr: "Le dé {address} a été relancé sans que le journal le dise."
  en: "The die {address} was rolled anew, and the log does not say so."
verify.sound:
  fr: "« {title} » : la chaîne des {entries} entrées est intacte."
  en: "“{title}”: the chain of {entries} entries is unbroken."
verify.stubs:
  fr: "{count} {count|entrée annulée n’y figure que par son empreinte|entrées annulées n’y figurent que par leur empreinte}."
  en: "{count} undone {count|entry is there as a digest|entries are there as digests} only."
verify.dice.checked:
  fr: "{count} {count|dé du serveur est conforme|dés du serveur sont conformes} à la graine."
  en: "{count} server {count|die matches|dice match} the seed."
verify.dice.anew:
  fr: "{count} {count|dé tiré|dés tirés} après un renouvellement des dés (retour en arrière ou restauration) {count|est conforme|sont conformes} à la graine ({where|entrée|entrées} {where})."
  en: "{count} {count|die|dice} rolled after an undo or a restore had renewed the dice {count|matches|match} the seed ({where|entry|entries} {where})."
verify.undone_dice:
  fr: "{count} {count|dé annulé est conforme|dés annulés sont conformes} à la graine ({where|entrée|entrées} {where})."
  en: "{count} undone {count|die matches|dice match} the seed ({where|entry|entries} {where})."
verify.fingerprint: {fr: "En abrégé, comme sur la carte de clôture : {fingerprint}", en: "In short, as on the closing card: {fingerprint}"}
verify.stray_dice:
  fr: "Le fichier lui prête des dés annulés, alors qu’elle n’a pas été annulée."
  en: "The file lists undone dice for it, and yet it was not undone."
verify.dice.entered:
  fr: "{count} {count|dé saisi à la main ne peut pas être vérifié|dés saisis à la main ne peuvent pas être vérifiés} ({where|entrée|entrées} {where})."
  en: "{count} {count|die|dice} entered by hand cannot be checked ({where|entry|entries} {where})."
verify.dice.secret:
  fr: "{count} {count|dé secret ne se vérifie|dés secrets ne se vérifient} que dans l’export du MJ."
  en: "{count} secret {count|die|dice} can be checked in the GM’s export only."
verify.veiled:
  fr: "{count} {count|jet secret ne se vérifie|jets secrets ne se vérifient} que dans l’export du MJ."
  en: "{count} secret {count|roll|rolls} can be checked in the GM’s export only."
verify.seed_chosen:
  fr: "Attention : la graine a été choisie, donc les dés pouvaient être connus d’avance."
  en: "Mind: the seed was chosen, so the dice could be known beforehand."
verify.commitment: {fr: "Empreinte de la graine, publiée au début : {hash}", en: "The seed’s hash, published at the start: {hash}"}
verify.gm_hash: {fr: "Dernière empreinte de la chaîne du MJ : {hash}", en: "The last hash of the GM’s chain: {hash}"}
verify.gm_close:
  fr: "La carte de clôture porte l’empreinte de la chaîne des joueurs, que seul leur export permet de vérifier :"
  en: "The closing card bears the hash of the players’ chain, which only their export can check:"
verify.compare:
  fr: "Comparez le début de cette empreinte à celle de la carte de clôture :"
  en: "Compare the start of this hash with the one on the closing card:"

backup.foreign:
  fr: "Ce fichier n’est pas une sauvegarde d’Estoc. Rien n’a été modifié."
  en: "This file is not a backup from Estoc. Nothing was changed."
backup.damaged:
  fr: "Cette sauvegarde est tronquée ou endommagée. Rien n’a été modifié."
  en: "This backup is cut off or damaged. Nothing was changed."
backup.file_exists:
  fr: "Ce fichier existe déjà. Choisissez un autre nom, ou ajoutez --force pour le remplacer."
  en: "This file exists already. Choose another name, or add --force to replace it."
backup.in_the_store:
  fr: "Ce fichier fait partie de la base elle-même. Choisissez un autre nom."
  en: "This file is part of the database itself. Choose another name."
backup.which:
  fr: "Dites avec --campaign quelle campagne prendre : {names}."
  en: "Say with --campaign which campaign to take: {names}."
backup.would_overwrite:
  fr: "Cela écraserait {names|la campagne|les campagnes} {names}. Rien n’a été modifié. Ajoutez --force pour le faire, ou restaurez ailleurs (--data)."
  en: "This would overwrite the {names|campaign|campaigns} {names}. Nothing was changed. Add --force to do so, or restore elsewhere (--data)."
backup.name_taken:
  fr: "Il existe déjà une campagne nommée {names}. Rien n’a été modifié. Donnez un autre nom à la nouvelle (--as NOM), ou ajoutez --force pour écraser l’ancienne."
  en: "There is a campaign named {names} already. Nothing was changed. Give the new one another name (--as NAME), or add --force to overwrite the old one."
backup.clash:
  fr: "Une partie de cette sauvegarde appartient déjà à une autre campagne. Rien n’a été modifié."
  en: "Part of this backup already belongs to another campaign. Nothing was changed."
backup.written:
  fr: "Sauvegarde écrite dans {file}. Elle contient les secrets du MJ : ne la donnez pas aux joueurs."
  en: "Backup written to {file}. It holds the GM’s secrets: keep it from the players."
backup.restored:
  fr: "{count} {count|campagne restaurée|campagnes restaurées} ({names})."
  en: "{count} {count|campaign|campaigns} restored ({names})."
backup.set_aside: {fr: "La base endommagée est conservée dans {folder}.", en: "The damaged database is kept in {folder}."}
backup.replaced: {fr: "Ce qui a été écrasé est sauvegardé dans {file}.", en: "What was overwritten is backed up in {file}."}
backup.stuck:
  fr: "« {title} » est restauré, mais cette installation ne peut pas le poursuivre, et ses dés à venir n’ont pas été renouvelés. Son jeu est-il installé ?"
  en: "“{title}” is restored, but this installation cannot play it on, and its dice to come were not renewed. Is its game installed?"
campaign.fights: {fr: "{count} {count|combat|combats}", en: "{count} {count|fight|fights}"}
campaign.confirm:
  fr: "Cela supprimerait pour de bon « {name} », avec {count} {count|combat|combats}, ses personnages et ses places. Rien n’a été modifié. Gardez-en une copie (estoc backup --campaign), puis ajoutez --yes."
  en: "This would delete “{name}” for good, with {count} {count|fight|fights}, its cast and its seats. Nothing was changed. Keep a copy (estoc backup --campaign), then add --yes."
campaign.deleted: {fr: "La campagne « {name} » est supprimée.", en: "The campaign “{name}” is deleted."}

tab: {fr: "Chronique", en: "Chronicle"}
ui.text: {fr: "Texte", en: "Text"}
ui.fighter: {fr: "Combattant", en: "Fighter"}
ui.since: {fr: "Du", en: "From"}
ui.until: {fr: "Au", en: "To"}
ui.search: {fr: "Rechercher", en: "Search"}
ui.loading: {fr: "Un instant…", en: "One moment…"}
ui.nothing:
  fr: "La chronique est vide. La première séance s’ouvrira avec le premier combat."
  en: "The chronicle is empty. The first session will open with the first fight."
ui.no_match: {fr: "Rien ne correspond à cette recherche.", en: "Nothing matches this search."}
ui.older: {fr: "Séances précédentes", en: "Earlier sessions"}
ui.rename: {fr: "Nommer", en: "Name"}
ui.name: {fr: "Nom de la séance", en: "The session’s name"}
ui.save: {fr: "Enregistrer", en: "Save"}
ui.close: {fr: "Clore la séance", en: "Close the session"}
ui.close.hint:
  fr: "Le prochain combat, ou la prochaine note, ouvrira une nouvelle séance. Les combats en cours continuent."
  en: "The next fight or note will open a new session. Fights under way go on."
ui.add_note: {fr: "Ajouter une note", en: "Add a note"}
ui.note: {fr: "Note", en: "Note"}
ui.note.shared: {fr: "Les joueurs peuvent la lire", en: "Players may read it"}
ui.delete: {fr: "Supprimer", en: "Delete"}
ui.delete_note: {fr: "Supprimer cette note", en: "Delete this note"}
ui.earlier_notes:
  fr: "{count} {count|ligne plus ancienne figure|lignes plus anciennes figurent} dans l’export."
  en: "{count} earlier {count|line is|lines are} in the export."
ui.back: {fr: "Toutes les séances", en: "All sessions"}
ui.view: {fr: "Version", en: "View"}
ui.view.players: {fr: "Celle des joueurs", en: "The players’"}
ui.view.gm: {fr: "Celle du MJ", en: "The GM’s"}
ui.recap: {fr: "Récit", en: "Recap"}
ui.replay: {fr: "Revoir", en: "Replay"}
ui.export: {fr: "Exporter", en: "Export"}
ui.format: {fr: "Format", en: "Format"}
ui.format.html: {fr: "Page web (HTML)", en: "Web page (HTML)"}
ui.format.md: {fr: "Markdown", en: "Markdown"}
ui.format.discord: {fr: "Messages pour Discord", en: "Messages for Discord"}
ui.format.csv: {fr: "Tableur (CSV)", en: "Spreadsheet (CSV)"}
ui.format.jsonl: {fr: "Preuve (JSON Lines)", en: "Proof (JSON Lines)"}
ui.detailed: {fr: "Avec le coup par coup", en: "With the blow-by-blow"}
ui.download: {fr: "Télécharger", en: "Download"}
ui.piece: {fr: "Message {number} sur {count}", en: "Message {number} of {count}"}
ui.copy: {fr: "Copier", en: "Copy"}
ui.copied: {fr: "Copié", en: "Copied"}
ui.journal: {fr: "Écrire dans le journal", en: "Write to the journal"}
ui.journal.done: {fr: "Le récit des joueurs est dans le journal.", en: "The players’ recap is in the journal."}
ui.more: {fr: "Afficher la suite", en: "Show more"}
ui.step: {fr: "Étape", en: "Step"}
ui.step.of: {fr: "{round} · étape {step} sur {steps}", en: "{round} · step {step} of {steps}"}
ui.step.undo: {fr: "Retour en arrière : {round}", en: "Undo, back to {round}"}
ui.step.undone: {fr: "{round} (annulé)", en: "{round} (undone)"}
ui.first: {fr: "Début", en: "Start"}
ui.previous: {fr: "Étape précédente", en: "Previous step"}
ui.next: {fr: "Étape suivante", en: "Next step"}
ui.last: {fr: "Fin", en: "End"}
ui.gauge: {fr: "Jauge", en: "Gauge"}
ui.chart: {fr: "{gauge}, étape par étape", en: "{gauge}, step by step"}
ui.campaign: {fr: "La campagne", en: "The campaign"}
ui.campaign.export: {fr: "Exporter la campagne", en: "Export the campaign"}
ui.campaign.delete: {fr: "Supprimer la campagne", en: "Delete the campaign"}
ui.campaign.hint:
  fr: "L’export contient tout, secrets compris, et se réimporte avec « estoc restore ». Tous les combats doivent être clos."
  en: "The export holds everything, secrets included, and comes back with “estoc restore”. Every fight must be closed."
ui.campaign.warning:
  fr: "Les séances, les combats, les personnages et les places seront supprimés pour de bon. Pour confirmer, écrivez le nom de la campagne : {name}"
  en: "Its sessions, fights, cast and seats will be deleted for good. To confirm, type the campaign’s name: {name}"
