name: {fr: "Solomon Kane", en: "Solomon Kane"}
assaut: {fr: "Assaut {round}", en: "Assault {round}"}

stat.attaque: {fr: "Attaque", en: "Attack"}
stat.defense: {fr: "Défense", en: "Defence"}
stat.adresse: {fr: "Adresse", en: "Dexterity"}
stat.endurance: {fr: "Endurance", en: "Endurance"}
stat.blessures: {fr: "Blessures", en: "Wounds"}
stat.destin: {fr: "Destin", en: "Destiny"}
stat.destin.hint: {fr: "Chaque point évite une défaite.", en: "Each point averts one defeat."}
stat.traits: {fr: "Traits", en: "Traits"}
stat.pistolets: {fr: "Pistolets chargés", en: "Loaded pistols"}
stat.pistolets.hint: {fr: "Un seul coup chacun avant de recharger.", en: "One shot each before reloading."}
stat.malignite: {fr: "Malignité", en: "Malignity"}
stat.malignite.hint:
  fr: "Pour une créature seulement : elle remplace l’Endurance."
  en: "For a creature only: it stands in for Endurance."
stat.combativite: {fr: "Combativité", en: "Fighting spirit"}
stat.combativite.hint:
  fr: "Pour un équipage seulement, dans un abordage. Le reste de la fiche est alors ignoré."
  en: "For a crew only, in a boarding action. The rest of the sheet is then ignored."
trait.cuirasse: {fr: "Cuirasse", en: "Cuirass"}
trait.protection: {fr: "Protection", en: "Protection"}
trait.mastodonte: {fr: "Mastodonte", en: "Mastodon"}
trait.a_cheval: {fr: "À cheval", en: "Mounted"}
trait.arme_d_hast: {fr: "Arme d’hast", en: "Polearm"}
trait.furie: {fr: "Furie", en: "Fury"}
group.scores: {fr: "Valeurs", en: "Scores"}
group.gear: {fr: "Armes et situation", en: "Arms and situation"}
group.others: {fr: "Créatures et équipages", en: "Creatures and crews"}

option.abordage: {fr: "Abordage", en: "Boarding action"}
option.abordage.hint:
  fr: "Chaque camp a besoin d’un équipage : un combattant doté d’une Combativité."
  en: "Each side needs a crew: a fighter who has a Fighting spirit."
option.salve: {fr: "Salve d’ouverture", en: "Opening volley"}
option.salve.hint:
  fr: "Dans un abordage, un test de feu précède le premier assaut."
  en: "In a boarding action, a fire test comes before the first assault."
error.crew_in_single_combat:
  fr: "Un équipage ne se bat que dans un abordage. Activez l’option « abordage », ou retirez sa Combativité."
  en: "A crew fights only in a boarding action. Turn on the option “abordage”, or take “combativite” off its sheet."
error.no_crew:
  fr: "Le camp « {side} » n’a pas d’équipage : il lui faut un combattant doté de « combativite »."
  en: "The side “{side}” has no crew: it needs a fighter whose sheet gives “combativite”."

group.attack: {fr: "Attaquer", en: "Attack"}
group.shooting: {fr: "Tirer", en: "Shoot"}
group.tactics: {fr: "Tactiques", en: "Tactics"}
group.battle: {fr: "Dans la mêlée", en: "In the fray"}
group.other: {fr: "Autre", en: "Other"}
action.attaque: {fr: "Attaque", en: "Attack"}
action.attaque.hint: {fr: "Blesse si la cible rate sa Défense", en: "Wounds if the target’s Defence fails"}
action.charger: {fr: "Charger", en: "Charge"}
action.charger.hint:
  fr: "{bonus} en Attaque, et {wound} pour résister à la blessure"
  en: "{bonus} to Attack, and {wound} to withstand the wound"
action.a_revers: {fr: "À revers", en: "From behind"}
action.a_revers.hint:
  fr: "Prend la cible de court si {others} {others|autre l’attaque|autres l’attaquent} de front"
  en: "Catches the target off guard if {others} {others|other attacks|others attack} from the front"
