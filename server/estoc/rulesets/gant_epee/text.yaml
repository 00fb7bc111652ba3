name: {fr: "1626, le Gant & l’Épée", en: "1626, le Gant & l’Épée"}
house_default:
  fr: "Valeur maison : le livre peut en donner une autre."
  en: "A house default: the book may differ."

stat.agilite: {fr: "Agilité", en: "Agility"}
stat.perception: {fr: "Perception", en: "Perception"}
stat.endurance: {fr: "Endurance", en: "Endurance"}
stat.bravoure: {fr: "Bravoure", en: "Bravery"}
stat.bagarre: {fr: "Bagarre", en: "Brawling"}
stat.escrime: {fr: "Escrime", en: "Fencing"}
stat.armes_d_hast: {fr: "Armes d’hast", en: "Polearms"}
stat.armes_de_tir: {fr: "Armes de tir", en: "Shooting"}
stat.pv: {fr: "PV", en: "HP"}
stat.pv.hint:
  fr: "Par défaut {base} + {each} × Endurance (valeur maison)."
  en: "By default {base} + {each} × Endurance (a house default)."
stat.armes: {fr: "Armes", en: "Weapons"}
stat.armes.hint: {fr: "La première arme de mêlée est en main.", en: "The first melee weapon is in hand."}
stat.bouclier: {fr: "Bouclier", en: "Shield"}
stat.dons: {fr: "Dons", en: "Gifts"}
stat.bottes: {fr: "Bottes secrètes", en: "Secret thrusts"}
don.ambidextrie: {fr: "Ambidextrie", en: "Ambidextrous"}
don.combat_rapproche: {fr: "Combat rapproché", en: "Close fighter"}
group.attributes: {fr: "Attributs", en: "Attributes"}
group.talents: {fr: "Talents", en: "Talents"}
group.gear: {fr: "Armes et dons", en: "Weapons and gifts"}

option.a_mort: {fr: "Combat à mort", en: "Fight to the death"}
option.a_mort.hint:
  fr: "Un choc qui ferait se rendre fait fuir."
  en: "A shock that would mean surrender means flight."
option.place_pour_rompre: {fr: "Place pour rompre", en: "Room to break off"}
option.de_de_test: {fr: "Dé de test", en: "Test die"}

arme.mains_nues: {fr: "Mains nues", en: "Bare hands"}
arme.fourchette: {fr: "Fourchette", en: "Fork"}
arme.couteau: {fr: "Couteau", en: "Knife"}
arme.poignard: {fr: "Poignard", en: "Dagger"}
arme.main_gauche: {fr: "Main-gauche", en: "Main-gauche"}
arme.rapiere: {fr: "Rapière", en: "Rapier"}
arme.sabre: {fr: "Sabre", en: "Sabre"}
arme.epee: {fr: "Épée", en: "Sword"}
arme.masse: {fr: "Masse", en: "Mace"}
arme.gourdin: {fr: "Gourdin", en: "Cudgel"}
arme.baton: {fr: "Bâton", en: "Stick"}
arme.pique: {fr: "Pique", en: "Pike"}
arme.hallebarde: {fr: "Hallebarde", en: "Halberd"}
arme.corseque: {fr: "Corsèque", en: "Corseque"}
arme.epieu: {fr: "Épieu", en: "Boar spear"}
arme.fourche: {fr: "Fourche", en: "Pitchfork"}
arme.baton_long: {fr: "Bâton long", en: "Quarterstaff"}
arme.pistolet: {fr: "Pistolet", en: "Pistol"}
arme.mousquet: {fr: "Mousquet", en: "Musket"}
arme.arbalete: {fr: "Arbalète", en: "Crossbow"}
arme.arc: {fr: "Arc", en: "Bow"}

