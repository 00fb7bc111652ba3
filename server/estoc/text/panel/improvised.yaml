# A player's own words, stunts, made-up conditions and hidden health.
words: {fr: "Vos mots", en: "Your own words"}
words.placeholder: {fr: "Une réplique, un geste…", en: "A line, a flourish…"}
stunt.hint:
  fr: "Règle maison : décrivez-le ici, le MJ en fixe l’enjeu, puis vous choisissez votre action."
  en: "House rule: describe it here, the GM sets its stakes, then you pick your action."
stunt.awaited: {fr: "Le MJ en fixe l’enjeu (règle maison).", en: "The GM is setting its stakes (a house rule)."}
stunt.withdraw: {fr: "Renoncer", en: "Take it back"}
stunt.decline: {fr: "Refuser", en: "Decline"}
stunt.costs: {fr: "En cas d’échec", en: "If it fails"}
stunt.wins: {fr: "En cas de réussite (règle maison). Un clic joue le test.", en: "If it works (a house rule). One click makes the test."}
stunt.more: {fr: "Cible : {target}. Autres réglages", en: "Target: {target}. More"}
stunt.cell: {fr: "Où mène le coup d’éclat ?", en: "Where does the stunt end?"}
stunt.win: {fr: "Un autre gain que l’habituel", en: "Another win than the usual one"}
stunt.name: {fr: "Nom de l’état", en: "Condition’s name"}
stunt.amount: {fr: "Valeur", en: "Amount"}
made_up: {fr: "État inventé (règle maison)", en: "Made-up condition (a house rule)"}
made_up.name: {fr: "Nom de l’état", en: "Condition’s name"}
made_up.modifier: {fr: "À ses tests", en: "To each test"}
made_up.rounds: {fr: "Tours", en: "Rounds"}
made_up.rounds.hint: {fr: "Celui-ci compris. Vide : tout le combat.", en: "Counting this one. Empty: the whole fight."}
health_hidden: {fr: "Cacher sa santé aux joueurs", en: "Hide health from players"}
