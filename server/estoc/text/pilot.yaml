plain: {fr: "Simple", en: "Plain"}
plain.hint: {fr: "Toujours l’attaque de base.", en: "Always the basic attack."}
random: {fr: "Au hasard", en: "Random"}
random.hint:
  fr: "N’importe quelle action permise, sauf fuir ou se rendre."
  en: "Any legal action but flight or surrender."
reason.plain: {fr: "L’action de base.", en: "The basic action."}
reason.no_time: {fr: "L’action de base, faute de temps pour chercher mieux.", en: "The basic action: there was no time to look for a better."}
reason.random: {fr: "Au hasard.", en: "At random."}
tactician: {fr: "Tacticien", en: "Tactician"}
tactician.hint:
  fr: "Anticipe, choisit sa cible, varie ses coups et se bat jusqu’au bout."
  en: "Looks ahead, picks a target, mixes its moves and fights to the end."
cautious: {fr: "Prudent", en: "Cautious"}
cautious.hint:
  fr: "Se couvre volontiers, et bat en retraite sur une blessure grave."
  en: "Quick to defend, and withdraws when badly hurt."
reckless: {fr: "Téméraire", en: "Reckless"}
reckless.hint:
  fr: "Frappe au plus fort sans se garder, et ne recule jamais."
  en: "Hits as hard as it can with no care for defence, and never backs down."
cowardly: {fr: "Couard", en: "Cowardly"}
cowardly.hint:
  fr: "Fuit ou se rend à la première vraie blessure, ou à un contre trois."
  en: "Flees or yields at the first real wound, or at one against three."
chivalrous: {fr: "Chevaleresque", en: "Chivalrous"}
chivalrous.hint:
  fr: "Se bat seul à seul, ménage l’adversaire à bout, et se rend plutôt que de fuir."
  en: "Fights one to one, spares a beaten opponent, and yields rather than flee."
reason.impatient: {fr: "Le combat s’éternise : il faut en finir.", en: "The fight drags on: time to end it."}
reason.mixed:
  fr: "Presque aussi bon que le meilleur coup, et moins prévisible."
  en: "Nearly as good as the best move, and harder to read."
reason.finishes:
  fr: "Environ {chance} % de chances d’en finir avec {target}."
  en: "About a {chance}% chance to finish {target}."
reason.prepares: {fr: "Prépare un meilleur coup.", en: "Sets up a better blow."}
reason.hardest: {fr: "Le coup le plus rude contre {target}.", en: "The hardest blow against {target}."}
reason.measured: {fr: "Presse {target} sans trop se découvrir.", en: "Presses {target} without opening up."}
reason.safest: {fr: "Mieux vaut se couvrir pour l’instant.", en: "Better to stay covered for now."}
reason.best: {fr: "C’est ce qui laisse la meilleure position.", en: "It leaves the best position."}
reason.spares: {fr: "Ménage {target}, qui n’en peut plus.", en: "Spares {target}, who is all but beaten."}
reason.flee.hurt: {fr: "Trop de blessures : mieux vaut fuir.", en: "Too badly hurt: time to run."}
reason.flee.outmatched: {fr: "La partie est trop inégale : mieux vaut fuir.", en: "The odds are too long: time to run."}
reason.yield.hurt: {fr: "Trop de blessures : mieux vaut se rendre.", en: "Too badly hurt: time to yield."}
reason.yield.outmatched:
  fr: "La partie est trop inégale : mieux vaut se rendre."
  en: "The odds are too long: time to yield."