group.attack: {fr: "Attaquer", en: "Attack"}
group.disarming: {fr: "Désarmer", en: "Disarm"}
group.defence: {fr: "Se garder", en: "Defend"}
group.bottes: {fr: "Bottes secrètes", en: "Secret thrusts"}
group.shooting: {fr: "Tirer", en: "Shoot"}
group.other: {fr: "Autre", en: "Other"}
action.attaque: {fr: "Attaque", en: "Attack"}
action.deux_armes: {fr: "Deux armes", en: "Two weapons"}
action.se_fendre: {fr: "Se fendre", en: "Lunge"}
action.feinte: {fr: "Feinte", en: "Feint"}
action.in_quartata: {fr: "In quartata", en: "In quartata"}
action.passata_soto: {fr: "Passata soto", en: "Passata soto"}
action.desarmement: {fr: "Désarmement", en: "Disarm"}
action.enveloppement: {fr: "Enveloppement", en: "Envelopment"}
action.opposition: {fr: "Opposition", en: "Opposition"}
action.liement: {fr: "Liement", en: "Bind"}
action.tenir: {fr: "Tenir", en: "Hold"}
action.esquive: {fr: "Esquive", en: "Dodge"}
action.rompre: {fr: "Rompre", en: "Break off"}
action.s_enfuir: {fr: "S’enfuir", en: "Flee"}
action.ramasser: {fr: "Ramasser son arme", en: "Pick up weapon"}
action.botte_du_heron: {fr: "Botte du héron (maison)", en: "The heron’s thrust (house rule)"}
action.tir: {fr: "Tir", en: "Shoot"}
action.tir.hint:
  fr: "Avant la mêlée, contre un seuil fixé par le MJ"
  en: "Before the melee, against the GM’s threshold"
action.pistolero: {fr: "Pistolero", en: "Two pistols"}
action.pistolero.hint:
  fr: "Deux pistolets à la fois, chacun avec un malus"
  en: "Two pistols at once, each at a penalty"
action.changer_d_arme: {fr: "Changer d’arme", en: "Change weapon"}
action.changer_d_arme.hint: {fr: "Règle maison. Au contact, attaque simple à {value}", en: "A house rule. In a melee, a plain attack at {value}"}
action.recharger: {fr: "Recharger", en: "Reload"}
action.recharger.hint: {fr: "Plusieurs tours, loin de toute mêlée", en: "Several rounds, clear of any melee"}
action.attendre: {fr: "Attendre", en: "Wait"}
action.attendre.hint:
  fr: "N’engager personne, et répondre à qui attaque"
  en: "Engage nobody, and meet whoever attacks"
action.se_rendre: {fr: "Se rendre", en: "Surrender"}
action.se_rendre.hint: {fr: "Prend effet avant tout jet", en: "Takes effect before any roll"}

hint: {fr: "{parts}", en: "{parts}"}
hint.described: {fr: "{description} ({parts})", en: "{description} ({parts})"}
hint.two_weapons: {fr: "deux jets avec un malus", en: "two rolls at a penalty"}
hint.modifiers: {fr: "{modifiers} au jet", en: "{modifiers} to the roll"}
hint.rounds: {fr: "en {rounds} tours", en: "over {rounds} rounds"}
hint.weapon: {fr: "dégâts de l’arme", en: "weapon damage"}
hint.half: {fr: "demi-dégâts", en: "half damage"}
hint.double: {fr: "dégâts doublés", en: "double damage"}
hint.fixed: {fr: "{damage} {damage|dégât|dégâts}", en: "{damage} damage"}
hint.none: {fr: "sans dégâts", en: "no damage"}
hint.on_win: {fr: "+{dice}", en: "+{dice}"}
hint.bonus: {fr: "{value} au tour suivant si réussi", en: "{value} next round on a win"}
hint.next_round: {fr: "puis {value} au tour suivant", en: "then {value} next round"}
hint.disarm: {fr: "désarme", en: "disarms"}
hint.stun: {fr: "sonne", en: "stuns"}
hint.inflicts: {fr: "inflige : {condition}", en: "inflicts: {condition}"}
hint.free_exit:
  fr: "permet ensuite de rompre ou de fuir sans jet"
  en: "then break off or flee with no roll"
