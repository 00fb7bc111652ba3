# Tokens that are deleted or marked in mid-fight, and changes that are put back.
lost.question:
  fr: "Le token de {name} a disparu. Reposez son acteur sur la scène pour lui en rendre un, ou dites ce qu’il en est."
  en: "The token of {name} is gone. Drop the actor on the scene to give it back, or say what has happened."
lost.selected: {fr: "C’est le token sélectionné", en: "It is the selected token"}
lost.out: {fr: "Hors de combat", en: "Out of the fight"}
lost.fled: {fr: "A fui", en: "Has fled"}
lost.removed: {fr: "Retirer du combat", en: "Remove from the fight"}
lost.tokenless: {fr: "Continue sans token", en: "Fights on with no token"}
lost.replaced:
  fr: "Ce token est désormais {name}, avec ses blessures."
  en: "That token is now {name}, wounds and all."
lost.skull:
  fr: "{name} porte le crâne de Foundry, mais se bat toujours."
  en: "{name} bears Foundry’s skull, but is still fighting."
lost.lift: {fr: "Ôter le crâne", en: "Take the skull off"}

putBack.resting:
  fr: "{name} : la barre a été rétablie. Hors combat, seul le MJ peut la modifier, et seulement si elle compte des blessures durables."
  en: "{name}: the bar was put back. Between fights only the GM may change it, and only if it counts lasting wounds."
putBack.defeated:
  fr: "{name} : la marque « vaincu » a été rétablie. Seul le MJ en décide, pendant le combat."
  en: "{name}: the defeated mark was put back. Only the GM decides that, during the fight."
