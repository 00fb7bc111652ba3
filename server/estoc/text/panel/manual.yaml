manual: {fr: "Manuel", en: "Manual"}

# Where each screen's link leads. A tab's topic is its id.
manual.contents: {fr: "docs/manuel/README.md", en: "README.md#manual"}
manual.demo: {fr: "docs/manuel/premier-combat.md", en: "docs/table.md#playing"}
manual.campaigns: {fr: "docs/manuel/accueil.md#vos-campagnes", en: "docs/commands.md#estoc-open"}
manual.backups: {fr: "docs/manuel/sauvegardes.md", en: "docs/backups.md"}
manual.player: {fr: "docs/manuel/joueur.md", en: "docs/table.md#playing"}
manual.fight: {fr: "docs/manuel/combat.md", en: "docs/table.md#the-gms-word"}
manual.map: {fr: "docs/manuel/cartes.md", en: "docs/table.md#on-a-map"}
manual.orders: {fr: "docs/manuel/adversaires.md", en: "docs/pilots.md#giving-orders"}
manual.sheet: {fr: "docs/manuel/fiches.md", en: "docs/sheets.md"}
manual.setup: {fr: "docs/manuel/preparer.md", en: "docs/table.md#preparing-a-fight"}
manual.prepared: {fr: "docs/manuel/preparer.md#préparer-pour-plus-tard", en: "docs/prepared.md"}
manual.balance: {fr: "docs/manuel/equilibre.md", en: "docs/pilots.md#the-balance-check"}
manual.cast: {fr: "docs/manuel/personnages.md", en: "docs/cast.md"}
manual.chronicle: {fr: "docs/manuel/chronique.md", en: "docs/chronicle.md"}
manual.seats: {fr: "docs/manuel/inviter.md", en: "docs/table.md#taking-a-seat"}
manual.connection: {fr: "docs/manuel/connecter-foundry.md", en: "docs/connecting.md"}
manual.actors: {fr: "docs/manuel/foundry.md#avec-un-autre-système", en: "docs/foundry.md#sheets-from-actors"}
