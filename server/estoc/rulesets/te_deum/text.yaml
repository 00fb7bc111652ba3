name: {fr: "Te Deum pour un massacre", en: "Te Deum pour un massacre"}

stat.adresse: {fr: "Adresse", en: "Dexterity"}
stat.puissance: {fr: "Puissance", en: "Might"}
stat.complexion: {fr: "Complexion", en: "Constitution"}
stat.escrime: {fr: "Escrime", en: "Fencing"}
stat.bagarre: {fr: "Bagarre", en: "Brawling"}
stat.armes_d_hast: {fr: "Armes d’hast", en: "Polearms"}
stat.esquive: {fr: "Esquive", en: "Dodging"}
stat.lancer: {fr: "Lancer", en: "Throwing"}
stat.archerie: {fr: "Archerie", en: "Archery"}
stat.arquebusade: {fr: "Arquebusade", en: "Firearms"}
stat.pv: {fr: "PV", en: "HP"}
stat.pv.hint:
  fr: "Par défaut {base} + les faces du dé de Complexion (valeur maison)."
  en: "By default {base} + the faces of the Constitution die (a house default)."
stat.armes: {fr: "Armes", en: "Weapons"}
stat.armes.hint: {fr: "La première arme de mêlée est en main.", en: "The first melee weapon is in hand."}
level: {fr: "{die}", en: "{die}"}
group.characteristics: {fr: "Caractéristiques", en: "Characteristics"}
group.skills: {fr: "Compétences", en: "Skills"}

option.des_ouverts: {fr: "Dés ouverts", en: "Open dice"}
option.des_ouverts.hint:
  fr: "La face la plus haute ajoute un dé ; un 1 en retranche un."
  en: "The top face adds a die; a 1 subtracts one."
option.espace_etroit: {fr: "Espace étroit", en: "Narrow place"}
option.espace_etroit.hint:
  fr: "Les armes longues et les piques ne peuvent pas attaquer."
  en: "Long weapons and pikes cannot attack."
option.pas_en_metres: {fr: "Longueur d’un pas, en mètres", en: "Length of a pace, in metres"}
option.pas_en_metres.hint:
  fr: "Pour mesurer entre deux pions (valeur maison)."
  en: "For measuring between tokens (a house default)."

seuil.facile: {fr: "facile", en: "easy"}
seuil.par_defaut: {fr: "par défaut", en: "standard"}
seuil.difficile: {fr: "difficile", en: "hard"}
seuil.perilleux: {fr: "périlleux", en: "perilous"}
seuil.desespere: {fr: "désespéré", en: "desperate"}
band.point_blank: {fr: "À brûle-pourpoint", en: "Point-blank"}
band.short: {fr: "Portée courte ({paces} pas)", en: "Short range ({paces} {paces|pace|paces})"}
band.medium: {fr: "Portée moyenne ({paces} pas)", en: "Medium range ({paces} {paces|pace|paces})"}
band.long: {fr: "Portée longue ({paces} pas)", en: "Long range ({paces} {paces|pace|paces})"}
band.extreme: {fr: "Portée extrême ({paces} pas)", en: "Extreme range ({paces} {paces|pace|paces})"}
cause.couvert: {fr: "cible à couvert", en: "target in cover"}
cause.aimed: {fr: "après avoir visé", en: "aimed"}
cause.petite: {fr: "cible petite", en: "small target"}
cause.mouvante: {fr: "cible mouvante", en: "moving target"}