action.furie: {fr: "Furie", en: "Fury"}
action.furie.hint:
  fr: "Attaquer chaque adversaire, quitte à s’écrouler après le combat"
  en: "Attack every opponent, and maybe collapse after the fight"
action.tir: {fr: "Tir", en: "Shoot"}
action.tir.hint: {fr: "Un test d’Adresse, qui vide un pistolet", en: "A Dexterity test, which empties a pistol"}
action.deux_pistolets: {fr: "Deux pistolets", en: "Two pistols"}
action.deux_pistolets.hint: {fr: "Deux tirs, le second à {prouesse}", en: "Two shots, the second at {prouesse}"}
action.recharger: {fr: "Recharger", en: "Reload"}
action.recharger.hint:
  fr: "{assauts} {assauts|assaut|assauts} par pistolet, de suite ou non"
  en: "{assauts} {assauts|assault|assaults} a pistol, in a row or not"
action.defense_totale: {fr: "Défense totale", en: "Full defence"}
action.defense_totale.hint: {fr: "{bonus} en Défense, sans attaquer", en: "{bonus} to Defence, and no attack"}
action.desarmer: {fr: "Désarmer", en: "Disarm"}
action.desarmer.hint:
  fr: "{prouesse} en Attaque, sans blesser ; la cible attaque ensuite à {penalty}"
  en: "{prouesse} to Attack, and no wound; the target then attacks at {penalty}"
action.ramasser: {fr: "Ramasser son arme", en: "Pick up weapon"}
action.ramasser.hint: {fr: "Prend tout l’assaut", en: "Takes the whole assault"}
action.incanter: {fr: "Incanter", en: "Cast a spell"}
action.incanter.hint:
  fr: "Une blessure brise l’incantation ; le MJ dit son effet"
  en: "A wound breaks the spell; the GM says what it does"
action.attendre: {fr: "Attendre", en: "Wait"}
action.attendre.hint: {fr: "N’attaquer personne, et se défendre", en: "Attack nobody, and still defend"}
action.fuir: {fr: "Fuir", en: "Flee"}
action.fuir.hint: {fr: "Quitter le combat", en: "Leave the fight"}
action.se_rendre: {fr: "Se rendre", en: "Surrender"}
action.se_rendre.hint: {fr: "Prend effet avant tout jet", en: "Takes effect before any roll"}
action.destin: {fr: "Forcer son Destin", en: "Force Destiny"}
action.destin.hint:
  fr: "Un point pour rester debout ; il y aura un prix à payer"
  en: "One point to stay standing; there will be a price"
action.subir: {fr: "Subir", en: "Accept it"}
action.subir.hint: {fr: "Tomber, et garder son Destin", en: "Go down, and keep the point"}
action.aborder: {fr: "À l’abordage", en: "Into the fray"}
action.aborder.hint: {fr: "Les deux équipages testent leur Combativité", en: "Both crews test their Fighting spirit"}
action.amener_pavillon: {fr: "Amener le pavillon", en: "Strike the colours"}
action.amener_pavillon.hint: {fr: "L’équipage se rend", en: "The crew surrenders"}
action.heroisme: {fr: "Héroïsme", en: "Heroism"}
action.heroisme.hint:
  fr: "Un second test de bataille, pour {bonus} en Combativité au prochain assaut"
  en: "A second battle test, for {bonus} Fighting spirit in the next assault"
action.tenir_son_rang: {fr: "Tenir son rang", en: "Hold the line"}
action.tenir_son_rang.hint: {fr: "Ne pas s’exposer davantage", en: "Take no further risk"}
action.salve: {fr: "Salve", en: "Volley"}
action.salve.hint:
  fr: "Chaque héros fera un test de feu à l’ouverture du prochain assaut"
  en: "Every hero will face a fire test as the next assault opens"
