# Marks: S the source states it; R our reading; P second-hand; H a house default.
credit:
  fr: "D’après une page de règles de combat qui, selon toute apparence, provient de « Te Deum pour un massacre », jeu de rôle de Jean-Philippe Jaworski. Estoc n’en reprend que les mécanismes."
  en: "After a page of combat rules that, by all signs, comes from “Te Deum pour un massacre”, a role-playing game by Jean-Philippe Jaworski. Estoc takes only its mechanics."
notes:
  - rule: sheet
    mark: P
    fr: "Adresse, Puissance et Complexion sont des dés, du d4 au d20."
    en: "Dexterity, Might and Constitution are dice, from d4 to d20."
  - rule: sheet
    mark: H
    keys: [defaults]
    fr: "Les valeurs par défaut de la fiche. Les PV valent une base plus les faces du dé de Complexion."
    en: "The sheet’s default scores. HP are a base plus the faces of the Constitution die."
  - rule: T1
    mark: P
    fr: "Un test est le dé d’une caractéristique plus une compétence. Les niveaux de dé sont d4, d6, d8, d10, d12 et d20."
    en: "A test is a characteristic’s die plus a skill. The die levels are d4, d6, d8, d10, d12 and d20."
  - rule: T1
    mark: H
    keys: [tests]
    fr: "La caractéristique de tous les tests de combat, et le dé sous lequel on ne descend pas."
    en: "The characteristic of every combat test, and the die below which nobody drops."
  - rule: T2
    mark: P
    fr: "Les dés sont ouverts (option des_ouverts) : la face la plus haute permet d’ajouter un dé, et un 1 en retranche un."
    en: "Dice are open (option des_ouverts): the top face lets a die be added, and a 1 subtracts one."
  - rule: T2
    mark: H
    keys: [des_ouverts]
    fr: "On relance toujours. Le dé ajouté peut s’ouvrir à son tour, pas le dé retranché, et seul le 1 du premier dé retranche."
    en: "The extra die is always taken. An added die can open in turn, a subtracted one cannot, and only the first die’s 1 subtracts."
  - rule: T3
    mark: S
    keys: [seuils.par_defaut]
    fr: "Il y a cinq seuils, et celui par défaut vaut 7."
    en: "There are five thresholds, and the standard one is 7."
  - rule: T3
    mark: H
    keys: [seuils.facile, seuils.difficile, seuils.perilleux, seuils.desespere]
    fr: "La valeur des quatre autres seuils."
    en: "The values of the four other thresholds."
  - rule: T3
    mark: R
    fr: "Atteindre le seuil suffit : la source parle tantôt de l’atteindre, tantôt de le dépasser."
    en: "Reaching the threshold is enough: the source speaks both of reaching and of exceeding it."
  - rule: T4
    mark: H
    keys: [actions]
    fr: "Le dé d’Adresse donne le nombre d’actions par tour. À chaque action, tous déclarent en secret et les blessures tombent ensemble. Qui attend, ou n’a plus d’action, ne se défend pas. Changer d’arme prend une action."
    en: "The Dexterity die gives the number of actions a turn. In each slot all declare in secret, and wounds land together. Whoever waits, or has no action left, does not defend. Changing weapon takes an action."
  - rule: T4
    mark: R
    fr: "On peut se rendre, avant tout jet, ou fuir, après avoir essuyé sans défense les coups de cette action. Poings et pieds sont toujours disponibles."
    en: "A fighter may surrender, before any roll, or flee, after taking that slot’s blows undefended. Fists and feet are always available."
  - rule: T4
    mark: R
    fr: "Dans les chances affichées, une attaque gagne si elle seule touche, perd si seul l’adversaire touche, et fait sinon jeu égal. Un tir gagne s’il touche, une défense si elle évite le coup, une approche si son esquive réussit."
    en: "In the odds, an attack wins if it alone hits, loses if only the opponent hits, and otherwise ties. A shot wins if it hits, a defence if it avoids the blow, and an approach if its dodge succeeds."
  - rule: T5
    mark: H
    keys: [armes]
    fr: "Les dégâts de chaque arme, dont les dés ne sont pas ouverts. À 0 PV, on est hors de combat."
    en: "Each weapon’s damage, whose dice are not open. At 0 HP a fighter is out."
  - rule: T6
    mark: S
    fr: "La distance en pas fixe le seuil d’un tir, selon les portées de onze armes. Seules l’arbalète et les armes à feu servent à brûle-pourpoint, et l’on ne tire pas au-delà de la portée extrême."
    en: "The distance in paces sets a shot’s threshold, by the ranges of eleven weapons. Only crossbows and firearms serve at point-blank, and there is no shot beyond extreme range."
  - rule: T7
    mark: R
    fr: "On tire à brûle-pourpoint sur qui l’on a au contact (dès la première attaque de mêlée, ou la pique passée, et jusqu’à ce que le MJ dégage l’un des deux), ou si le MJ le dit (bout_portant). Sinon, zéro pas est la portée courte."
    en: "A shot is point-blank at somebody engaged (from the first melee attack, or once past a pike, until the GM disengages either), or at the GM’s word (bout_portant). Otherwise zero paces is short range."
  - rule: T7
    mark: H
    keys: [tir.pace_in_metres, tir.distance, armes]
    fr: "La longueur d’un pas, la distance quand ni le MJ ni les pions ne la donnent, et la compétence de chaque arme de tir. Une arme lancée est perdue."
    en: "The length of a pace, the distance when neither the GM nor the tokens give one, and each ranged weapon’s skill. A thrown weapon is gone."
  - rule: T7
    mark: R
    fr: "Une arme de tir est chargée au départ et sert sans changer d’arme. Un tir ne permet aucune défense. Qui lance l’arme qu’il tenait reste à mains nues."
    en: "A ranged weapon starts loaded, and is used with no change of weapon. A shot allows no defence. Whoever throws the weapon in his hand is left bare-handed."
  - rule: T8
    mark: S
    fr: "Viser une action abaisse le seuil d’un cran ; une cible petite ou mouvante peut le relever."
    en: "Aiming for an action lowers the threshold one step; a small or moving target may raise it."
  - rule: T8
    mark: R
    fr: "Viser ne compte qu’une fois, et pour l’action suivante seulement. Petite et mouvante valent un cran chacune, si le MJ le dit. Rien n’est plus facile que facile, et au-delà de désespéré on ne tire pas."
    en: "Aiming counts once, and for the next action only. Small and moving are a step each, at the GM’s word. Nothing is easier than easy, and beyond desperate there is no shot."
  - rule: T9
    mark: S
    keys: [tir.reload_turns]
    fr: "Un arc ou une fronde se recharge en une action ; une arbalète ou une arme à feu, en dix tours moins la compétence."
    en: "A bow or a sling reloads in one action; a crossbow or a firearm, in ten turns less the skill."
  - rule: T9
    mark: R
    fr: "Il faut au moins un tour, et le travail fait reste acquis. Un tour compte, à sa fin, si l’une de ses actions a servi à recharger, et pour une seule arme : la dernière."
    en: "It takes at least one turn, and an interruption loses nothing. One action spent reloading is enough for the turn to count when it ends, for one weapon only, so no second is offered."
  - rule: T10
    mark: S
    fr: "Une attaque sur qui ne se défend pas touche au seuil par défaut."
    en: "An attack on somebody who does not defend hits on the standard threshold."
  - rule: T11
    mark: S
    fr: "On se défend par l’Esquive, ou par la compétence de son arme. Le plus haut total l’emporte, l’égalité va au défenseur, et l’attaquant doit toujours atteindre le seuil."
    en: "A defender tests Dodging, or his weapon’s skill. To hit, the attacker must both reach the threshold and roll strictly more than that defence."
  - rule: T11
    mark: R
    fr: "Un seul jet de défense vaut contre tous les assaillants d’une même action."
    en: "One defence roll stands against all the attackers of a slot."
  - rule: T12
    mark: S
    fr: "Avec une arme d’escrime, un seul test d’Escrime attaque et pare."
    en: "With a fencing weapon, one Fencing test both attacks and parries."
  - rule: T12
    mark: R
    keys: [armes]
    fr: "La liste des armes d’escrime. Entre deux escrimeurs, l’égalité ne blesse personne. Face à une simple attaque, l’escrimeur touche dès le seuil, même si sa parade échoue."
    en: "The list of fencing weapons. Between two fencers a tie wounds nobody. Against a plain attack a fencer hits on the threshold, even if his parry fails."
  - rule: T12
    mark: H
    keys: [melee.fences_by_default]
    fr: "Qui tient une arme d’escrime s’en sert par défaut pour escrimer : c’est le choix du pilote simple et du minuteur."
    en: "Whoever holds a fencing weapon fences by default: it is what the plain pilot and the timer choose."
  - rule: T13
    mark: S
    fr: "Deux adversaires qui s’attaquent sans se défendre peuvent se toucher l’un l’autre."
    en: "Two who attack each other with no defence can both hit."
  - rule: T14
    mark: S
    keys: [melee.levels_lost]
    fr: "Les armes ont quatre tailles. La plus courte attaque avec un niveau de dé en moins, ou deux pour une arme courte contre une longue."
    en: "Weapons come in four sizes. The shorter attacks one die level lower, or two for a short weapon against a long one."
  - rule: T14
    mark: R
    keys: [armes]
    fr: "Parades et esquives ne perdent rien ; le test unique de l’escrime est une attaque. La compétence de chaque arme de mêlée est notre lecture."
    en: "Parries and dodges lose nothing; fencing’s one test is an attack. Each melee weapon’s skill is our reading."
  - rule: T15
    mark: S
    keys: [melee.dodges_to_close]
    fr: "Pour approcher un piquier, il faut deux esquives de suite, ou une seule avec une arme longue. La pique ne sert à rien au corps à corps."
    en: "Closing on a pikeman takes two dodges in a row, or one with a long weapon. A pike is useless in close combat."
  - rule: T15
    mark: R
    fr: "Chaque esquive est une action, au seuil par défaut ; si le piquier attaque, elle réussit quand il ne touche pas. Elle sert de défense contre tous. Un échec ou une autre action remet le compte à zéro. Seule une autre pique attaque un piquier sans l’approcher."
    en: "Each dodge is an action, at the standard threshold; if the pikeman attacks, it succeeds when he does not hit. It is a defence against everybody. A failure or another action restarts the count. Only another pike attacks a pikeman without closing."
  - rule: T15
    mark: R
    fr: "Serré de près par une arme courte ou moyenne, le piquier change d’arme ou se bat aux poings ; sa pique sert encore contre les armes longues. Prendre une pique en pleine mêlée n’écarte personne."
    en: "With a short or medium weapon inside his guard, a pikeman has only his fists or another weapon; his pike still fights long weapons. Taking up a pike in mid-melee pushes nobody back."
  - rule: T16
    mark: S
    fr: "Une arme encombrante peut être impuissante dans un espace étroit."
    en: "Lack of room can make a bulky weapon useless."
  - rule: T16
    mark: R
    fr: "Avec l’option espace_etroit, armes longues et piques parent mais n’attaquent pas ; contre elles, nul ne perd de niveau ni ne doit approcher. Une arme courte perd toujours un niveau contre une moyenne."
    en: "With the option espace_etroit, long weapons and pikes parry but cannot attack; against them nobody loses a level or has to close. A short weapon still loses a level against a medium one."
  - rule: map
    mark: H
    keys: [map]
    fr: "Sur une carte : les allures et le couvert. On se déplace à chaque action, après les tirs. Quitter un adversaire lui offre une attaque sans défense. Une cible qui vient de courir est mouvante, et l’espace est étroit entre deux murs distants de moins de deux cases : une arme longue qu’on y amène cède la place aux poings."
    en: "On a map: the paces and cover. Moves come with each action, after the shots. Walking off gives the foe an undefended attack. A target who has just run is moving, and a place is narrow between walls under two cells apart: a long weapon carried into one gives way to fists."
