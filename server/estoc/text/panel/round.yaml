# A round's card.
round.why: {fr: "Voir le détail", en: "Show the details"}
round.moves: {fr: "{count} déplacements", en: "{count} moves"}
round.choice: {fr: "{action} :", en: "{action}:"}
round.skip: {fr: "Passer", en: "Skip"}
round.skip.hint: {fr: "Montrer tout le tour d’un coup", en: "Show the whole round at once"}
gender: {fr: "Genre", en: "Gender"}
gender.hint:
  fr: "Pour les accords : « Sonnée », « Sonné ». Par défaut, d’après le nom."
  en: "For agreement in French. By default, it is read from the name."
