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
mapping.matched:
  fr: "Reliés d’après leur nom : {count} sur {all}. Vérifiez les valeurs."
  en: "Matched by name: {count} of {all}. Check the values."
mapping.unplaced:
  fr: "{name} : Estoc ne sait où mettre ceci, et le laisse de côté : {things}. Pour une arme, écrivez son genre entre parenthèses : « Durandal (rapière) »."
  en: "{name}: Estoc has no place for these, and leaves them out: {things}. For a weapon, write its kind in brackets: “Durandal (rapier)”."

# An actor’s window, under Estoc’s own game system.
actor.name: {fr: "Nom", en: "Name"}
actor.picture: {fr: "Image de l’acteur et de son token", en: "Picture of the actor and its token"}
actor.give:
  fr: "Pour quel jeu faut-il une fiche à {name} ? Si ce nom est déjà dans Personnages, ses fiches et ses blessures sont reprises."
  en: "Which game does {name} need a sheet for? If the cast has that name already, its sheets and wounds are kept."
actor.copy:
  fr: "Ce token est une copie de {name}, dont voici la fiche. Ses propres blessures sont dans le panneau du combat."
  en: "This token is a copy of {name}, whose sheet this is. Its own wounds are in the fight’s panel."
