# The command line's frame, and the narration of `estoc run`.
refusal: {fr: "{where} : {cause}", en: "{where}: {cause}"}
error.unwritable: {fr: "Impossible d’écrire ce fichier ({cause}).", en: "This file cannot be written ({cause})."}

run.roll: {fr: "{name}, {label} : {sum}", en: "{name}, {label}: {sum}"}
run.entered: {fr: "{face}, saisi", en: "{face}, entered"}
run.goal: {fr: "{sum}, pour {goal} à atteindre", en: "{sum}, needing {goal}"}
run.under: {fr: "{sum}, pour {goal} au plus", en: "{sum}, needing {goal} or less"}
run.unfinished:
  fr: "Le combat reste en suspens : plus rien à jouer pour {names}."
  en: "The fight is left unfinished: no plays remain for {names}."
run.seed: {fr: "Pour rejouer ce combat : --seed {seed}", en: "To play this fight again: --seed {seed}"}
run.recorded: {fr: "Combat enregistré sous l’identifiant {id}.", en: "The fight is recorded as {id}."}