hint.break_off: {fr: "remet à distance", en: "opens the distance"}
hint.pick_up: {fr: "reprend l’arme tombée", en: "recovers the dropped weapon"}
hint.flee: {fr: "quitte le combat", en: "leaves the fight"}
hint.damage_less: {fr: "{value} dégâts de moins si raté", en: "{value} less damage on a loss"}
hint.damage_more: {fr: "{dice} dégâts de plus si raté", en: "{dice} more damage on a loss"}
hint.stunned_opponent: {fr: "contre un adversaire sonné", en: "against a stunned opponent"}
hint.disarmed_opponent: {fr: "contre un adversaire désarmé", en: "against a disarmed opponent"}
hint.hindered_opponent: {fr: "contre un adversaire gêné", en: "against a hindered opponent"}
hint.wounded: {fr: "après une blessure", en: "once wounded"}
hint.advantage: {fr: "après avoir gagné un bonus", en: "after earning a bonus"}
hint.once_a_fight: {fr: "une fois par combat", en: "once a fight"}
note.step: {fr: "Temps {step} sur {steps}", en: "Step {step} of {steps}"}
move.step: {fr: "{action}, temps {step}/{steps}", en: "{action}, step {step}/{steps}"}

field.arme: {fr: "Arme", en: "Weapon"}
field.sr: {fr: "Seuil de réussite", en: "Threshold"}
field.distance: {fr: "Distance en pas", en: "Distance in paces"}
field.ordre: {fr: "Rang dans la fusillade", en: "Rank in the volley"}
field.attribut: {fr: "Attribut", en: "Attribute"}
field.talent: {fr: "Talent", en: "Talent"}
field.bouclier.hint:
  fr: "Un bonus au jet, mais aucun au tour suivant."
  en: "A bonus to the roll, but none next round."

barred.nobody: {fr: "Aucun adversaire en vue.", en: "No opponent is in sight."}
barred.sonne:
  fr: "Sous le choc, on ne peut que tenir, rompre, esquiver ou s’enfuir."
  en: "The stunned can only hold, break off, dodge or flee."
barred.two_weapons: {fr: "Il faut deux armes de mêlée.", en: "It takes two melee weapons."}
barred.long_weapon: {fr: "Une arme d’hast prend les deux mains.", en: "A polearm takes both hands."}
barred.nothing_dropped: {fr: "Aucune arme n’est à terre.", en: "No weapon is on the ground."}
barred.room: {fr: "La place manque pour reculer.", en: "There is no room to step back."}
barred.fencing:
  fr: "Il faut deux armes d’escrime, l’une contre l’autre."
  en: "It takes a fencing weapon against another."
barred.distance:
  fr: "L’arme adverse est plus longue : il faut d’abord s’approcher."
  en: "The other weapon is longer: close in first."
barred.not_close: {fr: "Seulement en combat rapproché.", en: "Only at close quarters."}
barred.bare_hands: {fr: "On ne désarme pas des mains nues.", en: "Bare hands cannot be disarmed."}
barred.spent: {fr: "Cela ne sert qu’une fois par combat.", en: "It serves only once a fight."}
barred.stunned_opponent: {fr: "Il faut un adversaire sonné.", en: "It takes a stunned opponent."}
barred.disarmed_opponent: {fr: "Il faut un adversaire désarmé.", en: "It takes a disarmed opponent."}
barred.hindered_opponent:
  fr: "Il faut un adversaire gêné par un état maison."
  en: "It takes an opponent hindered by a made-up condition."
barred.wounded: {fr: "Seulement après une blessure.", en: "Only once wounded."}
barred.advantage:
  fr: "Il faut un bonus gagné au tour précédent."
  en: "It takes a bonus earned last round."
barred.no_ranged: {fr: "Il faut une arme de tir.", en: "It takes a ranged weapon."}
barred.engaged: {fr: "Pas au contact d’un adversaire.", en: "Not while engaged."}
barred.empty: {fr: "Aucune arme n’est chargée.", en: "No weapon is loaded."}
barred.pistols: {fr: "Il faut deux pistolets chargés.", en: "It takes two loaded pistols."}
barred.loaded: {fr: "Tout est déjà chargé.", en: "Everything is loaded."}

