plain: {fr: "Simple", en: "Plain"}
plain.hint: {fr: "Toujours l’attaque de base.", en: "Always the basic attack."}
random: {fr: "Au hasard", en: "Random"}
random.hint:
  fr: "N’importe quelle action permise, sauf fuir ou se rendre."
  en: "Any legal action but flight or surrender."
reason.plain: {fr: "L’action de base.", en: "The basic action."}
reason.random: {fr: "Au hasard.", en: "At random."}