action.decrire: {fr: "Décrire l’effet", en: "Describe the effect"}
action.decrire.hint: {fr: "À vous d’en tirer les conséquences", en: "Its consequences are yours to rule"}
action.blesser: {fr: "Blesser", en: "Wound"}
action.blesser.hint: {fr: "Une blessure par victime, sans Défense", en: "One wound a victim, with no Defence"}
action.sans_effet: {fr: "Sans effet", en: "No effect"}
note.attacks_all: {fr: "Frappe tous les adversaires à portée", en: "Strikes every opponent in reach"}

field.assauts: {fr: "Assauts d’incantation", en: "Assaults of casting"}
field.effet: {fr: "Ce que l’on voit", en: "What is seen"}
field.victimes: {fr: "Victimes", en: "Victims"}
field.score: {fr: "Valeur testée", en: "Score"}
field.score.hint:
  fr: "Un équipage teste toujours sa Combativité. Sans Malignité, on teste l’Endurance."
  en: "A crew always tests its Fighting spirit. Without Malignity, Endurance is tested."

barred.surpris:
  fr: "La surprise ne laisse que le temps de se défendre."
  en: "Surprise leaves time for nothing but defence."
term.cover: {fr: "cible à couvert", en: "target in cover"}
barred.no_run_up: {fr: "Il faut au moins {metres} m d’élan.", en: "It takes a run of at least {metres} m."}
event.no_charge:
  fr: "{fighter} n’a pas {metres} m de champ en ligne droite : ce n’est qu’une attaque."
  en: "{fighter} has no straight run of {metres} m: it is only an attack."
event.surprised: {fr: "{target} n’a pas vu venir {attacker}.", en: "{target} never saw {attacker} coming."}
barred.nobody: {fr: "Aucun adversaire en vue.", en: "No opponent is in sight."}
barred.on_foot: {fr: "Il faut être à cheval.", en: "It takes a horse."}
barred.too_late: {fr: "Seulement au premier assaut.", en: "Only in the first assault."}
barred.too_few:
  fr: "Il faut {others} {others|autre assaillant|autres assaillants} de front."
  en: "It takes {others} {others|other attacker|other attackers} in front."
barred.furious: {fr: "La furie est déjà déchaînée.", en: "The fury is already loose."}
barred.no_fury: {fr: "Il faut le trait Furie.", en: "It takes the Fury trait."}
barred.unhurt: {fr: "Il faut d’abord que le sang coule.", en: "Blood must be drawn first."}
barred.empty: {fr: "Aucun pistolet n’est chargé.", en: "No pistol is loaded."}
barred.two_pistols: {fr: "Il faut deux pistolets chargés.", en: "It takes two loaded pistols."}
barred.nothing_to_load: {fr: "Aucun pistolet n’est vide.", en: "No pistol is empty."}
barred.unarmed: {fr: "Cette cible n’a pas d’arme à perdre.", en: "This target has no weapon to lose."}
barred.nothing_dropped: {fr: "Aucune arme n’est à terre.", en: "No weapon is on the ground."}
barred.volley: {fr: "Une salve est déjà annoncée.", en: "A volley has already been called."}

ask.declaration: {fr: "Que faites-vous pendant cet assaut ?", en: "What do you do in this assault?"}
ask.destin:
  fr: "{fighter} va tomber. Forcer son Destin ?"
  en: "{fighter} is about to go down. Force Destiny?"
ask.destin_mortal:
  fr: "Le coup est mortel pour {fighter}. Forcer son Destin ?"
  en: "The blow would kill {fighter}. Force Destiny?"
ask.spell: {fr: "{fighter} achève son incantation. Quel en est l’effet ?", en: "{fighter} completes a spell. What does it do?"}
ask.crews: {fr: "Que font les équipages ?", en: "What do the crews do?"}
ask.colours:
  fr: "{crew} faiblit : {points} {points|point|points} de Combativité en moins. Amener le pavillon ?"
  en: "{crew} is wavering, {points} {points|point|points} of Fighting spirit down. Strike the colours?"