ask.declaration: {fr: "Choisissez votre manœuvre, en secret.", en: "Choose your manoeuvre, in secret."}
roll.degats: {fr: "Dégâts", en: "Damage"}
roll.choc: {fr: "Choc", en: "Shock"}
roll.test: {fr: "Test", en: "Test"}
roll.failed: {fr: "{action} : échec", en: "{action}: failed"}
term.after: {fr: "{action} au tour précédent", en: "{action} last round"}
term.reach: {fr: "Allonge", en: "Reach"}
term.close: {fr: "Arme courte de près", en: "Shorter weapon, up close"}
term.outnumbered: {fr: "Infériorité numérique", en: "Outnumbered"}
term.excess: {fr: "Au-delà de la pugnacité", en: "Beyond pugnacity"}

event.exchange:
  fr: "{one} ({action}) contre {other} ({against})"
  en: "{one} ({action}) against {other} ({against})"
event.shot: {fr: "{shooter} tire sur {target} ({weapons})", en: "{shooter} shoots at {target} ({weapons})"}
event.reloading: {fr: "{fighter} recharge ({done}/{needed}).", en: "{fighter} reloads ({done}/{needed})."}
event.changes: {fr: "{fighter} change d’arme ({weapon}).", en: "{fighter} changes weapon ({weapon})."}
event.reloaded: {fr: "{fighter} a fini de recharger ({weapon}).", en: "{fighter} has reloaded ({weapon})."}
event.shock: {fr: "{fighter} accuse le coup : {condition}", en: "{fighter} reels: {condition}"}
event.test_passed: {fr: "{fighter} réussit son test ({scores}).", en: "{fighter} passes a test ({scores})."}
event.test_failed: {fr: "{fighter} rate son test ({scores}).", en: "{fighter} fails a test ({scores})."}
line.wins: {fr: "{fighter} l’emporte.", en: "{fighter} wins the exchange."}
line.coup_fourre: {fr: "Coup fourré !", en: "A double hit!"}
line.free:
  fr: "{fighters} {fighters|se dégage|se dégagent} sans jet."
  en: "{fighters} {fighters|gets|get} away with no roll."
line.damage:
  fr: "{fighter} subit {damage} {damage|point|points} de dégâts."
  en: "{fighter} takes {damage} damage."
line.halved: {fr: "Les dégâts sont divisés par deux.", en: "The damage is halved."}
line.doubled: {fr: "Les dégâts sont doublés.", en: "The damage is doubled."}
line.stunned: {fr: "{fighter} en reste {fighter|sonnée|sonné}.", en: "{fighter} is left stunned."}
line.dodged: {fr: "{action} : {less} points de moins.", en: "{action}: {less} less."}
line.cover: {fr: "La cible est à couvert : seuil +{value}.", en: "The target is in cover: threshold +{value}."}
line.miss: {fr: "Le coup manque sa cible.", en: "The shot misses."}
line.long_feu:
  fr: "Long feu ! L’arme reste prête pour le tour suivant."
  en: "Hang fire! The weapon is ready for next round."
line.closes:
  fr: "{fighter} passe sous la garde et se rapproche."
  en: "{fighter} gets inside the guard and closes in."
line.bind_holds: {fr: "{fighter} poursuit sa manœuvre.", en: "{fighter} keeps the manoeuvre going."}
line.bind_lapses:
  fr: "{fighter} perd le fil de sa manœuvre."
  en: "{fighter} loses the thread of the manoeuvre."
line.next_round: {fr: "{fighter} aura {value} au tour suivant.", en: "{fighter} has {value} next round."}
line.shock.veiled: {fr: "{damage} points de dégâts d’un coup : c’est un choc.", en: "{damage} damage in one blow: a shock."}
line.disarmed: {fr: "{fighter} lâche son arme ({weapon}).", en: "{fighter} is disarmed ({weapon})."}
line.free_exit:
  fr: "{fighter} pourra rompre ou fuir sans jet."
  en: "{fighter} may break off or flee with no roll."