arme.poing: {fr: "Poings", en: "Fists"}
arme.pied: {fr: "Pieds", en: "Feet"}
arme.arme_improvisee: {fr: "Arme improvisée", en: "Improvised weapon"}
arme.poignard: {fr: "Poignard", en: "Poniard"}
arme.dague: {fr: "Dague", en: "Dagger"}
arme.main_gauche: {fr: "Main-gauche", en: "Main-gauche"}
arme.gourdin: {fr: "Gourdin", en: "Cudgel"}
arme.maillet: {fr: "Maillet", en: "Mallet"}
arme.hache: {fr: "Hache", en: "Axe"}
arme.marteau_d_armes: {fr: "Marteau d’armes", en: "War hammer"}
arme.fauchon: {fr: "Fauchon", en: "Falchion"}
arme.lansquenette: {fr: "Lansquenette", en: "Katzbalger"}
arme.forte_epee: {fr: "Forte-épée", en: "Broadsword"}
arme.rapiere: {fr: "Rapière", en: "Rapier"}
arme.epee_d_estoc: {fr: "Épée d’estoc", en: "Tuck"}
arme.espadon: {fr: "Espadon", en: "Two-handed sword"}
arme.hallebarde: {fr: "Hallebarde", en: "Halberd"}
arme.lance_d_arcon: {fr: "Lance d’arçon", en: "Lance"}
arme.lancegaye: {fr: "Lancegaye", en: "Lancegay"}
arme.pertuisane: {fr: "Pertuisane", en: "Partisan"}
arme.pique: {fr: "Pique", en: "Pike"}
arme.pierre: {fr: "Pierre", en: "Stone"}
arme.fronde: {fr: "Fronde", en: "Sling"}
arme.arc_anglais: {fr: "Arc anglais", en: "Longbow"}
arme.arbalete: {fr: "Arbalète", en: "Crossbow"}
arme.pistolet: {fr: "Pistolet", en: "Pistol"}
arme.pistole: {fr: "Pistole", en: "Dag"}
arme.tromblon: {fr: "Tromblon", en: "Blunderbuss"}
arme.arquebuse: {fr: "Arquebuse", en: "Arquebus"}
arme.petrinal: {fr: "Pétrinal", en: "Petronel"}

group.attack: {fr: "Attaquer", en: "Attack"}
group.defence: {fr: "Se garder", en: "Defend"}
group.shooting: {fr: "Tirer", en: "Shoot"}
group.other: {fr: "Autre", en: "Other"}
action.escrime: {fr: "Escrime", en: "Fence"}
action.escrime.hint: {fr: "Attaquer et parer d’un même jet", en: "Attack and parry with one roll"}
action.attaque: {fr: "Attaque", en: "Attack"}
action.attaque.hint: {fr: "Frapper sans se défendre", en: "Strike, with no defence"}
action.approcher: {fr: "Approche", en: "Close in"}
action.approcher.hint: {fr: "Passer une pique à force d’esquives", en: "Dodge your way past a pike"}
action.parade: {fr: "Parade", en: "Parry"}
action.parade.hint:
  fr: "Un jet d’arme contre tous les assaillants"
  en: "One weapon roll against all attackers"
action.esquive: {fr: "Esquive", en: "Dodge"}
action.esquive.hint:
  fr: "Un jet d’Esquive contre tous les assaillants"
  en: "One Dodging roll against all attackers"
action.tir: {fr: "Tir", en: "Shoot"}
action.tir.hint:
  fr: "Tirer ou lancer ; la distance fixe le seuil"
  en: "Shoot or throw; the range sets the threshold"
action.viser: {fr: "Viser", en: "Aim"}
action.viser.hint:
  fr: "Un seuil de moins si l’action suivante est un tir"
  en: "One threshold lower if the next action is a shot"
action.recharger: {fr: "Recharger", en: "Reload"}
action.recharger.hint:
  fr: "Une action pour un arc ou une fronde ; sinon une action par tour, plusieurs tours durant"
  en: "One action for a bow or a sling; otherwise one action a turn, over several turns"
action.changer_d_arme: {fr: "Changer d’arme", en: "Change weapon"}
action.changer_d_arme.hint: {fr: "Prend une action, sans défense", en: "Takes an action, with no defence"}
action.attendre: {fr: "Attendre", en: "Wait"}
action.attendre.hint: {fr: "Ne rien faire, pas même se défendre", en: "Do nothing, not even defend"}
action.fuir: {fr: "Fuir", en: "Flee"}
action.fuir.hint:
  fr: "Quitter le combat après cette action, sans défense"
  en: "Leave after this action, with no defence"
action.se_rendre: {fr: "Se rendre", en: "Surrender"}
action.se_rendre.hint: {fr: "Prend effet avant tout jet", en: "Takes effect before any roll"}
action.degager: {fr: "Dégager un combattant", en: "Disengage a fighter"}
action.degager.hint:
  fr: "Plus de contact : ni brûle-pourpoint, ni pique passée"
  en: "Out of contact: no point-blank, and pikes must be passed again"
