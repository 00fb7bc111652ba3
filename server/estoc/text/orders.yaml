attack: {fr: "Attaquer", en: "Attack"}
attack.of: {fr: "Attaquer {what}", en: "Attack {what}"}
attack.hint:
  fr: "Va à l’adversaire le plus accessible, en se répartissant avec les siens, ou à celui que vous désignez."
  en: "Goes for the foe he can best get at, spreading out with his side, or for the one you name."
gang_up: {fr: "Tous sur un", en: "Gang up"}
gang_up.hint: {fr: "Tous s’en prennent à l’adversaire le plus mal en point.", en: "All go for the foe who is worst hurt."}
hold: {fr: "Tenir", en: "Hold"}
hold.of: {fr: "Tenir {what}", en: "Hold {what}"}
hold.hint:
  fr: "Gagne la case, ou reste où il est, et combat qui s’y présente."
  en: "Goes to the cell, or stays where he is, and fights whoever comes."
guard: {fr: "Protéger", en: "Guard"}
guard.of: {fr: "Protéger {what}", en: "Guard {what}"}
guard.hint:
  fr: "Se tient entre cet allié et l’adversaire le plus proche."
  en: "Keeps between that friend and the nearest foe."
skirmish: {fr: "Tirailler", en: "Skirmish"}
skirmish.hint:
  fr: "Tire à couvert, recule pour recharger, et dégaine s’il est rejoint."
  en: "Shoots from cover, falls back to reload, and draws steel when caught."
ambush: {fr: "S’embusquer", en: "Ambush"}
ambush.hint:
  fr: "Reste immobile et caché jusqu’à ce qu’un adversaire soit à un déplacement."
  en: "Stays still and hidden until a foe is within one move."
flee: {fr: "Fuir", en: "Flee"}
flee.of: {fr: "Fuir vers {what}", en: "Flee to {what}"}
flee.hint:
  fr: "Gagne la case ou la sortie la plus proche, et ne combat que qui lui barre la route."
  en: "Makes for the cell or the nearest exit, and fights only who bars the way."

falls: {fr: "quand quelqu’un tombe", en: "when somebody falls"}
falls.of: {fr: "quand {what} tombe", en: "when {what} falls"}
falls.hint: {fr: "Ou fuit, ou se rend.", en: "Or flees, or yields."}
fired: {fr: "après avoir tiré", en: "after firing"}
fired.hint: {fr: "Dès son premier coup de feu.", en: "From his first shot."}
hurt: {fr: "une fois bien blessé", en: "once badly hurt"}
hurt.hint: {fr: "Il a perdu la moitié de sa santé.", en: "He has lost half his health."}
engaged: {fr: "une fois au contact", en: "once in a melee"}
engaged.hint: {fr: "Un adversaire l’a rejoint.", en: "A foe has come to grips with him."}
round: {fr: "à un tour donné", en: "at a set round"}
round.of: {fr: "au tour {what}", en: "in round {what}"}
round.hint: {fr: "Dès le début de ce tour.", en: "From the start of that round."}

switch: {fr: "{now} ; {when} : {then}", en: "{now}; {when}: {then}"}
ruling: {fr: "Ordres pour {fighters} : {orders}.", en: "Orders for {fighters}: {orders}."}
event.switched: {fr: "{fighter} passe à son second ordre : {orders}.", en: "{fighter} goes on to the second order: {orders}."}
event.impatient:
  fr: "Rien ne se décide : {fighter} cesse d’attendre. Ses ordres : {orders}."
  en: "Nothing is being settled: {fighter} stops waiting. Orders are now: {orders}."

error.whom: {fr: "il faut soit « fighters », soit « side »", en: "give either “fighters” or “side”"}
error.when_and_then: {fr: "« when » et « then » vont ensemble", en: "“when” and “then” go together"}
error.takes_no: {fr: "« {order} » ne prend pas de « {key} »", en: "“{order}” takes no “{key}”"}
error.needs_fighter: {fr: "« {order} » : il faut dire qui", en: "“{order}”: say who"}
error.needs_round: {fr: "« {order} » : il faut dire lequel", en: "“{order}”: say which"}
error.needs_map:
  fr: "« {order} » : cet ordre demande une carte, dans un jeu qui en tient compte"
  en: "“{order}”: this order needs a map, in a game that plays on one"
error.not_a_foe: {fr: "{name} est du même camp : on n’attaque qu’un adversaire", en: "{name} is on the same side: only a foe can be attacked"}
error.not_a_friend:
  fr: "{name} : on ne protège qu’un autre membre de son camp"
  en: "{name}: one can guard only another member of one’s own side"

reason.fights: {fr: "Combat {target}, qui est au contact.", en: "Fights {target}, who is at hand."}
reason.goes_for: {fr: "Va sur {target}, le plus accessible.", en: "Goes for {target}, the easiest to get at."}
reason.spreads: {fr: "Prend {target} : les autres ont déjà leur homme.", en: "Takes {target}: the others are already taken on."}
reason.named: {fr: "S’en prend à {target}, selon ses ordres.", en: "Goes for {target}, as ordered."}
reason.reloading: {fr: "Fonce sur {target}, dont l’arme est vide.", en: "Closes on {target}, whose gun is empty."}
reason.goes_round: {fr: "Fait le tour pour atteindre {target}.", en: "Goes round another way to get at {target}."}
reason.queues: {fr: "Attend qu’une place se libère face à {target}.", en: "Waits for room to get at {target}."}
reason.receives: {fr: "Laisse venir {target}, pour frapper le premier.", en: "Lets {target} come, so as to strike first."}
reason.gives_ground:
  fr: "Recule devant {target}, qui devra courir et ne frappera pas."
  en: "Gives ground, so that {target} must run and strikes no blow."
reason.no_way: {fr: "Aucun chemin ne mène à un adversaire.", en: "No way leads to a foe."}
reason.nobody: {fr: "Ne voit aucun adversaire.", en: "Sees no foe."}
reason.shoots: {fr: "Tire sur {target}.", en: "Shoots at {target}."}
reason.line_of_fire: {fr: "Cherche une ligne de tir sur {target}.", en: "Moves for a clear shot at {target}."}
reason.takes_cover: {fr: "Se met à couvert pour tirer.", en: "Takes cover to shoot from."}
reason.reloads: {fr: "Recharge.", en: "Reloads."}
reason.falls_back: {fr: "Recule pour recharger.", en: "Falls back to reload."}
reason.to_post: {fr: "Gagne son poste.", en: "Makes for the post."}
reason.holds: {fr: "Tient son poste.", en: "Holds the post."}
reason.covers: {fr: "Se place entre {ward} et {target}.", en: "Gets between {ward} and {target}."}
reason.guards: {fr: "Couvre {ward}.", en: "Covers {ward}."}
reason.defends: {fr: "S’en prend à {target}, qui menace {ward}.", en: "Goes for {target}, who threatens {ward}."}
reason.lurks: {fr: "Attend en embuscade.", en: "Lies in wait."}
reason.springs: {fr: "Bondit sur {target}.", en: "Springs on {target}."}
reason.flees: {fr: "Prend la fuite.", en: "Runs for it."}
reason.barred: {fr: "{target} lui barre la route.", en: "{target} bars the way out."}
