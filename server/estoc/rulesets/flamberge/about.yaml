# Marks: S the source states it; R our reading; P second-hand; H a house default.
credit:
  fr: "D’après la page « Cas particuliers en combat » d’un jeu de rôle de cape et d’épée spatial publié en ligne, dont nous ignorons le titre et l’auteur : le nom Flamberge est le nôtre. Elle ne donne pas le système de base, qui est donc surtout maison. Estoc n’en reprend que les mécanismes."
  en: "After the page “Cas particuliers en combat” of a space swashbuckling role-playing game published online, whose title and author we do not know: the name Flamberge is ours. It does not give the base system, which is therefore mostly house rules. Estoc takes only its mechanics."
notes:
  - rule: sheet
    mark: H
    keys: [defaults]
    fr: "La valeur par défaut et le maximum des compétences. Chaque arme a la sienne ; celle des poings vaut par défaut la Bagarre."
    en: "The default and the maximum of skills. Each weapon has its own; that of fists is Brawling by default."
  - rule: F1
    mark: S
    fr: "Un test simple a une difficulté ; un duel finit en échec, incertitude ou réussite pour l’attaquant."
    en: "Simple tests are made against a difficulty. Duels have three results for the attacker: failure, uncertainty and success."
  - rule: F1
    mark: H
    keys: [test, duel]
    fr: "Les dés, les limites des zones et les résultats naturels. En duel, seul l’attaquant lance, et retranche le score adverse."
    en: "The dice, the zones’ limits and the natural results. In a duel the attacker alone rolls, less the defender’s score."
  - rule: F1
    mark: R
    fr: "Dans les chances affichées, une attaque gagne si elle porte et fait jeu égal si la défense est forcée ; une défense gagne si rien ne porte ; une menace suit sa zone ; une attitude se juge sur une attaque de part et d’autre."
    en: "In the odds, an attack wins if it lands and ties if the defence is forced; a defence wins if nothing lands; a threat goes by its zone; an attitude is judged on one attack each way."
  - rule: F2
    mark: S
    fr: "On agit par rang d’initiative. Attaque et parade dépendent de l’attitude du tour, et la parade aussi de l’arme."
    en: "Fighters act by rank of initiative. Attack and parry depend on the turn’s attitude, and parry on the weapon too."
  - rule: F2
    mark: H
    keys: [attitudes]
    fr: "Le rang suit le Sens du combat, puis l’ordre de la liste. Les attitudes se déclarent en début de tour, d’où deux déclarations par tour dans un fichier (normale, puis attaque). Chacun a une action ; qui fuit part à la fin du tour."
    en: "Rank follows Combat sense, then listed order. Attitudes are declared as the turn starts, so a file gives two declarations a turn (normale, then attaque). Each has one action; whoever flees leaves when the turn ends."
  - rule: F2
    mark: R
    fr: "On attaque avec n’importe laquelle de ses armes, et l’on pare avec la dernière prise en main."
    en: "A fighter attacks with any of his weapons, and parries with the last that he took in hand."
  - rule: F3
    mark: S
    fr: "Une attaque est un duel d’attaque contre parade."
    en: "An attack is a duel of attack against parry."
  - rule: F3
    mark: R
    fr: "La réussite touche ; l’incertitude aussi, sauf si le défenseur force la défense, pour une fatigue."
    en: "Success hits; so does uncertainty, but there one fatigue lets the defender force the defence."
  - rule: F3
    mark: H
    keys: [fatigue]
    fr: "Le défenseur pare autant qu’il veut, esquive ou ne fait rien. La fatigue pèse sur toutes les compétences, et finit par interdire de forcer."
    en: "The defender parries any number of times, dodges or does nothing. Fatigue weighs on every skill, and in the end rules out forcing."
  - rule: F4
    mark: S
    fr: "On n’esquive pas après avoir attaqué ou paré, et une attaque totale ne lance rien contre une esquive."
    en: "There is no dodge after attacking or parrying, and a total attack does not roll against one."
  - rule: F4
    mark: H
    keys: [attaque_precise.dodge]
    fr: "Aucune autre attaque ne lance contre une esquive. Le malus d’une attaque précise devient alors un bonus pour qui esquive."
    en: "No other attack rolls against a dodge either. A precise attack’s penalty then becomes a bonus for the dodger."
  - rule: F4
    mark: H
    keys: [difficultes.esquive]
    fr: "Qui esquive perd son attaque et teste l’Acrobatie à chaque coup ; un échec vaut une réussite adverse."
    en: "The dodger loses his attack and tests Acrobatics for each blow; a failure counts as the attacker’s success."
  - rule: F5
    mark: S
    keys: [categories.severement_blesse, armes.pommeau.category]
    fr: "Les dégâts vont par catégories. Sévèrement blessé vaut deux graves et deux légères. Un pommeau met mal en point, et se manie en Bagarre."
    en: "Damage comes in categories. Severely wounded is two grave and two light wounds. A pommel leaves its victim battered, and uses Brawling."
  - rule: F5
    mark: R
    keys: [categories.mortellement_blesse]
    fr: "L’ordre des six catégories ; la dernière laisse à l’agonie. Toute lame qui a sa place offre son pommeau."
    en: "The order of the six categories; the last leaves its victim dying. Any blade for which there is room offers its pommel."
  - rule: F5
    mark: H
    keys: [categories, armes]
    fr: "Les blessures des autres catégories, et les autres armes. Sous la première catégorie, il ne se passe rien."
    en: "The other categories’ wounds, and the other weapons. Below the first category nothing happens."
  - rule: F6
    mark: S
    fr: "La victime teste sa Résistance, et un 9 ôte une blessure grave."
    en: "A total of 9 on the victim’s Resistance test cancels one grave wound."
  - rule: F6
    mark: H
    keys: [resistance, limits]
    fr: "Les totaux qui ôtent une blessure grave (jamais sur un coup mortel), les blessures qui mettent hors de combat, et le nombre de tours après lequel on consulte le MJ."
    en: "The totals that take away a grave wound (never on a mortal blow), the wounds that put a fighter out, and the number of turns after which the GM is asked."
  - rule: F7
    mark: S
    fr: "Menace ou Intimidation s’oppose au Courage. Seul le MJ l’autorise, et il doit la suggérer, surtout contre un blessé. Elle ne force jamais un héros à fuir."
    en: "Threat or Intimidation duels Courage. Only the GM allows it, and he should suggest it, above all against the wounded. It never forces a hero to flee."
  - rule: F7
    mark: R
    fr: "L’incertitude coûte une attaque, la réussite met en fuite aussitôt ; un héros hésite, et choisit. Le MJ est consulté à chaque tentative, et prévenu une fois par adversaire blessé, quand un héros va agir. Un refus ne coûte pas l’action."
    en: "Uncertainty costs an attack, success routs at once; a hero hesitates, and chooses. The GM is asked at each try, and reminded once for each wounded opponent, as a hero is about to act. A refusal does not cost the action."
  - rule: F7
    mark: H
    keys: [contre_un_blesse]
    fr: "C’est une action, une fois par cible et par tour, avec un bonus contre un blessé. Qui a déjà attaqué perd l’attaque suivante."
    en: "It is an action, once a target a turn, with a bonus against the wounded. Whoever has already attacked loses the next attack."
  - rule: F7
    mark: H
    keys: [menace_permise]
    fr: "La réponse par défaut du MJ, qui vaut aussi dans un fichier et en simulation. Elle autorise la menace contre un blessé (blesse), ou l’arme à la main contre qui ne se bat pas encore et n’a pas d’exosquelette (ouverture). Sinon elle la refuse."
    en: "The GM’s default answer, which also holds in a file and in a simulation. It allows a threat against the wounded (blesse), or with a weapon in hand against somebody who is not yet fighting and wears no exoskeleton (ouverture). Otherwise it refuses."
  - rule: F8
    mark: S
    keys: [place.parade]
    fr: "Une arme trop grande pour l’endroit n’attaque pas, et pare à −4."
    en: "With no room to swing his weapon, a fighter makes no attack with it, and his parries lose 4."
  - rule: F8
    mark: R
    fr: "Il peut prendre une arme plus courte sans perdre son action. S’il n’en a pas, l’attaque lui est refusée : il reste le coup de poing, et les coups spéciaux en nommant ses poings."
    en: "He may take a shorter weapon without losing his action. If he has none the attack is barred: he is left the punch, and the special blows if he names his fists."
  - rule: F8
    mark: H
    keys: [place.by_default]
    fr: "L’option place va de 0 à 2 ; une arme est trop grande si son encombrement la dépasse."
    en: "The option place runs from 0 to 2; a weapon is too large if its bulk is greater."
  - rule: F9
    mark: S
    keys: [exosquelette.gene_on, exosquelette.turns_to_leave]
    fr: "Toute arme a un mode énergie, mais pas les poings. Il ne blesse pas, mais gêne un exosquelette sur 4, 5 ou 6. Une ligne pleine immobilise ; en sortir prend trois tours sans défense."
    en: "Any weapon has an energy mode, but fists do not. It deals no wounds, but gives an exoskeleton a glitch on 4, 5 or 6. A full line immobilises; climbing out takes three turns with no defence."
  - rule: F9
    mark: H
    keys: [exosquelette.genes, exosquelette.categories, exosquelette.gene_die]
    fr: "La longueur de la ligne, le dé, et les catégories que perd un coup ordinaire. Le mode se choisit à chaque attaque. Qui sort laisse ses gênes ; qui reste est hors de combat."
    en: "The line’s length, the die, and the categories that an ordinary blow loses. Each attack says whether it uses energy mode. Glitches stay with the exoskeleton, and whoever remains inside is out."
  - rule: F10
    mark: S
    keys: [attaque_totale]
    fr: "L’attaque totale, interdite après une attaque ou une parade, rend l’attitude agressive et ajoute une catégorie. Son auteur n’a plus aucune défense du tour. Elle réussit toujours contre un objet."
    en: "A total attack, ruled out after attacking or parrying, makes the attitude aggressive and adds a category. Its maker has no defence for the rest of the turn. It always succeeds against an object."
  - rule: F11
    mark: S
    fr: "Furtivité contre Vigilance : sur un échec ou une défense forcée la cible est prête, sinon le coup porte sans jet. Le tour s’arrête là. On ne surprend pas qui se bat déjà."
    en: "Stealth against Alertness: on a failure or a forced defence the target is ready, and otherwise the blow lands with no roll. The turn ends there. Nobody already fighting can be surprised."
  - rule: F11
    mark: R
    keys: [surprise_avant_les_rangs]
    fr: "Elle passe avant tous les rangs : la question est posée après les attitudes. S’ils sont plusieurs à la tenter, seul frappe un personnage caché, ou sinon le premier en rang. On peut encore la tenter à son rang. Elle est totale par défaut. Se bat déjà quiconque a agi, ou a subi une attaque ou une menace ; et tout le monde, avec l’option sur_leurs_gardes."
    en: "It comes before any rank: the question is put after the attitudes. If several try it only one strikes: a hidden fighter, or else the first in rank. It may still be tried at one’s rank. It is total by default. Whoever has acted, or been attacked or threatened, is already fighting; so is everybody, with the option sur_leurs_gardes."
  - rule: F12
    mark: S
    keys: [attaque_precise.modifier, attaque_precise.passive, attaque_precise.head]
    fr: "Une attaque précise est à −4 ; sur un objet ou une cible passive, c’est un test de Bagarre à 8. La tête ajoute une catégorie ; une blessure grave au bras désarme."
    en: "A precise attack is at −4; on an object or a passive target it is a Brawling test against 8. The head adds a category; a grave wound to the arm disarms."
  - rule: F12
    mark: R
    fr: "La blessure qui désarme est celle qui reste après résistance. Si le test de Bagarre échoue, le coup porte comme un coup ordinaire. Une esquive ratée laisse passer le coup tel qu’il était visé."
    en: "The wound that disarms is one left after resistance. If the Brawling test fails, the blow lands as an ordinary one. A failed dodge lets the blow land as it was aimed."
  - rule: F13
    mark: S
    fr: "Un coup à la tête, d’une arme qui s’y prête, assomme s’il reste une blessure grave. Porté pour assommer, il change graves et permanentes en légères."
    en: "A head blow from a suitable weapon knocks out if a grave wound remains. Struck to stun, it leaves light wounds in place of grave and permanent ones."
  - rule: F13
    mark: R
    fr: "Pour assommer, une lame frappe du pommeau. Sans cette intention, le même coup à la tête assomme aussi, mais ses blessures restent graves."
    en: "To knock out, a blade strikes with its pommel. Without that intent the same head blow still knocks out, but its wounds stay grave."
  - rule: F13
    mark: H
    keys: [attaque_precise.stun_at_most]
    fr: "La pire catégorie d’un coup porté pour assommer."
    en: "The worst category of a blow struck to stun."
  - rule: F14
    mark: S
    keys: [difficultes.retarder]
    fr: "Retarder son action demande un test de Sens du combat à 7."
    en: "Delaying one’s action takes a Combat sense test against 7."
  - rule: F14
    mark: H
    fr: "Sur un échec on agit à son rang ; sur un succès, après qui l’on veut. Une tentative par tour."
    en: "If it passes, he names the fighter whom he will follow; if not, his turn comes at once. One try a turn."
  - rule: F15
    mark: S
    keys: [parade_a_terre]
    fr: "Annoncée d’avance, la chute remplace les dégâts d’une réussite par un duel de Bagarre contre Bagarre ou Acrobatie, gagné dès l’incertitude. À terre, on n’attaque pas et l’on pare à −2, jusqu’au tour suivant."
    en: "Announced beforehand, a knock-down replaces a success’s damage with a duel of Brawling against Brawling or Acrobatics, won from uncertainty up. On the ground there is no attack and parries are at −2, until next turn."
  - rule: F15
    mark: R
    fr: "Dans l’incertitude, l’attaque est ordinaire ; un coup qui porte sans jet vaut une réussite."
    en: "Uncertainty leaves a plain blow. An attack that lands unrolled knocks down as a success does."
  - rule: map
    mark: H
    keys: [map]
    fr: "Sur une carte : les allures. Chacun se déplace à son rang, sauf à terre ou immobilisé. Quitter un adversaire lui offre un coup sans défense. La place est nulle entre deux murs distants de moins de deux cases. On ne surprend que qui ne vous voit pas."
    en: "On a map: the paces. Each moves at his rank, unless prone or immobilised. Walking off gives the foe a blow with no defence. There is no room between walls under two cells apart. Only somebody who cannot see the attacker can be surprised."