note.fists: {fr: "La pique ne sert plus : aux poings", en: "The pike is useless: fists"}
note.levels:
  fr: "Arme plus courte : {levels} {levels|niveau|niveaux} de dé en moins"
  en: "Shorter weapon: {levels} die {levels|level|levels} lower"

field.arme: {fr: "Arme", en: "Weapon"}
field.arme.hint:
  fr: "Par défaut, la première qui permet ce tir."
  en: "By default, the first that can make the shot."
field.distance: {fr: "Distance en pas", en: "Distance in paces"}
field.bout_portant: {fr: "À bout portant", en: "Point-blank"}
field.petite: {fr: "Cible petite", en: "Small target"}
field.mouvante: {fr: "Cible mouvante", en: "Moving target"}
field.caracteristique: {fr: "Caractéristique", en: "Characteristic"}
field.competence: {fr: "Compétence", en: "Skill"}
field.seuil: {fr: "Seuil", en: "Threshold"}

barred.nobody: {fr: "Aucun adversaire en vue.", en: "No opponent is in sight."}
barred.fencing: {fr: "Il faut une arme d’escrime en main.", en: "It takes a fencing weapon in hand."}
barred.narrow:
  fr: "La place manque pour cette arme ({weapon})."
  en: "There is no room for this weapon ({weapon})."
barred.pike:
  fr: "Une pique barre le chemin : il faut d’abord approcher."
  en: "A pike is in the way: close in first."
barred.no_pike: {fr: "Aucune pique ne barre le chemin.", en: "No pike is in the way."}
barred.no_ranged: {fr: "Il faut une arme de tir ou de jet.", en: "It takes a weapon to shoot or throw."}
barred.empty: {fr: "Aucune arme n’est chargée.", en: "No weapon is loaded."}
barred.loaded: {fr: "Il n’y a rien à recharger.", en: "There is nothing to reload."}
barred.point_blank:
  fr: "Cette arme ({weapon}) ne sert pas à brûle-pourpoint."
  en: "This weapon ({weapon}) is of no use at point-blank."
barred.range:
  fr: "Hors de portée : {paces} pas, pour {limit} au plus ({weapon})."
  en: "Out of range: {paces} paces, and the limit is {limit} ({weapon})."
barred.hopeless: {fr: "Ce tir serait plus que désespéré.", en: "This shot would be worse than desperate."}
barred.no_melee: {fr: "Personne n’est au contact.", en: "Nobody is engaged."}

ask.declaration:
  fr: "Action {slot} du tour : choisissez en secret."
  en: "Action {slot} of the turn: choose in secret."
ask.weapon:
  fr: "L’arme choisie ne permet pas ce tir. En prendre une autre ?"
  en: "That weapon cannot make the shot. Use another?"
roll.attaque: {fr: "Attaque", en: "Attack"}
roll.escrime: {fr: "Escrime", en: "Fencing"}
roll.parade: {fr: "Parade", en: "Parry"}
roll.esquive: {fr: "Esquive", en: "Dodge"}
roll.approcher: {fr: "Approche", en: "Closing in"}
roll.tir: {fr: "Tir", en: "Shot"}
roll.degats: {fr: "Dégâts", en: "Damage"}
roll.test: {fr: "Test", en: "Test"}
die.lowered:
  fr: "{stat}, {levels} {levels|niveau|niveaux} de moins pour l’allonge"
  en: "{stat}, {levels} {levels|level|levels} lower for reach"

move.armed: {fr: "{action}, {weapon}", en: "{action}, {weapon}"}
move.undefended: {fr: "sans défense", en: "no defence"}
event.exchange:
  fr: "{one} ({action}) contre {other} ({against})"
  en: "{one} ({action}) against {other} ({against})"
event.shot: {fr: "{shooter} tire sur {target} ({weapon})", en: "{shooter} shoots at {target} ({weapon})"}
event.throw:
  fr: "{shooter} lance son arme sur {target} ({weapon})"
  en: "{shooter} throws at {target} ({weapon})"
event.no_shot: {fr: "{fighter} retient son tir. {reason}", en: "{fighter} holds the shot. {reason}"}
event.aims: {fr: "{fighter} prend le temps de viser.", en: "{fighter} takes aim."}
event.reloading:
  fr: "{fighter} recharge ({weapon}) : tour {done} sur {needed}."
  en: "{fighter} reloads ({weapon}): turn {done} of {needed}."
