# The tab in which the GM prepares a fight.
tab.setup: {fr: "Nouveau combat", en: "New fight"}

setup.game: {fr: "Le jeu", en: "The game"}
setup.examples: {fr: "Lancer tout de suite un exemple", en: "Start an example right away"}
setup.fighters: {fr: "Les combattants", en: "The fighters"}
setup.fight: {fr: "Le combat", en: "The fight"}
setup.title: {fr: "Titre", en: "Title"}
setup.options: {fr: "Options du jeu", en: "The game’s options"}
setup.settings: {fr: "Réglages de la table", en: "The table’s settings"}
setup.start: {fr: "Engager le combat", en: "Start the fight"}
setup.fault: {fr: "{where} : {reason}", en: "{where}: {reason}"}
setup.selection: {fr: "Ajouter les tokens sélectionnés", en: "Add the selected tokens"}
setup.selection.none: {fr: "Aucun nouveau token n’est sélectionné.", en: "No new token is selected."}
setup.add.hero: {fr: "Un héros", en: "A hero"}
setup.add.foe: {fr: "Un adversaire", en: "An opponent"}
setup.cast: {fr: "Personnages de la campagne", en: "From the campaign’s cast"}
setup.extras: {fr: "Figurants tout prêts", en: "Ready-made extras"}
setup.side.heroes: {fr: "Héros", en: "Heroes"}
setup.side.foes: {fr: "Adversaires", en: "Opponents"}
setup.count: {fr: "Nombre", en: "How many"}
setup.unnamed: {fr: "sans nom", en: "unnamed"}
setup.remove: {fr: "Retirer : {name}", en: "Remove: {name}"}
setup.more: {fr: "Masque, pilote et dés", en: "Mask, pilot and dice"}
setup.sheet: {fr: "Fiche", en: "Sheet"}
setup.sheet.default: {fr: "valeurs par défaut", en: "default scores"}
setup.sheet.game: {fr: "Fiche pour", en: "Sheet for"}
setup.sheet.model: {fr: "Partir d’un figurant", en: "Start from an extra"}
setup.sheet.share:
  fr: "Copier sur {count} {count|homonyme|homonymes}"
  en: "Copy to {count} {count|namesake|namesakes}"
