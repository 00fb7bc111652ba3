orders.for: {fr: "Ordres : {name}", en: "Orders: {name}"}
orders.are: {fr: "Ordres : {orders}", en: "Orders: {orders}"}
orders.present: {fr: "Pour l’instant : {orders}.", en: "For now: {orders}."}
orders.handed:
  fr: "Ceux que vous jouez à la main passeront à leur pilote, qui vous fera ses propositions."
  en: "Those you play by hand will go to their pilot, who will make you its suggestions."
orders.side: {fr: "Pour tout le camp…", en: "For the whole side…"}
orders.lost:
  fr: "Ces ordres nomment quelqu’un qui n’est plus là : donnez-en d’autres."
  en: "These orders name somebody who is no longer here: give new ones."
orders.attack.of: {fr: "Attaquer quelqu’un…", en: "Attack somebody…"}
orders.hold.of: {fr: "Tenir une case…", en: "Hold a cell…"}
orders.flee.of: {fr: "Fuir vers une case…", en: "Flee to a cell…"}
orders.pick.foe: {fr: "Vous désignez l’adversaire.", en: "You name the foe."}
orders.pick.cell: {fr: "Vous la montrez sur la carte.", en: "You point to it on the map."}
orders.when: {fr: "Ajouter une condition…", en: "Add a condition…"}
orders.when.hint:
  fr: "Garde l’ordre actuel, puis en change : quand le capitaine tombe, fuir."
  en: "Keeps the present order, then switches: when the captain falls, flee."
orders.when.drop: {fr: "Retirer la condition", en: "Drop the condition"}
orders.ask.when: {fr: "Changer d’ordre quand ?", en: "Switch orders when?"}
orders.ask.then: {fr: "Pour faire quoi ?", en: "To do what?"}
orders.ask.foe: {fr: "{label} qui ?", en: "{label} whom?"}
orders.ask.friend: {fr: "{label} qui ?", en: "{label} whom?"}
orders.ask.fighter: {fr: "Quand qui tombe ?", en: "When who falls?"}
orders.ask.cell: {fr: "{label} : quelle case ?", en: "{label}: which cell?"}
orders.ask.round: {fr: "À quel tour ?", en: "In which round?"}

suggestions.change: {fr: "Changer : {name}", en: "Change: {name}"}
suggestions.back: {fr: "Revenir à toutes les propositions", en: "Back to all the suggestions"}
suggestions.reveals: {fr: "se découvre", en: "comes out of hiding"}
suggestions.reveal.title: {fr: "Quelqu’un va se découvrir", en: "Somebody is about to be seen"}
suggestions.reveal:
  fr: "Si vous approuvez, les joueurs verront {names}, {count|jusqu’ici caché|jusqu’ici cachés}."
  en: "If you approve, the players will see {names}, who {count|is|are} hidden so far."
suggestions.reveal.keep: {fr: "Laisser dans l’ombre", en: "Leave in hiding"}
suggestions.reveal.go: {fr: "Approuver et découvrir", en: "Approve and reveal"}

versus: {fr: "Comparer avec une variante", en: "Compare with a variant"}
versus.hint:
  fr: "Changez un nombre ou des ordres : les deux versions seront testées côte à côte. Le combat n’en est pas modifié."
  en: "Change a number or some orders, and both versions are checked side by side. The fight itself does not change."
versus.more: {fr: "Un de plus : {name}", en: "One more: {name}"}
versus.fewer: {fr: "Un de moins : {name}", en: "One fewer: {name}"}
versus.orders: {fr: "{name} : {orders}", en: "{name}: {orders}"}
versus.clear: {fr: "Ne rien comparer", en: "Compare nothing"}
versus.go: {fr: "Comparer les deux", en: "Compare the two"}
falls.key:
  fr: "Plus la case est foncée, plus on y tombe. Les cercles marquent les places de départ."
  en: "The darker the cell, the more fall there. Rings mark where they start."
falls.here: {fr: "{side} : {count} à terre en 100 combats", en: "{side}: {count} down in 100 fights"}

setup.no_scores:
  fr: "Ses scores sont ceux d’un autre jeu ({others}). Pour {game}, sa fiche n’a que les valeurs par défaut : remplissez-la, ou prenez un modèle."
  en: "These scores are for another game ({others}). For {game} the sheet has only the defaults: fill it in, or take a model."