ask.heroism: {fr: "Ferez-vous preuve d’héroïsme ?", en: "Will you play the hero?"}

roll.attaque: {fr: "Attaque", en: "Attack"}
roll.tir: {fr: "Tir", en: "Shot"}
roll.defense: {fr: "Défense", en: "Defence"}
roll.endurance: {fr: "Endurance", en: "Endurance"}
roll.malignite: {fr: "Malignité", en: "Malignity"}
roll.combativite: {fr: "Combativité", en: "Fighting spirit"}
roll.bataille: {fr: "Test de bataille (attaque subie)", en: "Battle test (an enemy attack)"}
roll.heroisme: {fr: "Test d’héroïsme (attaque subie)", en: "Heroism test (an enemy attack)"}
roll.feu: {fr: "Test de feu (attaque subie)", en: "Fire test (an enemy attack)"}
roll.test: {fr: "Test", en: "Test"}
term.prouesse: {fr: "Prouesse", en: "Feat"}
term.surprise: {fr: "Effet de surprise", en: "Surprise"}
term.off_guard: {fr: "Garde prise en défaut", en: "Off guard"}
term.rider: {fr: "Contre un cavalier", en: "Against a rider"}
term.charge: {fr: "Charge", en: "Charge"}
term.weak_spot: {fr: "{armour}, point faible", en: "{armour}, weak spot"}
tide.won: {fr: "Assaut remporté", en: "Assault won"}
tide.undecided: {fr: "Assaut indécis", en: "Assault undecided"}
tide.lost: {fr: "Assaut perdu", en: "Assault lost"}

event.attaque: {fr: "{attacker} attaque {target}", en: "{attacker} attacks {target}"}
event.charger: {fr: "{attacker} charge {target}", en: "{attacker} charges {target}"}
event.a_revers: {fr: "{attacker} prend {target} à revers", en: "{attacker} takes {target} from behind"}
event.desarmer: {fr: "{attacker} tente de désarmer {target}", en: "{attacker} tries to disarm {target}"}
event.tir: {fr: "{attacker} tire sur {target}", en: "{attacker} shoots at {target}"}
event.second_shot:
  fr: "{attacker} décharge son second pistolet sur {target}"
  en: "{attacker} fires a second pistol at {target}"
event.furie: {fr: "{fighter} entre en furie !", en: "{fighter} flies into a fury!"}
event.defense_totale: {fr: "{fighter} ne songe qu’à se défendre.", en: "{fighter} thinks only of defence."}
event.ramasser: {fr: "{fighter} ramasse son arme.", en: "{fighter} picks the weapon up."}
event.reloading: {fr: "{fighter} recharge ({done}/{needed}).", en: "{fighter} reloads ({done}/{needed})."}
event.reloaded: {fr: "{fighter} a rechargé un pistolet.", en: "{fighter} has reloaded a pistol."}
event.crowded_out:
  fr: "{attacker} ne trouve pas la place d’attaquer {target}."
  en: "{attacker} finds no room to attack {target}."
event.caught:
  fr: "On surgit dans son dos : {fighter} ne peut que se défendre."
  en: "Caught from behind, {fighter} can only defend."
event.destin:
  fr: "{fighter} force son Destin et reste debout (Destin : {left})."
  en: "{fighter} forces Destiny and stays standing (Destiny: {left})."
event.coup_mortel: {fr: "{fighter} tombe sous un coup mortel.", en: "{fighter} falls to a mortal blow."}
event.inconscient: {fr: "{fighter} s’écroule sans connaissance.", en: "{fighter} collapses, unconscious."}
event.fury_ends: {fr: "La furie abandonne {fighter}", en: "The fury leaves {fighter}"}
event.price:
  fr: "Rappel : {fighter} a forcé son Destin ({points} {points|point|points}). À vous d’en fixer le prix."
  en: "A reminder: {fighter} forced Destiny ({points} {points|point|points}). The price is yours to set."
