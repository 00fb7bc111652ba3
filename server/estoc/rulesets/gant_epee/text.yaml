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
action.recharger: {fr: "Recharger", en: "Reload"}
action.recharger.hint: {fr: "Plusieurs tours, loin de toute mêlée", en: "Several rounds, clear of any melee"}
action.attendre: {fr: "Attendre", en: "Wait"}
action.attendre.hint:
  fr: "N’engager personne, et répondre à qui attaque"
  en: "Engage nobody, and meet whoever attacks"
action.se_rendre: {fr: "Se rendre", en: "Surrender"}
action.se_rendre.hint: {fr: "Prend effet avant tout jet", en: "Takes effect before any roll"}

hint: {fr: "{parts}", en: "{parts}"}
hint.two_weapons: {fr: "deux jets avec un malus", en: "two rolls at a penalty"}
hint.modifiers: {fr: "{modifiers} au jet", en: "{modifiers} to the roll"}
hint.rounds: {fr: "en {rounds} tours", en: "over {rounds} rounds"}
hint.weapon: {fr: "dégâts de l’arme", en: "weapon damage"}
hint.half: {fr: "demi-dégâts", en: "half damage"}
hint.fixed: {fr: "{damage} {damage|dégât|dégâts}", en: "{damage} damage"}
hint.none: {fr: "sans dégâts", en: "no damage"}
hint.on_win: {fr: "+{dice}", en: "+{dice}"}
hint.bonus: {fr: "{value} au tour suivant si réussi", en: "{value} next round on a win"}
hint.next_round: {fr: "puis {value} au tour suivant", en: "then {value} next round"}
hint.disarm: {fr: "désarme", en: "disarms"}
hint.free_exit:
  fr: "permet ensuite de rompre ou de fuir sans jet"
  en: "then break off or flee with no roll"
hint.break_off: {fr: "remet à distance", en: "opens the distance"}
hint.pick_up: {fr: "reprend l’arme tombée", en: "recovers the dropped weapon"}
hint.flee: {fr: "quitte le combat", en: "leaves the fight"}
hint.damage_less: {fr: "{value} dégâts de moins si raté", en: "{value} less damage on a loss"}
hint.damage_more: {fr: "{dice} dégâts de plus si raté", en: "{dice} more damage on a loss"}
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
condition.sonne: {fr: "Sonné", en: "Stunned"}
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
condition.estropie: {fr: "Estropié", en: "Maimed"}
condition.estropie.hint:
  fr: "Hors de combat, avec des séquelles à vie."
  en: "Out of the fight, and marked for life."