event.reloaded: {fr: "{fighter} a rechargé ({weapon}).", en: "{fighter} has reloaded ({weapon})."}
event.changes: {fr: "{fighter} change d’arme ({weapon}).", en: "{fighter} changes weapon ({weapon})."}
event.disengaged: {fr: "{fighter} se dégage de la mêlée.", en: "{fighter} gets clear of the melee."}
event.test_passed:
  fr: "{fighter} réussit un test {difficulty} ({scores})."
  en: "{fighter} passes a test ({scores}; {difficulty})."
event.test_failed:
  fr: "{fighter} rate un test {difficulty} ({scores})."
  en: "{fighter} fails a test ({scores}; {difficulty})."
line.threshold: {fr: "{causes} : test {difficulty}.", en: "{causes}: {difficulty} test."}
line.shot_misses: {fr: "Le coup manque sa cible.", en: "It misses."}
line.damage:
  fr: "{fighter} subit {damage} {damage|point|points} de dégâts."
  en: "{fighter} takes {damage} damage."
line.misses: {fr: "{fighter} manque son coup.", en: "{fighter} misses."}
line.parried: {fr: "{fighter} pare.", en: "{fighter} parries."}
line.dodged: {fr: "{fighter} esquive.", en: "{fighter} dodges."}
line.same_roll: {fr: "{fighter} garde le même jet.", en: "{fighter} keeps the same roll."}
line.held_off: {fr: "La pique tient {fighter} à distance.", en: "The pike holds {fighter} off."}
line.advances:
  fr: "{fighter} gagne du terrain ({done}/{needed})."
  en: "{fighter} gains ground ({done}/{needed})."
line.closes: {fr: "{fighter} passe la pointe de la pique.", en: "{fighter} gets past the pike’s point."}

board.slots: {fr: "Actions du tour", en: "The turn’s actions"}
board.slot: {fr: "Action {slot}", en: "Action {slot}"}
badge.actions:
  fr: "{actions} {actions|action|actions} par tour"
  en: "{actions} {actions|action|actions} a turn"
badge.unloaded: {fr: "{weapon} à recharger", en: "{weapon}, unloaded"}
badge.reloading: {fr: "{weapon} : recharge {done}/{needed}", en: "{weapon}: reloading {done}/{needed}"}
badge.approach: {fr: "Marche sur {target}", en: "Closing on {target}"}
badge.pressed: {fr: "Pique inutilisable", en: "Pike useless"}
condition.en_joue: {fr: "En joue", en: "Aiming"}

# A round, as it is told. `KEY.2` and so on are variants of `KEY`, which itself agrees with nobody.
tale.damage:
  fr: "{foe} touche {fighter} (−{damage}\u00a0PV)."
  en: "{foe} hits {fighter} (−{damage}\u00a0HP)."
tale.damage.2:
  fr: "Le coup de {foe} atteint {fighter} (−{damage}\u00a0PV)."
  en: "A blow from {foe} finds {fighter} (−{damage}\u00a0HP)."
tale.damage.3:
  fr: "{foe} marche sur {fighter} et {fighter|la|le} blesse (−{damage}\u00a0PV)."
  en: "{foe} steps in and wounds {fighter} (−{damage}\u00a0HP)."
tale.outfought:
  fr: "{fighter} frappe en vain, et {foe} touche (−{damage}\u00a0PV)."
  en: "{fighter} strikes in vain, and {foe} hits home (−{damage}\u00a0HP)."
tale.outfought.2:
  fr: "{foe} prend {fighter} de vitesse (−{damage}\u00a0PV)."
  en: "{foe} is too quick for {fighter} (−{damage}\u00a0HP)."