line.breaks_off:
  fr: "{fighter} rompt et reprend ses distances."
  en: "{fighter} breaks off and opens the distance."
line.picks_up: {fr: "{fighter} ramasse son arme ({weapon}).", en: "{fighter} picks up a weapon ({weapon})."}
line.shock:
  fr: "{damage} points de dégâts d’un coup, pour une pugnacité de {pugnacite}."
  en: "{damage} damage in one blow, against a pugnacity of {pugnacite}."

badge.unloaded: {fr: "{weapon} à recharger", en: "{weapon}, unloaded"}
badge.dropped: {fr: "{weapon} à terre", en: "{weapon}, on the ground"}
badge.bonus: {fr: "{value} ({action})", en: "{value} ({action})"}
badge.bind:
  fr: "{action} : {won} {won|temps gagné|temps gagnés}"
  en: "{action}: {won} {won|step|steps} won"
badge.free_exit: {fr: "Peut se dégager", en: "Free to leave"}

condition.prudence: {fr: "Prudence", en: "Caution"}
condition.prudence.hint: {fr: "Un bonus aux jets du tour suivant.", en: "A bonus to next round’s rolls."}
condition.forces_decuplees: {fr: "Forces décuplées", en: "Fury"}
condition.forces_decuplees.hint:
  fr: "Au tour suivant, plus de dégâts mais un malus aux jets."
  en: "Next round, more damage but a penalty to rolls."
condition.sonne: {fr: "{fighter|Sonnée|Sonné}", en: "Stunned"}
condition.sonne.hint:
  fr: "Au tour suivant, seulement se défendre ou fuir, avec un malus."
  en: "Next round, only defence or flight, at a penalty."
condition.fuite: {fr: "Fuite", en: "Flight"}
condition.fuite.hint: {fr: "La peur l’emporte.", en: "Fear takes over."}
condition.reddition: {fr: "Reddition", en: "Surrender"}
condition.reddition.hint:
  fr: "Il faut se rendre, ou fuir si le combat est à mort."
  en: "Surrender, or flight in a fight to the death."
condition.douleur_insoutenable: {fr: "Douleur insoutenable", en: "Unbearable pain"}
condition.douleur_insoutenable.hint:
  fr: "Un malus à tous les tests, jusqu’aux soins."
  en: "A penalty to every test, until treated."
condition.evanouissement: {fr: "Évanouissement", en: "Unconscious"}
condition.evanouissement.hint: {fr: "Perte de connaissance.", en: "Out cold."}
condition.estropie: {fr: "{fighter|Estropiée|Estropié}", en: "Maimed"}
condition.estropie.hint:
  fr: "Hors de combat, avec des séquelles à vie."
  en: "Out of the fight, and marked for life."

# A round, as it is told. `KEY.2` and so on are variants of `KEY`, which itself agrees with nobody.
tale.wounds: {fr: "{deed} (−{damage}\u00a0PV).", en: "{deed} (−{damage}\u00a0HP)."}
tale.harmless: {fr: "{deed}.", en: "{deed}."}
tale.wins.attaque:
  fr: "{winner} trouve l’ouverture et touche {loser}"
  en: "{winner} finds an opening and hits {loser}"
tale.wins.attaque.2: {fr: "{winner} prend {loser} de vitesse", en: "{winner} is too quick for {loser}"}
tale.wins.attaque.3:
  fr: "{loser} pare trop tard, et {winner} {loser|la|le} touche"
  en: "{loser} parries too late, and {winner} strikes home"
tale.wins.attaque.4:
  fr: "{winner} déjoue la parade de {loser}"
  en: "{winner} slips past the parry of {loser}"
tale.wins.attaque.5:
  fr: "{winner} presse {loser}, et le coup porte"
  en: "{winner} presses {loser}, and the blow lands"
tale.wins.deux_armes:
  fr: "{winner} assaille {loser} de ses deux armes"
  en: "{winner} assails {loser} with both weapons"
tale.wins.deux_armes.2:
  fr: "{loser} ne peut parer les deux armes de {winner}"
  en: "{winner} has one weapon too many for {loser}"
