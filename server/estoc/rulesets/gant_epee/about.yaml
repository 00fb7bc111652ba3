# Marks: S the source states it; R our reading; P second-hand; H a house default; D a departure from the source.
credit:
  fr: "D’après le chapitre des combats de « 1626, le Gant & l’Épée », jeu de rôle publié en ligne sur le site de finipe. Estoc n’en reprend que les mécanismes."
  en: "After the combat chapter of “1626, le Gant & l’Épée”, a role-playing game published online on finipe’s site. Estoc takes only its mechanics."
notes:
  - rule: sheet
    mark: P
    fr: "Un attribut ordinaire vaut 4 ou 5, et 9 au plus pour un humain ; un talent va de 1 à 11 et au-delà."
    en: "An ordinary attribute is 4 or 5, and 9 the human cap; a talent runs from 1 to 11 and beyond."
  - rule: sheet
    mark: H
    keys: [defaults]
    fr: "Les valeurs par défaut de la fiche, dont les PV."
    en: "The sheet’s default scores, and its PV."
  - rule: sheet
    mark: S
    fr: "Trois tailles d’armes de mêlée, chacune avec son talent, et les armes de tir."
    en: "Three sizes of melee weapon, each with its talent, and ranged weapons."
  - rule: sheet
    mark: H
    keys: [armes]
    fr: "Les dégâts de toutes les armes. Le bâton figure sous deux tailles : l’identifiant baton_long est le nôtre."
    en: "Every weapon’s damage. The staff appears as both medium and long, so we named the second baton_long."
  - rule: G1
    mark: H
    keys: [de_de_test]
    fr: "Un test est un dé, un attribut, un talent et les modificateurs. Tout le monde déclare en secret."
    en: "A test is a die, an attribute, a talent and modifiers. Everybody declares in secret."
  - rule: G2
    mark: S
    fr: "Un tir teste Perception et Armes de tir, et touche s’il atteint le seuil fixé par le MJ."
    en: "A shot tests Perception and Shooting, and hits on reaching the GM’s threshold."
  - rule: G2
    mark: H
    keys: [tir.sr, tir.sr_by_distance, tir.sr_beyond, tir.pace_in_metres]
    fr: "Le seuil par défaut, et celui que donne une distance connue, en pas."
    en: "The default threshold, and the one that a known distance in paces gives."
  - rule: G3
    mark: S
    fr: "Les tirs précèdent la mêlée, dans l’ordre que choisit le MJ (paramètre ordre)."
    en: "Shooting precedes the melee, and the GM can say who fires first (the parameter ordre)."
  - rule: G3
    mark: H
    fr: "Sinon, la meilleure Perception tire d’abord, puis l’ordre de la liste."
    en: "Otherwise shooters go by descending Perception, and equals as they are listed."
  - rule: G3
    mark: R
    fr: "Qui a quitté le combat sous un tir précédent ne tire pas ; qui a perdu sa cible garde sa charge."
    en: "Somebody whom an earlier shot took out of the fight does not fire; somebody whose target is gone keeps his load."
  - rule: G4
    mark: S
    fr: "Après un tir, on peut dégainer une lame ou un second pistolet."
    en: "After a shot one may draw a blade or a second pistol."
  - rule: G4
    mark: R
    fr: "Cela ne coûte rien. On ne tire pas au contact ; un tireur abordé dans le même tour répond par une attaque simple."
    en: "That costs nothing. The engaged cannot shoot; a shooter who is engaged in the same round replies with a plain attack."
  - rule: G4
    mark: H
    fr: "Hors du contact, on peut aussi attendre. Livré à lui-même, un combattant ne tire que si sa première arme est une arme de tir."
    en: "Somebody who is not engaged may also wait. Left to himself, a fighter shoots only if the first weapon on his sheet is ranged."
  - rule: G5
    mark: S
    fr: "Une arme à feu qui a tiré est vide, et se recharge en une minute environ."
    en: "A fired gun is empty, and takes about a minute to reload."
  - rule: G5
    mark: H
    keys: [armes.pistolet.reload, armes.mousquet.reload, armes.arbalete.reload, armes.arc.reload]
    fr: "Le nombre de tours, hors du contact, que prend chaque rechargement."
    en: "How many unengaged rounds each reload takes."
  - rule: G6
    mark: S
    fr: "Long feu : un tir manqué d’un point peut être retenté au tour suivant."
    en: "Hang fire: a shot that misses by one may be tried again next round."
  - rule: G6
    mark: R
    fr: "Cela ne vaut que pour les armes à feu."
    en: "This holds for firearms alone."
  - rule: G7
    mark: S
    keys: [tir.pistolero, tir.pistolero_ambidextrie]
    fr: "Deux pistolets à la fois, avec un malus que réduit Ambidextrie."
    en: "Two pistols at once, at a penalty that Ambidextrous lessens."
  - rule: G7
    mark: R
    fr: "Les deux jets précèdent les dégâts, et chaque touche est un coup distinct."
    en: "Damage waits for the second roll, and two hits are two separate blows."
  - rule: G8
    mark: S
    fr: "Chacun teste Agilité et le talent de son arme ; le meilleur total l’emporte et blesse."
    en: "Each tests Agility and his weapon’s talent; the higher total wins and wounds."
  - rule: G8
    mark: R
    fr: "Deux adversaires sont au contact dès que l’un choisit une action de mêlée contre l’autre, même rompre ou fuir, et jusqu’à ce que l’un rompe ou quitte le combat."
    en: "A pair is engaged by any melee action of one on the other, even breaking off or flight, and until one breaks off or leaves."
  - rule: G9
    mark: S
    fr: "À égalité, c’est un coup fourré : les deux sont touchés."
    en: "Equal totals are a double hit."
  - rule: G9
    mark: R
    fr: "Chacun inflige les dégâts de son action, sans le dé de la fente, et les deux actions échouent."
    en: "Each deals his action’s damage, without the lunge’s die, and both actions fail."
  - rule: G9
    mark: R
    fr: "Dans les chances affichées, on gagne ou on perd le jet opposé, et l’égalité est le coup fourré. Un tir gagne s’il touche. Le choc n’y entre pas."
    en: "In the odds, a win or a loss is that of the opposed roll, and a tie is the double hit. A shot wins if it hits. Shock is not counted."
  - rule: G10
    mark: S
    keys: [melee.reach]
    fr: "L’arme la plus longue a un bonus à distance. Si la plus courte l’emporte, elle s’approche sans blesser, et le bonus lui revient."
    en: "The longer weapon has a bonus at a distance. If the shorter wins it closes in without wounding, and the bonus becomes its own."
  - rule: G10
    mark: R
    fr: "Toute victoire rapproche, sauf rompre et fuir. À distance, l’arme courte ne blesse pas non plus à égalité. On reste proches jusqu’à une rupture, ou un désarmement qui laisse des tailles inégales. Des armes de même taille sont toujours proches."
    en: "Any win closes in, but for breaking off and flight. At a distance the shorter deals nothing on a tie either. A pair stays close until a break, or a disarm that leaves sizes unequal. Weapons of one size are always close."
  - rule: G11
    mark: S
    fr: "Combat rapproché annule le handicap de taille."
    en: "Close fighter cancels the handicap of size."
  - rule: G11
    mark: R
    fr: "L’adversaire n’a jamais le bonus, mais il faut toujours s’approcher pour blesser."
    en: "The opponent never has the bonus, but one must still close in to wound."
  - rule: G12
    mark: S
    fr: "À distance, seule l’arme la plus longue choisit une manœuvre."
    en: "At a distance only the longer weapon picks a manoeuvre."
  - rule: G12
    mark: R
    fr: "Il reste à l’autre l’attaque, les deux armes, ramasser, et les quatre actions d’un combattant sonné."
    en: "The other is left the attack, two weapons, picking up, and a stunned fighter’s four actions."
  - rule: G12
    mark: D
    keys: [manoeuvres.s_enfuir.from_distance]
    fr: "À distance, la source refuse toute manœuvre à l’arme courte, et donc la fuite. Nous la lui laissons."
    en: "At a distance the source denies the shorter weapon any manoeuvre, and so flight. We let him flee."
  - rule: G13
    mark: S
    keys: [melee.deux_armes, melee.deux_armes_ambidextrie]
    fr: "Deux armes : deux jets avec un malus, jamais avec une arme d’hast ; la plus longue compte pour la taille."
    en: "Two weapons: two rolls at a penalty, never with a polearm; the longest counts for size."
  - rule: G13
    mark: R
    fr: "Ce sont les deux premières armes de mêlée, chacune avec son talent. Chaque total qui bat le meilleur adverse est un coup ; une égalité n’en fait qu’un."
    en: "They are the first two melee weapons, each with its talent. A blow lands for every roll above the opponent’s highest; a tie makes only one."
  - rule: G14
    mark: S
    keys: [melee.bouclier]
    fr: "Un bouclier aide à tenir, rompre, feinter ou esquiver, au prix du bonus du tour suivant."
    en: "A shield helps to hold, break off, feint or dodge, at the cost of next round’s bonus."
  - rule: G15
    mark: S
    keys: [melee.outnumbered]
    fr: "Chaque adversaire au-delà du premier donne un malus aux jets de combat."
    en: "Each opponent beyond the first is a penalty to combat rolls."
  - rule: G15
    mark: R
    fr: "On lance une fois contre chacun. La manœuvre vise la cible, et les autres reçoivent une attaque simple, sauf esquiver, tenir, rompre et fuir, qui valent contre tous ; tenir ne rapporte son bonus qu’une fois. Les échanges d’un tour sont simultanés."
    en: "One rolls once against each. The manoeuvre is for the target and the others get a plain attack, but dodging, holding, breaking off and flight apply to all; holding earns its bonus once. A round’s exchanges are simultaneous."
  - rule: G16
    mark: S
    keys: [manoeuvres]
    fr: "Les manœuvres, leurs malus, leurs dégâts et leurs effets."
    en: "The manoeuvres, with their penalties, damage and effects."
  - rule: G16
    mark: R
    fr: "Une manœuvre réussit quand l’échange est gagné. Bonus et malus du tour suivant se cumulent. La fente coûte son malus quoi qu’il arrive. Après une passata soto, rompre ou fuir réussit sans jet contre cet adversaire, même sans place. Le dé d’une fuite ratée s’ajoute au premier coup."
    en: "Winning the exchange is what makes a manoeuvre succeed. Next round’s bonuses and penalties add up. A lunge costs its penalty whatever happens. After a passata soto, breaking off or flight succeeds against that opponent with no roll, even without room. The die for a failed flight is added to the first blow only."
  - rule: G17
    mark: S
    fr: "Les prises de fer demandent escrime contre escrime, et chaque temps doit être gagné."
    en: "The binds need fencing against fencing, and each step must be won."
  - rule: G17
    mark: R
    fr: "Soit deux armes moyennes. On les déclare à chaque tour ; les dégâts d’un temps tombent quand il est gagné ou à égalité, et les moitiés s’arrondissent en dessous."
    en: "That is, two medium weapons. They are declared again each round; a step’s damage is dealt when it is won or tied, and halves round down."
  - rule: G18
    mark: R
    fr: "Une fois désarmé, on continue avec l’arme suivante ou à mains nues, qu’on ne désarme pas."
    en: "The disarmed go on with their next weapon or bare hands, which cannot be disarmed."
  - rule: G18
    mark: H
    keys: [melee.changer_d_arme]
    fr: "Qui porte une autre arme de mêlée peut en changer, pour toute action. Au contact, il répond par une attaque simple avec un malus ; une arme plus courte doit d’abord se rapprocher."
    en: "Whoever carries another melee weapon may change to it, as his whole action. In a melee he replies with a plain attack at a penalty; a shorter weapon must first close in."
  - rule: G18
    mark: H
    keys: [manoeuvres.ramasser]
    fr: "Ramasser son arme est une manœuvre sans dégâts."
    en: "Picking up one’s weapon is a manoeuvre that deals no damage."
  - rule: G19
    mark: S
    fr: "Chaque botte secrète a ses effets et ses contraintes, dans un chapitre qui nous manque."
    en: "Each secret thrust has its own effects and constraints, in a chapter that we lack."
  - rule: G19
    mark: H
    keys: [bottes]
    fr: "La botte du héron est notre exemple. Le MJ ajoute les siennes sous la même forme."
    en: "The heron’s thrust is our example. A GM adds his own in the same form."
  - rule: G20
    mark: S
    keys: [choc]
    fr: "Un coup qui dépasse la pugnacité (Endurance + Bravoure) fait lancer sur la table des chocs."
    en: "A blow above pugnacity (Endurance + Bravery) calls for a roll on the shock table."
  - rule: G20
    mark: R
    fr: "Le dé des forces décuplées s’ajoute aux coups qui lancent les dégâts de l’arme, avant toute division. La douleur ne se cumule pas ; les effets d’un tour, si."
    en: "Fury’s die adds to blows that roll weapon damage, before any halving. Pain does not stack; the effects that last a round do."
  - rule: G21
    mark: R
    fr: "Tous les coups du tour sont retirés des PV, puis viennent les chocs ; le sort le plus grave l’emporte. Le choc d’un tir ne joue qu’au tour suivant. À 0 PV, on est hors de combat, sans choc. Se rendre est toujours permis, et précède tout jet."
    en: "Shocks are rolled once the whole round’s damage is taken; the gravest fate stands. A shot’s shock counts from the next round. At 0 PV one is out, with no shock. Surrender is always legal, and comes before any roll."
  - rule: G21
    mark: S
    fr: "Un fuyard rattrapé repart à distance."
    en: "Somebody who fled and is caught starts at a distance."
  - rule: map
    mark: H
    keys: [map]
    fr: "Sur une carte : les allures et le couvert. On se déplace après les tirs, avant la mêlée. On ne quitte un adversaire qu’en rompant ou en fuyant. Qui a couru se défend sans blesser, et qui est sonné ne barre la route à personne."
    en: "On a map: the paces and cover. Moves come after the shots and before the melee. A foe is left only by breaking off or fleeing. Whoever ran defends without wounding, and the stunned bar nobody’s way."