tale.misses: {fr: "{fighter} frappe, et manque {foe}.", en: "{fighter} strikes at {foe}, and misses."}
tale.misses.2: {fr: "Le coup de {fighter} passe loin de {foe}.", en: "{fighter} swings wide of {foe}."}
tale.parried: {fr: "{foe} attaque {fighter}, qui pare.", en: "{foe} attacks {fighter}, who parries."}
tale.parried.2: {fr: "{fighter} détourne le coup de {foe}.", en: "{fighter} turns aside a blow from {foe}."}
tale.dodged: {fr: "{foe} attaque {fighter}, qui esquive.", en: "{foe} attacks {fighter}, who dodges."}
tale.dodged.2: {fr: "{fighter} se dérobe au coup de {foe}.", en: "{fighter} slips a blow from {foe}."}
tale.both_hit:
  fr: "{one} (−{first}\u00a0PV) et {other} (−{second}\u00a0PV) se touchent au même instant."
  en: "{one} (−{first}\u00a0HP) and {other} (−{second}\u00a0HP) hit each other at once."
tale.both_hit.2:
  fr: "Coup pour coup entre {one} (−{first}\u00a0PV) et {other} (−{second}\u00a0PV)."
  en: "{one} (−{first}\u00a0HP) and {other} (−{second}\u00a0HP) trade blow for blow."
tale.both_fail:
  fr: "{one} et {other} ferraillent sans se toucher."
  en: "{one} and {other} clash, and neither hits."
tale.both_fail.2:
  fr: "Entre {one} et {other}, aucun coup ne porte."
  en: "No blow lands between {one} and {other}."
tale.held_off:
  fr: "La pique de {foe} tient {fighter} à distance."
  en: "{foe} holds {fighter} off with the pike."
tale.impaled:
  fr: "{fighter} s’avance, et rencontre la pique de {foe} (−{damage}\u00a0PV)."
  en: "{fighter} steps in, and {foe} drives the pike home (−{damage}\u00a0HP)."
tale.advances:
  fr: "{fighter} évite la pique de {foe} et gagne du terrain ({done}/{needed})."
  en: "{fighter} avoids the pike and gains ground on {foe} ({done}/{needed})."
tale.closes:
  fr: "{fighter} passe la pique de {foe} et vient au contact."
  en: "{fighter} gets past the pike and closes with {foe}."
tale.shot: {fr: "{shooter} tire sur {target} {range}", en: "{shooter} shoots at {target} {range}"}
tale.shot.2: {fr: "{shooter} ajuste {target} {range}", en: "{shooter} takes a shot at {target} {range}"}
tale.throw: {fr: "{shooter} lance son arme sur {target} {range}", en: "{shooter} throws at {target} {range}"}
tale.band.point_blank: {fr: "à brûle-pourpoint", en: "point-blank"}
tale.band.short: {fr: "à courte portée", en: "at short range"}
tale.band.medium: {fr: "à moyenne portée", en: "at medium range"}
tale.band.long: {fr: "à longue portée", en: "at long range"}
tale.band.extreme: {fr: "à l’extrême portée", en: "at extreme range"}
tale.shot_hits:
  fr: "{deed}, et fait mouche (−{damage}\u00a0PV)."
  en: "{deed}, and hits (−{damage}\u00a0HP)."
tale.shot_misses: {fr: "{deed}, mais le coup se perd.", en: "{deed}, but the shot goes wide."}
tale.shot_misses.2: {fr: "{deed}, et manque son coup.", en: "{deed}, and misses."}
remark.lowered:
  fr: "d{faces} au lieu de {usual} : l’arme de {foe} ({weapon}) est plus longue."
  en: "d{faces} instead of {usual}: {foe} has the longer weapon ({weapon})."
remark.added: {fr: "Dé ouvert : le {face} ajoute un dé.", en: "Open die: the {face} adds a die."}
remark.subtracted: {fr: "Dé ouvert : le {face} retranche un dé.", en: "Open die: the {face} subtracts a die."}
event.reloading.veiled: {fr: "{fighter} recharge ({weapon}).", en: "{fighter} reloads ({weapon})."}
barred.reloading:
  fr: "La recharge a déjà compté pour ce tour : une autre action n’y ajouterait rien."
  en: "Reloading has already counted for this turn: another action would add nothing."

# How a blow was struck, in a recap.
action.attaque.recap: {fr: "d’un coup franc", en: "with a plain blow"}
action.tir.recap: {fr: "d’un tir bien ajusté", en: "with a well-aimed shot"}
action.escrime.recap: {fr: "d’une passe d’escrime", en: "with some fine fencing"}