event.casting: {fr: "{fighter} poursuit son incantation.", en: "{fighter} goes on chanting."}
event.spell: {fr: "{fighter} lance son sortilège.", en: "{fighter} casts a spell."}
event.spell_broken:
  fr: "{fighter} perd le fil de son incantation sous le coup."
  en: "The wound breaks the spell that {fighter} was casting."
event.spell_strikes: {fr: "Un sortilège frappe {target}", en: "A spell strikes {target}"}
event.test_passed: {fr: "{fighter} réussit son test ({score}).", en: "{fighter} passes a test ({score})."}
event.test_failed: {fr: "{fighter} rate son test ({score}).", en: "{fighter} fails a test ({score})."}
line.missed: {fr: "Le coup manque sa cible.", en: "It misses."}
line.parried: {fr: "{fighter} pare ou esquive.", en: "{fighter} parries or dodges."}
line.hit: {fr: "Le coup atteint {fighter}.", en: "{fighter} is hit."}
line.already_down: {fr: "{fighter} ne combat déjà plus.", en: "{fighter} is no longer in the fight."}
line.disarmed: {fr: "{fighter} lâche son arme.", en: "{fighter} is disarmed."}
line.endures: {fr: "{fighter} tient bon.", en: "{fighter} holds on."}
line.fails: {fr: "Ses forces l’abandonnent.", en: "Endurance fails."}
line.mortal: {fr: "Un double : c’est un coup mortel.", en: "A double: the blow is mortal."}
line.persists: {fr: "La créature s’acharne, mais perd un point de Malignité.", en: "The creature comes on, but loses a point of Malignity."}
line.unshaken: {fr: "La créature garde toute sa Malignité.", en: "The creature keeps all its Malignity."}
line.gives_way: {fr: "Sa Malignité cède.", en: "Its Malignity gives way."}
line.no_effect: {fr: "Rien ne se produit.", en: "Nothing happens."}

# A crew's name may be singular or plural, so none is the subject of a verb.
event.clash: {fr: "Mêlée : {one} contre {other}", en: "The fray: {one} against {other}"}
event.colours: {fr: "{crew} : on amène le pavillon.", en: "{crew}: the colours are struck."}
event.beaten: {fr: "{crew} : toute résistance cesse.", en: "{crew}: all resistance ends."}
event.volley_called: {fr: "On souffle sur les mèches : une salve se prépare.", en: "Matches glow: a volley is coming."}
event.volley: {fr: "Une salve balaie les ponts.", en: "A volley sweeps the decks."}
event.volley.recap: {fr: "Une salve balaie les ponts.", en: "A volley sweeps the decks."}
event.colours.recap: {fr: "{who} {count|amène|amènent} le pavillon.", en: "{who} {count|strikes|strike} the colours."}
event.beaten.recap: {fr: "{who} {count|cesse|cessent} toute résistance.", en: "{who} {count|resists|resist} no more."}
event.inspires.recap:
  fr: "{who} {count|se jette|se jettent} au plus fort du combat, et {count|galvanise son|galvanisent leur} camp."
  en: "{who} {count|plunges|plunge} into the thick of it, and {count|puts|put} heart into the crew."
event.charger.recap: {fr: "{who} {count|charge|chargent} {target}.", en: "{who} {count|charges|charge} {target}."}
event.destin.recap:
  fr: "{who} {count|force son|forcent leur} Destin, et {count|reste|restent} debout."
  en: "{who} {count|forces|force} Destiny, and {count|fights|fight} on."
event.feu: {fr: "{fighter} essuie le feu", en: "{fighter} comes under fire"}
event.bataille: {fr: "{fighter} affronte la mêlée", en: "{fighter} faces the fray"}
event.heroisme: {fr: "{fighter} se jette au plus fort du combat", en: "{fighter} plunges into the thick of it"}
event.inspires: {fr: "{fighter} galvanise son camp.", en: "{fighter} puts heart into the crew."}
line.undecided: {fr: "L’assaut reste indécis.", en: "Nothing is decided."}
line.carries: {fr: "{crew} : assaut remporté.", en: "The assault goes to {crew}."}
line.gives_ground: {fr: "{crew} : la Combativité tombe à {left}.", en: "{crew}: Fighting spirit falls to {left}."}
line.unscathed: {fr: "{fighter} s’en tire sans une égratignure.", en: "{fighter} comes through unscathed."}
board.tide: {fr: "{side} : {tide}", en: "{side}: {tide}"}
board.volley: {fr: "Une salve ouvrira l’assaut", en: "A volley will open the assault"}

