# What the table adds to any game: a player's own words, stunts, made-up conditions, hidden health.
event.words: {fr: "{fighter} : « {words} »", en: "{fighter}: “{words}”"}
event.words.recap: {fr: "{fighter} : « {words} »", en: "{fighter}: “{words}”"}

stunt: {fr: "Coup d’éclat", en: "Stunt"}
event.tries: {fr: "{fighter} tente un coup d’éclat : « {words} »", en: "{fighter} tries a stunt: “{words}”"}
event.dropped: {fr: "Le coup d’éclat de {fighter} n’a pas lieu.", en: "{fighter} makes no stunt after all."}
event.passed: {fr: "{fighter} réussit son coup d’éclat !", en: "{fighter} pulls off the stunt!"}
event.passed.recap: {fr: "{fighter} réussit un coup d’éclat : « {words} »", en: "{fighter} pulls off a stunt: “{words}”"}
event.failed: {fr: "{fighter} manque son coup d’éclat.", en: "{fighter}’s stunt fails."}
event.failed.recap: {fr: "{fighter} manque un coup d’éclat : « {words} »", en: "{fighter} tries a stunt, and fails: “{words}”"}
event.hurt: {fr: "{fighter} en pâtit : {gauge} {change}.", en: "{fighter} suffers for it: {gauge} {change}."}
event.struck: {fr: "{fighter} en pâtit.", en: "{fighter} suffers for it."}
event.moves: {fr: "{fighter} y est d’un bond.", en: "{fighter} is there in one bound."}
line.house: {fr: "Règle maison ({terms}).", en: "House rule ({terms})."}
line.condition: {fr: "{fighter} : {condition}.", en: "{fighter}: {condition}."}
line.disarmed: {fr: "{fighter} perd son arme.", en: "{fighter} is disarmed."}
line.to_be_moved: {fr: "{fighter} gagne un déplacement : au MJ de bouger son pion.", en: "{fighter} wins a move: the GM is to move the token."}
line.breaks_away: {fr: "{fighter} se dégage.", en: "{fighter} breaks away."}

difficulty.easy: {fr: "Facile", en: "Easy"}
difficulty.risky: {fr: "Risqué", en: "Risky"}
difficulty.daring: {fr: "Téméraire", en: "Daring"}
wins.bonus: {fr: "{value} à ses tests, {rounds} tours", en: "{value} to own tests, {rounds} rounds"}
wins.condition: {fr: "{value} à la cible, {rounds} tours", en: "{value} to the target, {rounds} rounds"}
wins.disarm: {fr: "Désarme la cible", en: "Disarms the target"}
wins.damage: {fr: "Inflige {amount} {amount|dégât|dégâts}", en: "Deals {amount} damage"}
wins.move: {fr: "Se dégage, ou se déplace", en: "Breaks away, or moves"}
wins.nothing: {fr: "La gloire seule", en: "Glory alone"}
costs.condition: {fr: "{value} à ses tests, {rounds} tours", en: "{value} to own tests, {rounds} rounds"}
costs.disarm: {fr: "Perd son arme", en: "Is disarmed"}
costs.damage: {fr: "Subit {amount} {amount|dégât|dégâts}", en: "Takes {amount} damage"}
costs.nothing: {fr: "Rien", en: "Nothing"}

condition: {fr: "{name} {value}", en: "{name} {value}"}
condition.bare: {fr: "{name}", en: "{name}"}
condition.timed: {fr: "{condition} ({rounds} {rounds|tour|tours})", en: "{condition} ({rounds} {rounds|round|rounds})"}
condition.upper_hand: {fr: "Ascendant", en: "Upper hand"}
condition.off_balance: {fr: "Déséquilibre", en: "Off balance"}
condition.disarmed: {fr: "Sans arme", en: "Disarmed"}
term.opposed: {fr: "{name} ({fighter})", en: "{name} ({fighter})"}
ruling.made_up: {fr: "Règle maison pour {fighter} : {condition}.", en: "House rule for {fighter}: {condition}."}
ruling.lifted: {fr: "Le MJ lève « {name} » pour {fighter}.", en: "The GM lifts “{name}” from {fighter}."}
event.ends: {fr: "{names} : c’est fini pour {fighter}.", en: "{names}: over for {fighter}."}

health.unknown: {fr: "Santé cachée", en: "Health hidden"}
ruling.health_hidden: {fr: "{fighter} : le MJ cache sa santé.", en: "The GM hides {fighter}’s health."}
ruling.health_shown: {fr: "{fighter} : le MJ montre sa santé.", en: "The GM shows {fighter}’s health."}

error.no_stunt: {fr: "Ce coup d’éclat n’est plus attendu.", en: "That stunt is no longer awaited."}
error.gm_words: {fr: "Seul un combattant peut joindre des mots à sa réponse.", en: "Only a fighter can add words to an answer."}
error.no_words: {fr: "Décrivez le coup d’éclat en quelques mots.", en: "Describe the stunt in a few words."}
error.once_a_round: {fr: "Un seul coup d’éclat par tour.", en: "Only one stunt a round."}
error.no_test: {fr: "Ce jeu n’a pas de test libre pour jouer un coup d’éclat.", en: "This game has no free test with which to roll a stunt."}
error.no_target: {fr: "Choisissez la cible du coup d’éclat.", en: "Pick the stunt’s target."}
error.bad_target: {fr: "La cible doit être quelqu’un d’autre, en vue et encore en lice.", en: "The target must be somebody else, in view and still in the fight."}
error.too_many: {fr: "Pas plus de {limit} états inventés par personne.", en: "No more than {limit} made-up conditions on one fighter."}
