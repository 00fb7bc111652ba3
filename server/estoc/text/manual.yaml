# `estoc rules`, and the games' pages in the docs.
more: {fr: "Pour le détail d’un jeu : estoc rules IDENTIFIANT", en: "For one game in full: estoc rules ID"}

sheet: {fr: "La fiche", en: "The sheet"}
sheet.intro:
  fr: "Les clés de « sheet » dans un fichier de rencontre, et les colonnes d’une liste de personnages."
  en: "The keys of “sheet” in an encounter file, and the columns of a cast list."
options: {fr: "Les options", en: "Options"}
options.intro:
  fr: "Les clés de « options » dans un fichier de rencontre."
  en: "The keys of “options” in an encounter file."
actions: {fr: "Les actions", en: "Actions"}
actions.intro:
  fr: "Ce qu’un combattant peut déclarer, et ce qu’accepte « plays »."
  en: "What a fighter may declare, and what “plays” takes."
conditions: {fr: "Les états", en: "Conditions"}
conditions.intro:
  fr: "Les règles les imposent, et le MJ peut les donner ou les retirer."
  en: "The rules impose them, and the GM may set or lift any."
lasting: {fr: "Persiste d’un combat à l’autre.", en: "Carries over between fights."}
book: {fr: "Ce que dit le livre", en: "What the book says"}
book.intro: {fr: "Notre source l’énonce, et Estoc l’applique.", en: "Our source states it, and Estoc does so."}
reading: {fr: "Notre lecture", en: "Our readings"}
reading.intro:
  fr: "La source est ambiguë : voici ce que nous avons choisi."
  en: "The source is ambiguous, and this is what we chose."
second_hand: {fr: "De seconde main", en: "Second-hand"}
second_hand.intro:
  fr: "Publié ailleurs à propos de ce jeu : critiques, aides de jeu. Nous n’avons pas pu le vérifier dans le livre."
  en: "Published elsewhere about this game, in reviews or players’ summaries. We could not check it in the book."
house_default: {fr: "Valeurs maison", en: "House defaults"}
house_default.intro:
  fr: "La source n’en dit rien : ces choix sont les nôtres, et non ceux du livre. Des règles maison peuvent changer ceux qui ont une clé."
  en: "The source is silent, so these are ours and not the book’s. House rules can change those that have a key."
departure: {fr: "Nos écarts", en: "Our departures"}
departure.intro:
  fr: "La source dit autre chose, et nous nous en écartons sciemment."
  en: "The source says otherwise, and we knowingly depart from it."
extras: {fr: "Figurants tout prêts", en: "Ready-made extras"}
extras.intro:
  fr: "Le panneau les propose. Leurs fiches sont de notre invention."
  en: "The panel offers them. Their sheets are our own."
examples: {fr: "Exemples", en: "Examples"}
examples.intro:
  fr: "Pour en obtenir un : estoc example {ruleset} IDENTIFIANT --output rencontre.yaml"
  en: "To get one: estoc example {ruleset} ID --output encounter.yaml"
data: {fr: "Les tables", en: "Tables"}
data.intro:
  fr: "Toutes les valeurs avec lesquelles joue Estoc. Un fichier de règles maison a la même forme, et ne contient que ce qui change."
  en: "Every value by which Estoc plays. A file of house rules has the same form, and holds only what changes."

column.key: {fr: "clé", en: "key"}
column.id: {fr: "identifiant", en: "id"}
column.name: {fr: "nom", en: "name"}
column.values: {fr: "valeurs", en: "values"}
column.default: {fr: "par défaut", en: "default"}
column.effect: {fr: "effet", en: "effect"}
column.rule: {fr: "règle", en: "rule"}
column.note: {fr: "en bref", en: "in short"}
column.data_keys: {fr: "clés", en: "keys"}

kind.number: {fr: "de {minimum} à {maximum}", en: "{minimum} to {maximum}"}
kind.decimal: {fr: "de {minimum} à {maximum}, décimales admises", en: "{minimum} to {maximum}, with decimals"}
kind.flag: {fr: "true ou false", en: "true or false"}
kind.text: {fr: "un texte", en: "a text"}
kind.dice: {fr: "des dés, comme 2d6+1", en: "dice, such as 2d6+1"}
kind.choice: {fr: "au choix : {choices}", en: "one of: {choices}"}
kind.list: {fr: "une liste parmi : {choices}", en: "a list from: {choices}"}
kind.fighter: {fr: "l’identifiant d’un combattant", en: "a fighter’s id"}
kind.fighters: {fr: "des identifiants de combattants", en: "fighters’ ids"}
kind.cards: {fr: "des cartes", en: "cards"}
