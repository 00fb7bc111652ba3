# Marks: S the source states it; R our reading; P second-hand; H a house default.
credit:
  fr: "D’après des extraits de « Solomon Kane », jeu de rôle d’Olivier Legrand inspiré des récits de Robert E. Howard. Estoc n’en reprend que les mécanismes."
  en: "After excerpts of “Solomon Kane”, a role-playing game by Olivier Legrand, drawn from the tales of Robert E. Howard. Estoc takes only its mechanics."
notes:
  - rule: sheet
    mark: H
    keys: [defaults]
    fr: "Les valeurs par défaut de la fiche. Celles des figurants et des exemples sont aussi les nôtres."
    en: "The sheet’s default scores. Those of the extras and examples are ours too."
  - rule: K1
    mark: S
    keys: [prouesse]
    fr: "Les tests se font sur 2d6. Une prouesse est un test avec un malus."
    en: "Tests are on 2d6. A feat is a test at a penalty."
  - rule: K1
    mark: R
    fr: "On réussit en faisant au plus sa valeur. Aucun jet ne réussit ni n’échoue d’office."
    en: "A roll at or under the score passes. No roll passes or fails automatically."
  - rule: K2
    mark: S
    fr: "Chacun peut agir à chaque assaut. Une attaque réussie touche, sauf si la cible réussit sa Défense."
    en: "Everybody may act in each assault. An attack that passes hits, unless the target passes a Defence test."
  - rule: K2
    mark: H
    fr: "On déclare en secret, et les attaques d’un assaut sont simultanées : qui tombe frappe encore. Attendre n’attaque personne, et laisse la Défense."
    en: "Declarations are secret, and an assault’s attacks are simultaneous: whoever falls still strikes. Waiting attacks nobody, and still defends."
  - rule: K3
    mark: S
    keys: [surprise]
    fr: "La surprise donne un bonus à la première attaque de l’assaillant. Pendant cet assaut, sa victime se défend avec un malus, sans attaque ni tactique."
    en: "Surprise gives a bonus to the assailant’s first attack. In that assault its victim defends at a penalty, with no attack or tactic."
  - rule: K3
    mark: R
    fr: "La victime ne peut déclarer qu’attendre. Le bonus ne vaut que pendant cet assaut, pour un tir aussi, et pour un seul jet par assaillant. Le MJ peut imposer l’état « surpris » à tout assaut."
    en: "The victim can declare only to wait. The bonus holds in that assault alone, for a shot too, and for one roll an assailant. The GM may set the condition “surpris” in any assault."
  - rule: K4
    mark: S
    keys: [numbers.de_front]
    fr: "Une attaque par assaut, mais une Défense contre chaque attaque. Trois assaillants au plus par cible ; un quatrième peut la prendre à revers, et de court."
    en: "One attack an assault, but a Defence against each attack. A target has room for three attackers in front, and one more behind, who catches it off guard."
  - rule: K4
    mark: R
    fr: "Seul l’assaillant de dos a le bonus ; la cible a le malus sur toutes ses Défenses, et perd ce qu’elle avait déclaré, sauf la fuite. Les places de front vont aux premiers de la liste, et les assaillants en trop perdent leur attaque. Tant qu’il reste une place de front, « a_revers » est une attaque simple. Les tirs ne prennent pas de place."
    en: "Only the one behind has the bonus; the target has the penalty on every Defence, and loses what it declared, but for flight. Places in front go in listed order, and those left over lose their attack. While a place in front is free, “a_revers” is a plain attack. Shots take no place."
  - rule: K5
    mark: S
    keys: [riders.from_foot]
    fr: "À pied, on attaque un cavalier avec un malus, sauf avec une arme d’hast. Un cavalier peut charger au premier assaut. Les chevaux n’ont pas de valeurs."
    en: "On foot one attacks a rider at a penalty, unless with a polearm. A rider may charge in the first assault. Horses have no scores."
  - rule: K5
    mark: H
    keys: [riders.charge, riders.charge_wound]
    fr: "Le bonus d’une charge, et le malus pour résister à sa blessure. Une arme d’hast ne sert plus à qui est désarmé."
    en: "A charge’s bonus, and the penalty to withstand its wound. A polearm is no help to somebody disarmed."
  - rule: K6
    mark: S
    fr: "Une arme à feu tire un coup avant d’être rechargée. Un tir teste l’Adresse ; avec deux pistolets, le second tir est une prouesse."
    en: "A firearm fires once before reloading. A shot tests Dexterity; with two pistols the second shot is a feat."
  - rule: K6
    mark: R
    fr: "On ne recharge que les pistolets que donne la fiche. Deux pistolets visent la même cible."
    en: "Only the pistols that the sheet gives can be reloaded. Two pistols aim at one target."
  - rule: K6
    mark: H
    keys: [tir]
    fr: "Un tir ne permet pas de Défense. Recharger prend plusieurs assauts, de suite ou non."
    en: "A shot allows no Defence. Reloading takes several assaults, in a row or not."
  - rule: K7
    mark: S
    fr: "Une blessure demande un test d’Endurance."
    en: "A wound calls for an Endurance test."
  - rule: K7
    mark: R
    fr: "Les blessures affaiblissent l’Endurance."
    en: "Wounds weaken Endurance."
  - rule: K7
    mark: H
    keys: [blessures.each, blessures.mortal_double]
    fr: "Chaque coup ajoute une blessure, puis fait tester l’Endurance affaiblie. Un échec met hors de combat, et un double raté est un coup mortel. Les coups se prennent un à un, et ceux qui suivent la chute ne comptent pas."
    en: "Each hit adds a wound, then tests weakened Endurance. Whoever fails is out, mortally struck if he rolled a double. Each hit has its own test, and those after the fall do not count."
  - rule: K8
    mark: S
    keys: [weak_spot.mastodonte]
    fr: "Un mastodonte a une Protection doublée, et attaque tous les adversaires à sa portée."
    en: "A mastodon has Protection doubled, and attacks every opponent in reach."
  - rule: K8
    mark: R
    keys: [weak_spot.protection, weak_spot.cuirasse]
    fr: "Protection et cuirasse obligent attaques et tirs à viser un point faible. Ces malus ne se cumulent pas."
    en: "Protection and a cuirass make attacks and shots aim at a weak spot. These penalties do not add up."
  - rule: K8
    mark: H
    keys: [numbers.reach_in_metres]
    fr: "Sans carte, tous les adversaires sont à portée. Sur une carte, ce sont la cible et ceux qui sont assez proches. Il en va de même de la furie."
    en: "With no map, every opponent is in reach. On a map, they are the target and those near enough. The same goes for fury."
  - rule: K9
    mark: S
    fr: "Dans un certain état, on attaque chacun de ses adversaires et on ignore la surprise. Après le combat, un test d’Endurance affaiblie évite de perdre connaissance."
    en: "In a certain state one attacks each opponent, and is never surprised. After the fight, a test of weakened Endurance averts unconsciousness."
  - rule: K9
    mark: R
    fr: "Nous l’appelons furie. Un vainqueur qui s’écroule reste vainqueur. Si le MJ arrête lui-même le combat, ce test lui revient, en test libre."
    en: "We call it fury. A victor who collapses has still won. If the GM ends the fight himself, that test is his to call, as a free test."
  - rule: K9
    mark: H
    keys: [blessures.for_furie]
    fr: "Après une blessure, le trait permet de déclarer la furie, qui est aussi l’attaque de cet assaut. Le MJ peut accorder l’état à quiconque."
    en: "From his first wound, a fighter who has the trait can fly into fury, which is that assault’s attack too. The GM may grant the condition to anybody."
  - rule: K10
    mark: S
    fr: "Un Ennemi peut dépenser un point de Destin pour refuser la défaite. Forcer son Destin a un prix, que l’extrait ne donne pas."
    en: "An Enemy may spend a point of Destiny to refuse defeat. Forcing Destiny has a price, which the excerpt does not give."
  - rule: K10
    mark: R
    fr: "Cela évite aussi un coup mortel. Les héros le peuvent également, comme une créature dotée de Destin."
    en: "It also averts a mortal blow. Heroes may do the same, as may a creature that has Destiny."
  - rule: K10
    mark: H
    fr: "La question est posée après chaque échec, et le point en fait une réussite. Le prix est rappelé au MJ après le combat ; l’état « destin_force » demeure jusqu’à ce qu’il le retire."
    en: "The question is put after each failure, and the point makes it a success. When the fight ends, a note tells the GM that the price is due; the condition “destin_force” stays until he takes it off."
  - rule: K11
    mark: S
    fr: "Une créature qui réussit son test de Malignité attaque encore, et perd un point, sauf sur un double."
    en: "A creature that passes its Malignity test attacks again, and loses a point unless it rolled a double."
  - rule: K11
    mark: H
    fr: "Elle teste à chaque coup reçu, au lieu de l’Endurance, et ne prend pas de blessures. Un échec la met hors de combat."
    en: "It tests at each hit, in place of Endurance, and gains no wounds. A failure puts it out."
  - rule: K12
    mark: H
    keys: [tactics]
    fr: "L’extrait cite des tactiques spéciales sans en donner. Les nôtres sont la défense totale et le désarmement, une prouesse sans effet sur les créatures et les mastodontes. Se rendre précède tout jet ; qui fuit essuie d’abord les attaques de l’assaut."
    en: "The excerpt names special tactics and gives none. Ours are full defence and disarming, a feat that cannot be tried on creatures or mastodons. Surrender comes before any roll; whoever flees faces that assault’s attacks first."
  - rule: K13
    mark: S
    fr: "Plus un sortilège est puissant, plus son incantation est longue."
    en: "The stronger a spell, the longer it takes to cast."
  - rule: K13
    mark: H
    keys: [incanter]
    fr: "Une incantation prend un assaut, ou autant que le dit le MJ (paramètre assauts), et aboutit après les attaques. Une blessure la brise. La fiche ne dit pas qui est sorcier : chacun peut incanter, et le MJ en donne l’effet, ou aucun."
    en: "Casting takes one assault, or as many as the GM says (the parameter assauts), and resolves after the attacks. A wound breaks it. The sheet does not say who is a sorcerer: anybody may cast, and the GM gives the effect, or none."
  - rule: K14
    mark: S
    fr: "Dans un abordage, les deux camps testent leur Combativité à chaque assaut. Si un seul réussit, il l’emporte et l’autre perd un point."
    en: "In a boarding action both sides test their Fighting spirit in each assault. If one alone passes, it wins and the other loses a point."
  - rule: K14
    mark: R
    fr: "Un équipage est un combattant doté de « combativite ». À plus de deux, chacun choisit un adversaire et teste une fois ; un camp remporte l’assaut s’il gagne plus de rencontres qu’il n’en perd."
    en: "A crew is a fighter whose sheet gives “combativite”. With more than two, each picks an opponent and tests once; a side wins the assault if it wins more meetings than it loses."
  - rule: K14
    mark: H
    keys: [abordage.beaten_at]
    fr: "Un équipage sans Combativité est vaincu, et le MJ peut lui faire amener le pavillon plus tôt. Le sort des équipages décide seul de la bataille."
    en: "A crew with no Fighting spirit left is beaten; before that, it can strike its colours at the GM’s word. The crews alone decide the battle."
  - rule: K14
    mark: H
    keys: [abordage.pavillon]
    fr: "Dès un certain assaut, si un équipage a perdu assez de points, et plus qu’un ennemi, le MJ dit s’il amène le pavillon ; par défaut, oui. Plus tard, un point suffit. S’il tient, son compte repart de zéro."
    en: "From a given assault on, if a crew has lost enough points, and more than an enemy has, the GM says whether it strikes its colours; by default it does. Later, one point is enough. If it holds on, its count starts again."
  - rule: K15
    mark: S
    keys: [abordage.bataille]
    fr: "Après chaque assaut, chaque héros subit un test de bataille : une attaque sans Défense, dont la valeur dépend de l’issue de l’assaut."
    en: "After each assault every hero faces a battle test: an attack with no Defence, whose value depends on how the assault went."
  - rule: K15
    mark: R
    fr: "Tout combattant qui n’est ni un équipage ni caché compte comme un héros. Il lance ce test lui-même, et est touché s’il fait au plus sa valeur."
    en: "Any fighter who is neither a crew nor hidden counts as a hero. He rolls this test himself, and is hit at or under its value."
  - rule: K16
    mark: S
    keys: [abordage.heroisme]
    fr: "Un héros encore debout peut subir un second test. S’il tient, son camp a un bonus de Combativité à l’assaut suivant ; ces bonus se cumulent."
    en: "A hero still standing may face a second test. If he still stands, his side has a bonus to Fighting spirit in the next assault; these add up."
  - rule: K16
    mark: R
    fr: "Ce second test a la valeur du premier."
    en: "This second test has the value of the first."
  - rule: K17
    mark: S
    keys: [abordage.cuirasse]
    fr: "Une cuirasse abaisse le test de bataille, mais ni celui d’héroïsme ni le test de feu."
    en: "A cuirass lowers the battle test, but neither the heroism test nor the fire test."
  - rule: K17
    mark: H
    keys: [abordage.feu]
    fr: "Le test de feu est un test de bataille pour tous les héros. Quand le MJ annonce une salve, elle ouvre le prochain assaut."
    en: "A volley, called by the GM, opens the next assault: each hero faces the fire test, which works as a battle test."
  - rule: odds
    mark: H
    fr: "Dans les chances affichées, on gagne en touchant sans être touché, et on perd dans le cas inverse ; les dégâts sont des coups reçus. Un équipage gagne ou perd son assaut. Héroïsme et Destin gagnent si l’on reste debout."
    en: "In the odds, a win is a blow landed with none taken, and a loss the reverse; damage counts hits. A crew wins or loses its assault. Heroism and Destiny win if one still stands."
  - rule: map
    mark: H
    keys: [map]
    fr: "Sur une carte : les allures, le couvert et l’élan d’une charge. Les tirs se règlent d’abord, puis les déplacements et la mêlée. Quitter un adversaire lui offre une attaque sans Défense. Le quatrième arrivé prend à revers. Est surpris qui ne se battait pas encore et ne voyait pas son assaillant."
    en: "On a map: the paces, cover and the run of a charge. Shots are settled first, then moves and the melee. Walking off gives the foe an attack with no Defence. The fourth to come is behind. Somebody is surprised if he was not yet fighting and could not see his attacker."