tale.wins.se_fendre: {fr: "{winner} se fend et touche {loser}", en: "{winner} lunges and hits {loser}"}
tale.wins.se_fendre.2:
  fr: "{winner} se fend à fond sur {loser}"
  en: "{winner} lunges full length at {loser}"
tale.wins.passata_soto:
  fr: "{winner} plonge sous le fer de {loser} et frappe"
  en: "{winner} drops low and strikes up at {loser}"
tale.wins.desarmement: {fr: "{winner} frappe {loser} au poignet", en: "{winner} strikes {loser} on the wrist"}
tale.wins.feinte:
  fr: "{winner} feinte, et {loser} se découvre"
  en: "{winner} feints, and {loser} is left open"
tale.wins.feinte.2:
  fr: "{loser} mord à la feinte de {winner}"
  en: "{winner} feints, and {loser} takes the bait"
tale.wins.in_quartata:
  fr: "{winner} s’efface, et {loser} frappe dans le vide"
  en: "{winner} twists aside, and {loser} strikes thin air"
tale.wins.tenir: {fr: "{winner} tient bon face à {loser}", en: "{winner} holds firm against {loser}"}
tale.wins.tenir.2:
  fr: "{winner} ne cède pas un pouce à {loser}"
  en: "{winner} does not give {loser} an inch"
tale.wins.esquive: {fr: "{winner} esquive le coup de {loser}", en: "{winner} dodges a blow from {loser}"}
tale.wins.esquive.2: {fr: "{winner} se dérobe devant {loser}", en: "{winner} slips away from {loser}"}
tale.wins.rompre:
  fr: "{winner} rompt, et se met hors de portée de {loser}"
  en: "{winner} breaks off, out of reach of {loser}"
tale.wins.s_enfuir: {fr: "{winner} échappe à {loser}", en: "{winner} gets away from {loser}"}
tale.wins.ramasser:
  fr: "{winner} ramasse son arme sous le nez de {loser}"
  en: "{winner} snatches the weapon up, right in front of {loser}"
tale.wins.courir:
  fr: "{winner} pare en pleine course le coup de {loser}"
  en: "{winner} parries {loser} on the run"
tale.fails.se_fendre:
  fr: "{loser} se fend dans le vide, et {winner} en profite"
  en: "{loser} lunges at thin air, and {winner} strikes"
tale.fails.feinte:
  fr: "{loser} feinte, mais {winner} ne s’y trompe pas et frappe"
  en: "{loser} feints, but {winner} is not fooled and strikes"
tale.fails.desarmement:
  fr: "{loser} cherche à désarmer {winner}, et le paie d’une touche"
  en: "{loser} tries to disarm {winner}, and is hit for it"
tale.fails.esquive:
  fr: "{loser} esquive trop tard le coup de {winner}"
  en: "{loser} is too slow to dodge {winner}"
tale.fails.rompre:
  fr: "{loser} veut rompre, mais {winner} suit et frappe"
  en: "{loser} tries to break off, but {winner} follows and strikes"
tale.fails.s_enfuir:
  fr: "{loser} tourne le dos, et {winner} frappe"
  en: "{loser} turns to run, and {winner} strikes"
tale.fails.ramasser:
  fr: "{loser} se baisse vers son arme, mais {winner} frappe"
  en: "{loser} stoops for the weapon, but {winner} strikes"
tale.fails.tenir:
  fr: "{loser} veut tenir, mais {winner} force le passage"
  en: "{loser} tries to hold, but {winner} breaks through"
tale.closes:
  fr: "{winner} passe sous l’arme de {loser} et se rapproche"
  en: "{winner} gets inside the reach of {loser}"
tale.closes.2:
  fr: "{winner} écarte la pointe de {loser} et vient au contact"
  en: "{winner} beats the point aside and closes with {loser}"
tale.holds:
  fr: "{winner} a le dessus sur {loser}, sans faire couler le sang"
  en: "{winner} has the better of {loser}, but draws no blood"