badge.heroism: {fr: "{bonus} (héroïsme)", en: "{bonus} (heroism)"}
badge.reloading: {fr: "Recharge ({done}/{needed})", en: "Reloading ({done}/{needed})"}
badge.casting: {fr: "Incantation en cours", en: "Casting"}

condition.surpris: {fr: "Sous le coup de la surprise", en: "Surprised"}
condition.surpris.hint:
  fr: "Pendant un assaut, on ne peut que se défendre, avec un malus."
  en: "For one assault, nothing but defence, at a penalty."
condition.furie: {fr: "En furie", en: "In a fury"}
condition.furie.hint:
  fr: "Attaque chaque adversaire et ignore la surprise. Un test d’Endurance suit le combat."
  en: "Attacks every opponent, and is never surprised. An Endurance test follows the fight."
condition.desarme: {fr: "Arme à terre", en: "Disarmed"}
condition.desarme.hint:
  fr: "Un malus en Attaque, tant que l’arme n’est pas ramassée."
  en: "A penalty to Attack, until the weapon is picked up."
condition.destin_force: {fr: "Destin forcé", en: "Destiny forced"}
condition.destin_force.hint: {fr: "Il reste un prix à payer, que fixe le MJ.", en: "A price remains to be paid, which the GM sets."}
condition.inconscient: {fr: "Sans connaissance", en: "Unconscious"}
condition.inconscient.hint: {fr: "La furie a consumé ses dernières forces.", en: "The fury has burnt the last strength."}
condition.coup_mortel: {fr: "Coup mortel", en: "Mortal blow"}
condition.coup_mortel.hint: {fr: "Hors de combat, et à l’article de la mort.", en: "Out of the fight, and dying."}

# A round, as it is told. `KEY.2` and so on are variants of `KEY`, which itself agrees with nobody.
tale.sentence: {fr: "{deed}{result}.", en: "{deed}{result}."}
tale.attaque: {fr: "{attacker} attaque {target}", en: "{attacker} attacks {target}"}
tale.attaque.2: {fr: "{attacker} se jette sur {target}", en: "{attacker} flies at {target}"}
tale.attaque.3: {fr: "{attacker} s’en prend à {target}", en: "{attacker} swings at {target}"}
tale.attaque.4: {fr: "{attacker} fond sur {target}", en: "{attacker} bears down on {target}"}
tale.charger: {fr: "{attacker} charge {target}", en: "{attacker} charges {target}"}
tale.a_revers: {fr: "{attacker} surgit dans le dos de {target}", en: "{attacker} comes up behind {target}"}
tale.desarmer: {fr: "{attacker} cherche à désarmer {target}", en: "{attacker} tries to disarm {target}"}
tale.tir: {fr: "{attacker} fait feu sur {target}", en: "{attacker} fires at {target}"}
tale.tir.2:
  fr: "{attacker} décharge son pistolet sur {target}"
  en: "{attacker} empties a pistol at {target}"
tale.second_shot:
  fr: "{attacker} décharge son second pistolet sur {target}"
  en: "{attacker} fires a second pistol at {target}"
tale.falling:
  fr: "En tombant, {attacker} s’en prend encore à {target}"
  en: "Even in falling, {attacker} strikes at {target}"
