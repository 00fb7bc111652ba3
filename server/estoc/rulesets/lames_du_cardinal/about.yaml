# Marks: S the source states it; R our reading; P second-hand; H a house default; D a departure from the source.
credit:
  fr: "D’après les affrontements dramatiques du jeu de rôle « Les Lames du Cardinal », tiré des romans de Pierre Pevel. Le duel d’escrime sur lequel ils reposent est reconstitué de seconde main. Estoc n’en reprend que les mécanismes."
  en: "After the dramatic confrontations of the role-playing game “Les Lames du Cardinal”, drawn from Pierre Pevel’s novels. The fencing duel on which they rest is rebuilt at second hand. Estoc takes only the mechanics."
notes:
  - rule: sheet
    mark: P
    keys: [defaults.tenacite]
    fr: "Une lame a des compétences, des feintes et 8 de ténacité."
    en: "A Blade has skills, feints and 8 tenacity."
  - rule: sheet
    mark: S
    fr: "Un figurant a des attaques, des défenses et une ténacité pour la compétence en jeu."
    en: "An extra has attacks, defences and tenacity for the skill in play."
  - rule: sheet
    mark: R
    fr: "Un figurant n’a ni cartes, ni posture, ni feintes. Une fiche qui porte attaques, defenses ou figurant est celle d’un figurant."
    en: "An extra has no cards, posture or feints. A sheet with attaques, defenses or figurant is an extra’s."
  - rule: sheet
    mark: H
    keys: [defaults.skill, figurant]
    fr: "La compétence par défaut, et les chiffres d’un figurant."
    en: "The default skill, and an extra’s numbers."
  - rule: L1
    mark: P
    fr: "Quatre signes de 14 cartes, dont les figures vont de 11 à 14, et 22 arcanes à part. Une pioche vide se refait avec sa défausse."
    en: "Four suits of 14 cards, of which 11 to 14 are figures, and 22 arcana apart. Discards are reshuffled when their pile runs out."
  - rule: L1
    mark: S
    fr: "Griffe et souffle, noirs, attaquent ; sang et écaille, rouges, défendent."
    en: "Claw (griffe) and Breath (souffle) are black, and attack; Blood (sang) and Scale (ecaille) are red, and defend."
  - rule: L1
    mark: H
    fr: "Une carte non jouée se défausse face cachée. Le nombre de cartes d’un personnage à découvert est public. Si les mains tiennent tout le jeu, on pioche moins. Les symboles sont les nôtres."
    en: "A card that was not played is discarded face down. How many cards an open fighter holds is public. If hands hold the whole deck, fewer are drawn. The symbols are our own."
  - rule: L2
    mark: P
    fr: "À l’escrime, une lame tire autant de cartes que sa compétence."
    en: "In fencing a Blade draws as many cards as the skill."
  - rule: L2
    mark: R
    fr: "Il en va de même pour toute compétence, pour un assaut de six rondes, de prime à sixte. Le reste est défaussé à la fin."
    en: "So it is with any skill, and the hand lasts one assaut: six rondes, from prime to sixte. What is left is discarded at its end."
  - rule: L2
    mark: H
    fr: "Attaques et défenses d’un figurant sont des réserves, pleines à chaque assaut. Qui arrive ou revient en cours d’assaut reçoit une main entière à la ronde suivante."
    en: "An extra’s attacks and defences are spent as he plays, and come back with each assaut. Somebody who joins or returns during an assaut is dealt a whole hand at the next ronde."
  - rule: L3
    mark: P
    keys: [la_main]
    fr: "Un arcane de 11 ou plus laisse le choix de la main ; en dessous, la lame ne l’a pas. Ensuite une carte de 8 ou plus la donne, et une carte plus basse la perd."
    en: "An arcanum of 11 or more gives the choice of the lead (la main); below that the Blade lacks it. After that, the card laid decides: from 8 up he has it next ronde, and otherwise not."
  - rule: L3
    mark: R
    fr: "Qui a la main attaque, et l’autre se défend."
    en: "Whoever has the lead attacks, and the other defends."
  - rule: L3
    mark: H
    fr: "La main se tient par paire d’adversaires. Une lame tire un arcane par assaut, et fait un seul choix pour toutes ses paires. Qui n’attaque pas cède la main. Un figurant qui attaque la garde, sauf défense de 8 ou plus."
    en: "The lead is held for each pair of opponents. A Blade draws one arcanum an assaut, and makes one choice for all his pairs. Whoever does not attack yields it. An attacking extra keeps it, unless the defence is 8 or more."
  - rule: L3
    mark: H
    fr: "Entre deux lames, l’arcane le plus haut choisit ; la main passe sur une attaque basse ou une défense haute. Entre deux figurants elle alterne, en commençant par le premier de la liste. Un personnage caché peut attaquer sans l’avoir."
    en: "Between two Blades the higher arcanum chooses; the lead passes on a low attack or a high defence. Between two extras it alternates, starting with the first listed. A hidden fighter may attack without it."
  - rule: L4
    mark: H
    keys: [losses.attack, figurant.attacks_a_ronde]
    fr: "Par ronde, une attaque contre un adversaire, et une défense contre chaque attaquant. Dans l’ordre : attaque, défense, poussée, pertes, riposte, main. Une défense annule une attaque ; chaque attaque qui reste coûte de la ténacité."
    en: "In a ronde, one attack on one opponent, and one defence against each attacker. The defence is followed by pushes, then losses, then any riposte; the lead is settled last. A defence cancels an attack; each attack left costs tenacity."
  - rule: L4
    mark: H
    fr: "Toutes les attaques d’une ronde sont posées ensemble, puis résolues dans l’ordre de la liste. Celle dont l’auteur ou la cible a quitté la scène est perdue."
    en: "All the attacks of a ronde are laid together, then resolved in listed order. One whose maker or target has left the scene is lost."
  - rule: L4
    mark: H
    fr: "Dans les chances affichées, une attaque gagne si elle porte, fait jeu égal si elle garde seulement la main, et perd sinon. Une défense se lit en miroir. Un tir ou une poussée gagne s’il porte."
    en: "In the odds, an attack wins if it lands, ties if it only keeps the lead, and otherwise loses. A defence is the mirror of that. A shot or a push wins if it lands."
  - rule: L5
    mark: R
    fr: "Un enchaînement, ce sont deux cartes du même signe qui se suivent, pour une action."
    en: "A chain (enchaînement) is two cards of one suit in a row, for one action."
  - rule: L5
    mark: H
    fr: "La plus haute décide de la main."
    en: "The higher one decides the lead."
  - rule: L6
    mark: R
    fr: "Pousser, c’est ajouter des cartes noires à une attaque qui porte."
    en: "To push is to add black cards to an attack that stands."
  - rule: L6
    mark: R
    keys: [losses.push_by_worth]
    fr: "Une carte poussée garde ce que lui donne une posture ou une feinte. Main au panier, Présence animale et À la fin de l’envoi peuvent s’annoncer en poussant."
    en: "A pushed card keeps what a posture or a feint gives it. Main au panier, Présence animale and À la fin de l’envoi may be announced with a push."
  - rule: L6
    mark: H
    keys: [losses.push]
    fr: "Chacune alourdit la perte, sans défense et sans effet sur la main. On en pose quatre au plus à la fois, puis on peut continuer. Une riposte ne se pousse pas."
    en: "Each adds to the loss; it cannot be defended, and does not move the lead. Four at most are laid at a time, and more may follow. A riposte cannot be pushed."
  - rule: L7
    mark: P
    keys: [purchase]
    fr: "Une fois par assaut, de la ténacité achète des cartes. Une feinte par ronde."
    en: "Once an assaut, tenacity buys cards. One feint a ronde."
  - rule: L7
    mark: H
    fr: "L’achat se fait avant d’attaquer ou de se défendre, et jamais avec le point qui ferait perdre."
    en: "The purchase comes before an attack or a defence, and never takes the point that would mean defeat."
  - rule: L8
    mark: S
    fr: "Le MJ peut fixer un nombre d’assauts, leur durée, quelle qu’elle soit, et la ténacité qu’une lame peut perdre au plus."
    en: "The GM may set a number of assauts, any length for them, and the most tenacity that a Blade can lose."
  - rule: L8
    mark: R
    fr: "Atteindre ce plafond, achats compris, c’est perdre. À la limite d’assauts, le MJ décide de l’issue."
    en: "A Blade who has lost that much, purchases included, is beaten. When the assauts run out, the GM decides the outcome."
  - rule: L8
    mark: H
    keys: [assauts]
    fr: "Sans limite, il est consulté après ce nombre d’assauts, puis après chacun ; sans réponse, nul ne gagne. Chacun peut abandonner. Un camp est vaincu quand tous ses membres le sont."
    en: "With no limit he is asked after this many assauts, and then after each; with no answer nobody wins. Conceding is always allowed, and a side holds as long as one of its members does."
  - rule: L9
    mark: S
    fr: "À 0 de ténacité on est vaincu, sans blessure. Le MJ peut y ajouter une trace durable, et lier des réussites partielles aux pertes."
    en: "At 0 tenacity one is beaten, and unwounded. The GM may add a lasting mark, and tie partial successes to losses."
  - rule: L9
    mark: H
    fr: "Les options sequelles et reussite_partielle font poser ces questions au MJ, qui peut aussi en décider à tout moment. La ténacité est entière à chaque affrontement."
    en: "The options sequelles and reussite_partielle have the GM asked, and he may also rule either at any time. Tenacity is whole at each confrontation."
  - rule: L10
    mark: S
    fr: "Une lame choisit d’abord une posture, l’un des quatre signes, dont les figures comptent double."
    en: "Beforehand each Blade takes one suit as his posture, and its figures count twice."
  - rule: L10
    mark: H
    keys: [posture_riposte, posture_riposte_in_a_chase]
    fr: "Une seconde défense sert rarement. Pour que les postures rouges vaillent les noires, se défendre d’une figure de sa posture donne aussi une riposte de ce nombre d’attaques, sauf si une feinte en donne déjà une."
    en: "A second defence is seldom of use. So that red postures are worth the black ones, a defence with a figure of one’s posture also gives a riposte of this many attacks, unless a feint already gives one."
  - rule: L11
    mark: S
    fr: "Une feinte s’apprend pour 5 points, relève d’une compétence, sert une fois par assaut et vaut dans toute posture."
    en: "A feint costs 5 points to learn, belongs to a skill, and serves once in each assaut, whatever the posture."
  - rule: L12
    mark: S
    keys: [feintes]
    fr: "Les 32 feintes de la source sont des exemples : le MJ ajoute les siennes dans ses règles maison, avec les mêmes effets."
    en: "The source’s 32 feints are examples: a GM adds his own in his house rules, from the same effects."
  - rule: L12
    mark: H
    keys:
      [feintes.fente_a_corps_perdu, feintes.grele_de_coups, feintes.reponse_du_fer, feintes.garde_de_marbre,
       feintes.pas_derobe]
    fr: "La source ne donne aucune feinte d’escrime : ces cinq-là sont les nôtres."
    en: "The source gives no feint for fencing: these five are ours."
  - rule: L12
    mark: R
    fr: "Garder la main, c’est l’avoir à la ronde suivante, même en défense. Une feinte l’emporte sur les cartes, et celle de l’attaquant sur celle du défenseur. Prestance garde les sangs. Subtile approche vaut dans toute posture."
    en: "To keep the lead is to have it next ronde, even from defence. A feint overrides the cards, and the attacker’s overrides the defender’s. Prestance keeps Blood cards. Subtile approche works in any posture."
  - rule: L12
    mark: R
    fr: "Une feinte qui porte sur une carte joue une seule fois, même dans un enchaînement ; si les deux conviennent, c’est sur la plus haute. Fausse proie se joue seule, et sa valeur compte pour la main même en riposte."
    en: "A feint that bears on a card applies once, even in a chain; if both cards fit, to the higher. Fausse proie is played alone, and its value moves the lead even as a riposte."
  - rule: L12
    mark: H
    fr: "L’attaque qu’une feinte donne au défenseur est une riposte : on y répond d’une carte rouge ou par des défenses, sans effet sur la main. Une carte convertie a son nouveau signe pour la posture et les enchaînements, et peut pousser une attaque ou répondre à une riposte. Un coût de 2 vaut pour chaque attaque qui porte, poussées comprises, des cartes que nomme la feinte : une seule griffe pour Main au panier. Le défenseur annule d’abord les plus coûteuses."
    en: "An attack that a feint gives the defender is a riposte: one red card, or pool defences, may answer it, with no effect on the lead. Postures and chains go by a converted card’s new suit, and it may push an attack or answer a riposte. A cost of 2 applies to each attack that stands, pushes included, of the cards that the feint names: one Claw card for Main au panier. The defender cancels the costliest first."
  - rule: L12
    mark: H
    fr: "Vague de compliments ajoute une attaque, qui se défend avec les autres. Fausse piste demande un enchaînement. Le sang de Passant bienvenu est une défense de plus, sans effet sur la main. Un souffle gardé s’ajoute à la main suivante. Une feinte de début ou de fin d’assaut ne compte pour aucune ronde."
    en: "Vague de compliments adds an attack, which is defended with the others. Fausse piste needs a chain. The Blood card of Passant bienvenu adds to the defence, and leaves the lead alone. A kept Breath card is extra to the next hand. The limit of one a ronde ignores feints used as an assaut opens or closes."
  - rule: L13
    mark: S
    fr: "En Athlétisme ou en Équitation, chaque point qui porte change la distance d’un cran : contact, proche, moyenne, éloignée."
    en: "In Athletics or Riding, each point that lands moves the distance a step: contact, near, medium, far."
  - rule: L13
    mark: H
    keys: [distance, push_ends_a_chase]
    fr: "La distance de départ. Une poussée ne gagne jamais le dernier cran, celui du contact ou de la fuite. Tout un camp fuit ensemble."
    en: "The starting distance. A push never wins the last step, to contact or to escape. A whole side flees together."
  - rule: L13
    mark: D
    fr: "Dans la source, la distance remplace la ténacité. Nous gardons celle-ci pour les achats et les tirs ; à 0, on s’arrête."
    en: "In the source, distance takes the place of tenacity. We keep tenacity for purchases and shots; at 0 a runner stops."
  - rule: L14
    mark: S
    fr: "Au-delà d’éloignée, le fuyard s’échappe. Au contact, la poursuite cesse et une mêlée peut suivre, à cheval au besoin."
    en: "One step beyond far is an escape. Contact stops the chase, and a melee may follow, on horseback if they ride."
  - rule: L14
    mark: P
    keys: [losses.blade]
    fr: "Les blessures que fait une épée."
    en: "The wounds that a sword deals."
  - rule: L14
    mark: H
    fr: "La mêlée réunit tous ceux qui courent encore. Elle se joue en Escrime par L1 à L7, sans posture, ou dans un autre jeu dont tous ont une fiche. Les blessures se comptent à part, durent, et mettent hors de combat quand elles atteignent la vitalité, égale par défaut à la ténacité."
    en: "The melee takes in all who still run. It is played in Fencing by L1 to L7, with no posture, or in another game for which all have a sheet. Wounds are counted apart and last; they put somebody out on reaching his vitality, which by default equals his tenacity."
  - rule: L15
    mark: S
    fr: "Le MJ dit si le jeu du fuyard compte contre tous les poursuivants ou contre certains."
    en: "The GM says whether the quarry’s play counts against all the pursuers or only some."
  - rule: L15
    mark: R
    fr: "Chaque poursuivant a sa distance, et le MJ peut refaire les groupes."
    en: "Distance is kept pursuer by pursuer, and groups are the GM’s to change."
  - rule: L15
    mark: H
    fr: "Un groupe partage une main, que décide sa plus haute carte ; chacun y attaque et s’y défend pour soi. Qui est distancé abandonne, et le premier au contact met fin à la poursuite."
    en: "A group shares one lead, which its highest card decides; each member attacks and defends for himself. Somebody left behind drops out, and one pursuer at contact is enough to stop the chase."
  - rule: L16
    mark: S
    fr: "Un tir en pleine poursuite est une action simple, et difficile."
    en: "Shooting on the run is resolved as a simple action, at a high difficulty."
  - rule: L16
    mark: P
    keys: [signes.tir]
    fr: "On tire autant de cartes que la compétence : chaque carte de sa couleur est un succès, et une figure de son signe en vaut deux."
    en: "As many cards are drawn as the skill: each of its colour is a success, and a figure of its suit two."
  - rule: L16
    mark: H
    keys: [tir, defaults.armes_a_feu]
    fr: "La difficulté selon la distance, que le MJ peut changer, le coût d’un coup au but et le nombre d’armes chargées par défaut. Il faut avoir la main, que le tir cède ; il vide l’arme, et précède les attaques."
    en: "The difficulty by distance, which the GM may change, the cost of a hit, and the default number of loaded weapons. A shot needs the lead and gives it up; it empties the weapon, and comes before the attacks."
  - rule: L16
    mark: H
    keys: [signes]
    fr: "Le signe des autres compétences, pour les tests libres du MJ."
    en: "The other skills’ suits, for the GM’s free tests."
