# The tab that maps actors to sheets.
mapping.tab: {fr: "Acteurs", en: "Actors"}
mapping.game: {fr: "Jeu", en: "Game"}
mapping.noActor: {fr: "Ce monde n’a pas encore d’acteur.", en: "This world has no actor yet."}
mapping.sheet: {fr: "Fiches tirées des acteurs", en: "Sheets from actors"}
mapping.sheetHint:
  fr: "Indiquez une fois pour toutes où se trouve chaque score. Les valeurs affichées viennent de {name} : sélectionnez un token pour en essayer un autre."
  en: "Say once where each score is kept. The values shown come from {name}: select a token to try another."
mapping.items: {fr: "(le nom des objets)", en: "(the names of the items)"}
mapping.guess: {fr: "Relier d’après les noms", en: "Match by name"}
mapping.copy:
  fr: "Copier les acteurs des joueurs dans Personnages"
  en: "Copy the players’ actors into the cast"
mapping.copied: {fr: "Personnages copiés : {count}.", en: "Characters copied into the cast: {count}."}
mapping.bars: {fr: "Barres des tokens", en: "Token bars"}
mapping.barsHint:
  fr: "Estoc inscrit chaque jauge dans l’attribut choisi, et dans aucun autre. Affichez cet attribut dans une barre du token."
  en: "Estoc writes each gauge to the attribute that you pick, and to no other. Show that attribute in a token’s bar."
mapping.noGauge:
  fr: "Lancez un combat dans ce jeu, et ses jauges seront listées ici."
  en: "Start a fight in this game, and its gauges will be listed here."
