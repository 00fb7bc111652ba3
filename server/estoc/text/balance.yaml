tab: {fr: "Équilibre", en: "Balance"}
title: {fr: "Test d’équilibre", en: "Balance check"}
percent: {fr: "{value} %", en: "{value}%"}
number: {fr: "{value}", en: "{value}"}
span: {fr: "{low} à {high} %", en: "{low} to {high}%"}
method:
  fr: "{runs} {runs|combat simulé|combats simulés}, graine {seed}."
  en: "{runs} simulated {runs|fight|fights}, seed {seed}."
held_back:
  fr: "Les pilotes ont joué sans anticiper : ils feraient un peu mieux en vrai."
  en: "Pilots played without looking ahead: they would do a little better for real."
intervals:
  fr: "Les fourchettes sont des intervalles de confiance à 95 %. Sans pilote, on s’en tient à l’attaque de base : de bons joueurs feront mieux."
  en: "Ranges are 95% confidence intervals. Those with no pilot keep to the basic attack: good players will do better."
absent:
  fr: "Déjà hors de combat, et donc hors du test : {names}."
  en: "Already out of the fight, and so left out of the check: {names}."
falls: {fr: "Où l’on tombe", en: "Where fighters fall"}
falls.key:
  fr: "Plus le disque est grand, plus on y tombe. Les cercles marquent les places de départ."
  en: "The larger the disc, the more fall there. Rings mark where they start."
versus: {fr: "Variante", en: "Variant"}
who_wins: {fr: "Qui l’emporte", en: "Who wins"}
draw: {fr: "Sans vainqueur", en: "No winner"}
how_long: {fr: "Durée", en: "Length"}
length:
  fr: "{mean} {mean|tour|tours} en moyenne. Un combat sur deux est fini en {median}, neuf sur dix en {most}."
  en: "{mean} {mean|round|rounds} on average. Half the fights are over in {median}, nine in ten in {most}."
risks: {fr: "Risques", en: "Risks"}
down: {fr: "Hors de combat", en: "Goes down"}
maimed: {fr: "Séquelles", en: "Maimed"}
fled: {fr: "Fuite", en: "Flees"}
surrendered: {fr: "Reddition", en: "Yields"}
even.title: {fr: "Pour un combat égal", en: "For an even fight"}
even:
  fr: "Le plus égal : {count} × {name}. Leur camp l’emporte alors dans {chance} des cas."
  en: "Nearest to even: {count} × {name}. Their side then wins {chance} of the time."
even.too_few:
  fr: "Même avec {count} × {name}, leur camp ne l’emporte que dans {chance} des cas."
  en: "Even with {count} × {name}, their side wins only {chance} of the time."
even.too_many:
  fr: "Avec {count} × {name}, son camp l’emporte déjà dans {chance} des cas."
  en: "With {count} × {name}, that side already wins {chance} of the time."

intro:
  fr: "Joue le combat un grand nombre de fois, sans y toucher, pour dire qui a l’avantage."
  en: "Plays the fight many times, and leaves it untouched, to tell who has the upper hand."
nothing:
  fr: "Préparez un combat avec deux camps, ou ouvrez-en un, puis revenez ici."
  en: "Set up a fight with two sides, or open one, then come back here."
subject: {fr: "Combat", en: "Fight"}
subject.current: {fr: "En cours : {title}", en: "Under way: {title}"}
subject.draft: {fr: "En préparation", en: "Being set up"}
runs: {fr: "Nombre de combats", en: "Number of fights"}
search: {fr: "Laisser les pilotes anticiper (bien plus lent)", en: "Let pilots look ahead (much slower)"}
how_many: {fr: "Combien en faut-il pour un combat égal ?", en: "How many make an even fight?"}
go: {fr: "Tester l’équilibre", en: "Check the balance"}
cancel: {fr: "Annuler", en: "Cancel"}
progress: {fr: "Combats simulés", en: "Fights simulated"}
download: {fr: "Télécharger le rapport", en: "Download the report"}
written: {fr: "Rapport écrit dans {file}.", en: "Report written to {file}."}
use_search: {fr: "Ajoutez --search pour qu’ils anticipent.", en: "Add --search to let them."}

odds.title: {fr: "{fighter}, sur un échange :", en: "{fighter}, over one exchange:"}
odds.win: {fr: "Gagné", en: "Win"}
odds.tie: {fr: "Égalité", en: "Tie"}
odds.loss: {fr: "Perdu", en: "Loss"}
odds.dealt: {fr: "Inflige", en: "Deals"}
odds.taken: {fr: "Subit", en: "Takes"}
odds.error: {fr: "Chances à ±{points} {points|point|points} près.", en: "Chances are within ±{points} points."}
odds.none: {fr: "Aucune de ses options ne se joue aux dés ni aux cartes.", en: "None of these options is a contest."}

error.runs:
  fr: "{found} : il faut un nombre entier de combats, de 1 à {most}"
  en: "{found}: the number of runs must be a whole number from 1 to {most}"
error.over: {fr: "Ce combat est terminé.", en: "This fight is over."}
error.subject: {fr: "il faut soit « encounter », soit « draft »", en: "give either “encounter” or “draft”"}
error.cancelled: {fr: "Le test a été annulé.", en: "The check was cancelled."}
error.slow_odds:
  fr: "Le calcul de ces chances demande plus de {seconds} secondes."
  en: "These odds take more than {seconds} seconds to work out."
error.slow_fights:
  fr: "Quelques combats simulés ont pris plus de {seconds} secondes. Réduisez le nombre de combattants, ou ne laissez pas les pilotes anticiper."
  en: "A few simulated fights took more than {seconds} seconds. Use fewer fighters, or do not let pilots look ahead."
error.no_odds: {fr: "Le MJ ne montre pas les chances.", en: "The GM does not show the odds."}
