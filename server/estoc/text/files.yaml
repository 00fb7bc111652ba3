# Faults in the files that people write.
located: {fr: "{where} : {cause}", en: "{where}: {cause}"}
position.line: {fr: "ligne {at}", en: "line {at}"}
position.row: {fr: "ligne {at}", en: "row {at}"}
position.column: {fr: "colonne {at}", en: "column {at}"}

error.no_file: {fr: "Ce fichier n’existe pas.", en: "There is no such file."}
error.unreadable: {fr: "Impossible de lire ce fichier ({cause}).", en: "This file cannot be read ({cause})."}
error.empty: {fr: "Ce fichier est vide.", en: "This file is empty."}
error.too_big:
  fr: "Ce fichier est trop gros : la limite est de {limit} ko."
  en: "This file is too big: the limit is {limit} kB."
error.not_text:
  fr: "Ce n’est pas du texte lisible. Enregistrez le fichier en texte brut, au format UTF-8."
  en: "This is not readable text. Save the file as plain text, in UTF-8."
error.syntax:
  fr: "Ce n’est ni du YAML ni du JSON valide. Vérifiez, ici et juste au-dessus, l’alignement, les virgules, les crochets et les guillemets ; un texte qui contient un deux-points se met entre guillemets droits ({problem})."
  en: "This is not valid YAML or JSON. Check the alignment, commas, brackets and quotes, here and just above; a text that holds a colon goes in straight quotes ({problem})."
error.tab:
  fr: "Une tabulation décale une ligne. Remplacez-la par des espaces."
  en: "A tab indents a line. Use spaces instead."
error.not_a_mapping:
  fr: "Il faut ici des lignes de la forme « clé: valeur », avec une espace après le deux-points."
  en: "This must be lines of the form “key: value”, with a space after the colon."
error.key: {fr: "Une clé doit être un simple mot.", en: "A key must be a plain word."}
error.repeated_key:
  fr: "La clé « {key} » figure déjà à la ligne {first}."
  en: "The key “{key}” is already on line {first}."
error.two_documents:
  fr: "Un second document commence ici. Il n’en faut qu’un par fichier."
  en: "A second document starts here. A file holds only one."
error.alias:
  fr: "« *{name} » ne renvoie à aucun « &{name} » défini plus haut."
  en: "“*{name}” refers to no “&{name}” defined above."
error.tag:
  fr: "Les étiquettes YAML (« {tag} ») ne sont pas admises. Un texte qui commence par un point d’exclamation se met entre guillemets droits."
  en: "YAML tags (“{tag}”) are not allowed. A text that starts with an exclamation mark goes in straight quotes."
error.too_deep:
  fr: "Trop de niveaux imbriqués : la limite est de {limit}."
  en: "This is nested too deeply: the limit is {limit} levels."
error.too_many_values:
  fr: "Trop de valeurs, alias compris : la limite est de {limit}."
  en: "Too many values, aliases included: the limit is {limit}."
error.play:
  fr: "Il faut l’identifiant d’une action, et non « {found} »."
  en: "This must be an action’s id, not “{found}”."
error.other_game:
  fr: "Ces règles maison sont celles de {found}, et non de {expected}."
  en: "These house rules are for {found}, not {expected}."
error.upload:
  fr: "Il faut soit un texte (text), soit un fichier (base64)."
  en: "Send either a text (text) or a file (base64)."

# These are also the headers that a cast list may use.
column.name: {fr: "Nom", en: "Name"}
column.side: {fr: "Camp", en: "Side"}
column.count: {fr: "Nombre", en: "Count"}
column.gender: {fr: "Genre", en: "Gender"}
column.hero: {fr: "Héros", en: "Hero"}

roster.format:
  fr: "Ce classeur est abîmé, protégé par un mot de passe, ou d’un autre format. Enregistrez-le en xlsx ou en CSV."
  en: "This workbook is damaged, locked by a password, or in another format. Save it as xlsx or CSV."
roster.unzipped:
  fr: "Ce classeur est trop gros une fois décompressé : la limite est de {limit} Mo."
  en: "This workbook is too big once unzipped: the limit is {limit} MB."
roster.too_large:
  fr: "Ce tableau est trop grand : la limite est de {rows} lignes et {columns} colonnes."
  en: "This table is too large: the limit is {rows} rows and {columns} columns."
roster.too_many_tabs:
  fr: "Ce classeur a trop d’onglets : la limite est de {limit}."
  en: "This workbook has too many tabs: the limit is {limit}."
roster.several_tabs:
  fr: "Plusieurs onglets contiennent une liste ({tabs}). Renommez « {ruleset} » celui qu’il faut lire."
  en: "Several tabs hold a list ({tabs}). Rename the one to be read “{ruleset}”."
roster.formula:
  fr: "Cette formule n’a jamais été calculée. Ouvrez le classeur dans un tableur, puis enregistrez-le."
  en: "This formula was never worked out. Open the workbook in a spreadsheet program, then save it."
roster.quote:
  fr: "Un guillemet est ouvert au début d’une cellule, et n’est pas fermé à sa fin."
  en: "A quote opens at the start of a cell, and does not close at its end."
roster.no_header:
  fr: "Il manque la ligne des en-têtes, avec une colonne « nom » (ou « name »)."
  en: "There is no row of headers with a column “name” (or “nom”)."
roster.nobody: {fr: "Il n’y a personne sous les en-têtes.", en: "There is nobody under the headers."}
roster.unknown_column:
  fr: "{reason} Pour qu’une colonne soit ignorée, faites précéder son en-tête de #."
  en: "{reason} To have a column ignored, start its header with #."
roster.same_column:
  fr: "« {header} » fait double emploi avec une colonne précédente."
  en: "“{header}” repeats an earlier column."
roster.stray_cell:
  fr: "« {found} » n’est sous aucun en-tête. Dans un fichier CSV, une cellule qui contient le séparateur se met entre guillemets droits."
  en: "“{found}” is under no header. In a CSV file, a cell that holds the separator goes in straight quotes."
roster.no_name: {fr: "Il manque le nom.", en: "The name is missing."}
roster.not_a_character:
  fr: "« {found} » ressemble à un intertitre, une note ou un total. Supprimez cette ligne ou, si c’est un personnage, donnez-lui un camp."
  en: "“{found}” looks like a heading, a note or a total. Delete this row or, if it is a character, give it a side."
roster.same_name:
  fr: "« {name} » figure déjà à la ligne {first}. Changez l’un des deux noms, ou utilisez la colonne « nombre »."
  en: "“{name}” is already in row {first}. Change one of the names, or use the column “count”."
roster.same_name.column:
  fr: "« {name} » figure déjà dans la colonne {first}. Changez l’un des deux noms, ou ajoutez une ligne « nombre »."
  en: "“{name}” is already in column {first}. Change one of the names, or add a row “count”."
roster.game: {fr: "Cette liste est pour le jeu", en: "This list is for the game"}
roster.game.none: {fr: "Choisissez d’abord le jeu.", en: "Choose the game first."}
roster.ambiguous_number:
  fr: "« {found} » peut se lire de deux façons. Écrivez ce nombre sans séparateur de milliers ni décimales inutiles."
  en: "“{found}” can be read in two ways. Write it with no thousands separator and no needless decimals."
roster.flag: {fr: "Il faut oui ou non, et non « {found} ».", en: "This must be yes or no, not “{found}”."}
roster.long_cell:
  fr: "Cette cellule est trop longue : la limite est de {limit} caractères."
  en: "This cell is too long: the limit is {limit} characters."