tale.grazes: {fr: "{winner} ne fait qu’effleurer {loser}", en: "{winner} only brushes {loser}"}
tale.bind:
  fr: "{winner} engage le fer de {loser}, et ne le lâche plus"
  en: "{winner} binds blades with {loser}, and keeps the pressure on"
tale.bind_ends:
  fr: "{winner} achève sa prise de fer sur {loser}"
  en: "{winner} completes the bind on {loser}"
tale.botte:
  fr: "{winner} place sa botte contre {loser} : {botte}"
  en: "{winner} catches {loser} with a secret thrust: {botte}"
tale.narrowly: {fr: "{winner} touche {loser} d’extrême justesse", en: "{winner} hits {loser} by a hair"}
tale.even:
  fr: "{one} et {other} se valent : aucun coup ne porte."
  en: "{one} and {other} are evenly matched: no blow lands."
tale.coup_fourre:
  fr: "Coup fourré ! {one} (−{first}\u00a0PV) et {other} (−{second}\u00a0PV) se touchent au même instant."
  en: "A double hit! {one} (−{first}\u00a0HP) and {other} (−{second}\u00a0HP) strike home at once."
tale.free:
  fr: "{fighters} {fighters|se dégage|se dégagent} sans peine."
  en: "{fighters} {fighters|gets|get} clear with ease."
tale.shot.hits:
  fr: "{shooter} ajuste {target} et fait mouche"
  en: "{shooter} takes aim at {target} and hits"
tale.shot.hits.2:
  fr: "{shooter} tire, et le coup atteint {target}"
  en: "{shooter} shoots, and the shot finds {target}"
tale.shot.twice:
  fr: "{shooter} décharge ses deux pistolets sur {target}"
  en: "{shooter} empties both pistols into {target}"
tale.shot.misses:
  fr: "{shooter} tire sur {target}, et manque son coup."
  en: "{shooter} shoots at {target}, and misses."
tale.shot.misses.2:
  fr: "Le tir de {shooter} siffle aux oreilles de {target}."
  en: "A shot from {shooter} whistles past {target}."
tale.shot.long_feu:
  fr: "{shooter} vise {target}, mais l’arme fait long feu."
  en: "{shooter} aims at {target}, but the weapon hangs fire."
tale.shock.prudence:
  fr: "{fighter} accuse le coup, et redouble de prudence."
  en: "{fighter} feels the blow, and grows wary."
tale.shock.forces_decuplees:
  fr: "La douleur décuple les forces de {fighter}."
  en: "The pain drives {fighter} into a fury."
tale.shock.sonne: {fr: "{fighter} chancelle sous le choc.", en: "{fighter} reels, stunned."}
tale.shock.sonne.2:
  fr: "Le coup laisse {fighter} {fighter|sonnée|sonné}."
  en: "The blow leaves {fighter} stunned."
tale.shock.fuite: {fr: "La peur s’empare de {fighter}.", en: "Fear takes hold of {fighter}."}
tale.shock.reddition: {fr: "Le cœur manque à {fighter}.", en: "{fighter} loses heart."}
tale.shock.douleur_insoutenable: {fr: "{fighter} se tord de douleur.", en: "{fighter} doubles up in pain."}
tale.shock.evanouissement: {fr: "{fighter} perd connaissance.", en: "{fighter} faints."}
tale.shock.estropie:
  fr: "{fighter} en gardera des séquelles à vie."
  en: "The blow maims {fighter} for life."
tale.shock.estropie.2:
  fr: "Le coup laisse {fighter} {fighter|estropiée|estropié} à vie."
  en: "The blow leaves {fighter} maimed for life."

# How a blow was struck, in a recap.
action.attaque.recap: {fr: "d’un coup franc", en: "with a plain blow"}
action.tir.recap: {fr: "d’un tir bien ajusté", en: "with a well-aimed shot"}
action.pistolero.recap: {fr: "d’une décharge de ses deux pistolets", en: "with both pistols"}
action.se_fendre.recap: {fr: "en se fendant", en: "with a lunge"}
action.deux_armes.recap: {fr: "de ses deux armes", en: "with two weapons"}
