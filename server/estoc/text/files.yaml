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