tale.result.missed: {fr: ", mais manque son coup", en: ", but misses"}
tale.result.missed.2: {fr: ", mais le coup se perd", en: ", but the blow goes wide"}
tale.result.missed.3: {fr: ", sans l’atteindre", en: ", and hits nothing"}
tale.result.missed.4: {fr: ", mais ne touche que le vide", en: ", but finds only air"}
tale.result.missed.5: {fr: ", en pure perte", en: ", to no avail"}
tale.result.parried: {fr: ", qui se dérobe à temps", en: ", who gets clear in time"}
tale.result.parried.2: {fr: ", qui évite le coup", en: ", who turns the blow aside"}
tale.result.already_down: {fr: ", qui ne combat déjà plus", en: ", who is already out of the fight"}
tale.result.disarmed: {fr: ", qui lâche son arme", en: ", who loses hold of the weapon"}
tale.result.endures: {fr: ", qui encaisse une blessure et tient bon", en: ", who takes a wound and holds on"}
tale.result.endures.2:
  fr: " : {target|blessée, elle|blessé, il} serre les dents"
  en: ", who is wounded but fights on"
tale.result.fails: {fr: ", qui reçoit une blessure de trop", en: ", who takes one wound too many"}
tale.result.fails.2: {fr: ", dont les forces cèdent sous le coup", en: ", whose strength fails under the blow"}
tale.result.mortal: {fr: " : le coup est mortel", en: ": the blow is mortal"}
tale.result.persists: {fr: ", qui faiblit mais s’acharne", en: ", who weakens but comes on"}
tale.result.unshaken: {fr: ", qui encaisse sans faiblir", en: ", who takes it unshaken"}
tale.result.gives_way: {fr: ", dont la Malignité cède", en: ", whose Malignity gives way"}
tale.feu: {fr: "{fighter} essuie le feu", en: "{fighter} comes under fire"}
tale.bataille: {fr: "{fighter} affronte la mêlée", en: "{fighter} faces the fray"}
tale.bataille.2: {fr: "{fighter} ferraille au milieu du pont", en: "{fighter} fights in the press on deck"}
tale.heroisme: {fr: "{fighter} se jette au plus fort du combat", en: "{fighter} plunges into the thick of it"}
tale.peril.unscathed: {fr: ", et s’en tire sans une égratignure", en: ", and comes through without a scratch"}
tale.peril.unscathed.2: {fr: ", et passe entre les coups", en: ", and comes to no harm"}
tale.peril.endures: {fr: ", y reçoit une blessure, et tient bon", en: ", takes a wound, and holds on"}
tale.peril.fails: {fr: ", et y reçoit une blessure de trop", en: ", and takes one wound too many"}
tale.undecided:
  fr: "Entre {one} et {other}, la mêlée reste indécise."
  en: "Between {one} and {other}, nothing is decided."
tale.carries:
  fr: "L’assaut tourne à l’avantage de {winner}, aux dépens de {loser}."
  en: "The assault goes to {winner}, at the cost of {loser}."
remark.passed: {fr: "Réussi", en: "Passed"}
remark.failed: {fr: "Raté", en: "Failed"}
remark.hit: {fr: "Le coup porte", en: "It hits"}
remark.missed: {fr: "Le coup manque", en: "It misses"}
reading.blessures: {fr: "{count}\u00a0(End.\u00a0{left})", en: "{count}\u00a0(End.\u00a0{left})"}
event.destin.veiled:
  fr: "{fighter} force son Destin et reste debout."
  en: "{fighter} forces Destiny and stays standing."
line.gives_ground.veiled: {fr: "{crew} : la Combativité faiblit.", en: "{crew}: Fighting spirit falls."}
line.simultaneous:
  fr: "Les coups d’un assaut sont simultanés : celui de {fighter} était déjà parti."
  en: "An assault’s blows are simultaneous: {fighter} had already struck."

# How a blow was struck, in a recap.
action.attaque.recap: {fr: "d’un coup franc", en: "with a plain blow"}
action.tir.recap: {fr: "d’un coup de pistolet", en: "with a pistol shot"}
action.deux_pistolets.recap: {fr: "d’une décharge de ses deux pistolets", en: "with both pistols"}
action.a_revers.recap: {fr: "d’une attaque à revers", en: "from behind"}
