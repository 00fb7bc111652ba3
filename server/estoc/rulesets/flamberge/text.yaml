name: {fr: "Flamberge", en: "Flamberge"}

stat.bagarre: {fr: "Bagarre", en: "Brawling"}
stat.acrobatie: {fr: "Acrobatie", en: "Acrobatics"}
stat.furtivite: {fr: "Furtivité", en: "Stealth"}
stat.vigilance: {fr: "Vigilance", en: "Alertness"}
stat.menace: {fr: "Menace", en: "Threat"}
stat.intimidation: {fr: "Intimidation", en: "Intimidation"}
stat.courage: {fr: "Courage", en: "Courage"}
stat.sens_du_combat: {fr: "Sens du combat", en: "Combat sense"}
stat.resistance: {fr: "Résistance", en: "Resistance"}
stat.poing.hint: {fr: "Par défaut, la Bagarre.", en: "By default, Brawling."}
stat.armes: {fr: "Armes", en: "Weapons"}
stat.armes.hint: {fr: "La première est en main.", en: "The first is in hand."}
stat.exosquelette: {fr: "Exosquelette", en: "Exoskeleton"}
group.weapon_skills: {fr: "Compétences d’armes", en: "Weapon skills"}
group.skills: {fr: "Compétences", en: "Skills"}
group.gear: {fr: "Équipement", en: "Gear"}
gauge.graves: {fr: "Blessures graves", en: "Grave wounds"}
gauge.legeres: {fr: "Blessures légères", en: "Light wounds"}
gauge.permanentes: {fr: "Blessures permanentes", en: "Permanent wounds"}
gauge.fatigue: {fr: "Fatigue", en: "Fatigue"}
gauge.genes: {fr: "Gênes", en: "Glitches"}
option.place: {fr: "Place disponible", en: "Room to fight"}
option.place.hint:
  fr: "0 : un conduit, 1 : une cabine, 2 : de l’espace. Une arme plus encombrante n’attaque pas."
  en: "0: a duct, 1: a cabin, 2: open space. A bulkier weapon cannot attack."
option.sur_leurs_gardes: {fr: "Tous sur leurs gardes", en: "Everybody on guard"}
option.sur_leurs_gardes.hint:
  fr: "Aucune attaque surprise n’est possible."
  en: "No surprise attack is possible."

arme.poing: {fr: "Poings", en: "Fists"}
arme.pommeau: {fr: "Pommeau", en: "Pommel"}
arme.gourdin: {fr: "Gourdin", en: "Cudgel"}
arme.dague: {fr: "Dague", en: "Dagger"}
arme.sabre: {fr: "Sabre", en: "Sabre"}
arme.flamberge: {fr: "Flamberge", en: "Flamberge"}
zone.echec: {fr: "échec", en: "failure"}
zone.incertitude: {fr: "incertitude", en: "uncertainty"}
zone.reussite: {fr: "réussite", en: "success"}
categorie.ecorche: {fr: "écorché", en: "grazed"}
categorie.mal_en_point: {fr: "mal en point", en: "battered"}
categorie.blesse: {fr: "blessé", en: "wounded"}
categorie.severement_blesse: {fr: "sévèrement blessé", en: "severely wounded"}
categorie.gravement_blesse: {fr: "gravement blessé", en: "gravely wounded"}
categorie.mortellement_blesse: {fr: "mortellement blessé", en: "mortally wounded"}
wounds.graves:
  fr: "{number} {number|blessure grave|blessures graves}"
  en: "{number} grave {number|wound|wounds}"
wounds.legeres:
  fr: "{number} {number|blessure légère|blessures légères}"
  en: "{number} light {number|wound|wounds}"
wounds.permanentes:
  fr: "{number} {number|blessure permanente|blessures permanentes}"
  en: "{number} permanent {number|wound|wounds}"

group.attack: {fr: "Attaquer", en: "Attack"}
group.words: {fr: "Impressionner", en: "Daunt"}
group.other: {fr: "Autre", en: "Other"}
action.agressive: {fr: "Attitude agressive", en: "Aggressive attitude"}
action.agressive.hint: {fr: "Mieux attaquer, moins bien parer", en: "Attack better, parry worse"}
action.normale: {fr: "Attitude normale", en: "Normal attitude"}
action.normale.hint: {fr: "Sans pencher d’aucun côté", en: "Leaning neither way"}
action.defensive: {fr: "Attitude défensive", en: "Defensive attitude"}
action.defensive.hint: {fr: "Mieux parer, moins bien attaquer", en: "Parry better, attack worse"}
action.attaque: {fr: "Attaque", en: "Attack"}
action.attaque.hint: {fr: "Un duel d’attaque contre parade", en: "A duel of attack against parry"}
action.attaque_totale: {fr: "Attaque totale", en: "Total attack"}
action.attaque_totale.hint:
  fr: "Plus de dégâts, mais aucune défense jusqu’à la fin du tour"
  en: "More damage, but no defence until the turn ends"
action.attaque_precise: {fr: "Attaque précise", en: "Precise attack"}
action.attaque_precise.hint:
  fr: "Avec un malus ; à la tête, plus de dégâts"
  en: "At a penalty; more damage to the head"
action.desarmer: {fr: "Désarmer", en: "Disarm"}
action.desarmer.hint:
  fr: "Attaque précise : une blessure grave fait lâcher l’arme"
  en: "A precise attack: a grave wound makes the weapon drop"
action.assommer: {fr: "Assommer", en: "Knock out"}
action.assommer.hint:
  fr: "Attaque précise à la tête ; une lame frappe du pommeau"
  en: "A precise attack to the head; a blade strikes with its pommel"
action.faire_tomber: {fr: "Faire tomber", en: "Knock down"}
action.faire_tomber.hint:
  fr: "Sur une réussite, un duel de Bagarre au lieu des dégâts"
  en: "On a success, a Brawling duel instead of damage"
action.attaque_surprise: {fr: "Attaque surprise", en: "Surprise attack"}
action.attaque_surprise.hint:
  fr: "Furtivité contre Vigilance ; met fin au tour"
  en: "Stealth against Alertness; ends the turn"
action.coup_de_poing: {fr: "Coup de poing", en: "Punch"}
action.coup_de_poing.hint:
  fr: "Frapper à main nue, faute de place pour son arme"
  en: "Strike bare-handed, for lack of room for the weapon"
action.changer_d_arme: {fr: "Changer d’arme", en: "Change weapon"}
action.changer_d_arme.hint:
  fr: "Prendre une arme plus courte, sans perdre son action"
  en: "Take a shorter weapon, and keep the action"
action.attendre_son_rang: {fr: "Agir à son rang", en: "Act at your rank"}
action.attendre_son_rang.hint: {fr: "Pas d’embuscade", en: "No ambush"}
action.viser_un_objet: {fr: "Frapper un objet", en: "Strike an object"}
action.viser_un_objet.hint:
  fr: "Un test de Bagarre, sauf en attaque totale ; le MJ en dit l’effet"
  en: "A Brawling test, unless the attack is total; the GM says what comes of it"
action.menacer: {fr: "Menacer", en: "Threaten"}
action.menacer.hint:
  fr: "Menace contre Courage, si le MJ l’autorise"
  en: "Threat against Courage, if the GM allows it"
action.intimider: {fr: "Intimider", en: "Intimidate"}
action.intimider.hint:
  fr: "Intimidation contre Courage, si le MJ l’autorise"
  en: "Intimidation against Courage, if the GM allows it"
action.retarder: {fr: "Retarder son action", en: "Delay"}
action.retarder.hint:
  fr: "Un test de Sens du combat pour agir plus tard"
  en: "A Combat sense test, to act later"
action.ramasser: {fr: "Ramasser son arme", en: "Pick up weapon"}
action.ramasser.hint: {fr: "Reprendre l’arme tombée", en: "Recover the dropped weapon"}
action.sortir: {fr: "Sortir de l’exosquelette", en: "Climb out"}
action.sortir.hint: {fr: "Plusieurs tours, sans défense", en: "Several turns, with no defence"}
action.renoncer: {fr: "Rester à l’intérieur", en: "Stay inside"}
action.renoncer.hint: {fr: "Met hors de combat", en: "Out of the fight"}
action.attendre: {fr: "Attendre", en: "Wait"}
action.attendre.hint: {fr: "Ne pas agir, mais pouvoir se défendre", en: "Take no action, but still defend"}
action.fuir: {fr: "Fuir", en: "Flee"}
action.fuir.hint: {fr: "Quitter le combat", en: "Leave the fight"}
action.se_rendre: {fr: "Se rendre", en: "Surrender"}
action.se_rendre.hint: {fr: "Prend effet aussitôt", en: "Takes effect at once"}
action.parade: {fr: "Parer", en: "Parry"}
action.parade.hint:
  fr: "Interdit ensuite l’esquive et l’attaque totale pour ce tour"
  en: "Rules out a dodge or a total attack for this turn"
action.esquive: {fr: "Esquiver", en: "Dodge"}
action.esquive.hint:
  fr: "Un test d’Acrobatie, au prix de son attaque"
  en: "An Acrobatics test, at the cost of your attack"
action.subir: {fr: "Ne pas se défendre", en: "Do not defend"}
action.subir.hint: {fr: "Le coup porte", en: "The blow lands"}
action.forcer: {fr: "Forcer la défense", en: "Force the defence"}
action.forcer.hint: {fr: "Éviter le coup, pour une fatigue", en: "Avoid the blow, for one fatigue"}
action.ne_pas_forcer: {fr: "Encaisser", en: "Take the blow"}
action.ne_pas_forcer.hint: {fr: "Le coup porte, sans fatigue", en: "The blow lands, with no fatigue"}
action.bagarre: {fr: "Résister en force", en: "Stand firm"}
action.bagarre.hint: {fr: "Avec la Bagarre", en: "With Brawling"}
action.acrobatie: {fr: "Garder l’équilibre", en: "Keep your balance"}
action.acrobatie.hint: {fr: "Avec l’Acrobatie", en: "With Acrobatics"}
action.tenir: {fr: "Tenir bon", en: "Hold your ground"}
action.tenir.hint: {fr: "Rester, mais perdre une attaque", en: "Stay, but lose an attack"}
action.autoriser: {fr: "Autoriser", en: "Allow"}
action.autoriser.hint: {fr: "La situation s’y prête", en: "The situation allows it"}
action.refuser: {fr: "Refuser", en: "Refuse"}
action.refuser.hint: {fr: "Il faudra choisir une autre action", en: "Another action will have to be chosen"}
action.continuer: {fr: "Continuer", en: "Go on"}
action.continuer.hint: {fr: "Le combat se poursuit", en: "The fight goes on"}
action.arreter: {fr: "Arrêter là", en: "Stop here"}
action.arreter.hint: {fr: "Le combat cesse sans vainqueur", en: "The fight ends with no winner"}
note.attitude: {fr: "Attaque {attaque}, parade {parade}", en: "Attack {attaque}, parry {parade}"}
note.instead:
  fr: "{weapon} : pas la place. À défaut : {other}"
  en: "{weapon}: no room. Instead: {other}"
note.too_large: {fr: "Pas de place pour cette arme : {weapon}", en: "No room for this weapon: {weapon}"}

field.arme: {fr: "Arme", en: "Weapon"}
field.coup: {fr: "Coup", en: "Blow"}
field.energie: {fr: "Mode énergie", en: "Energy mode"}
field.energie.hint:
  fr: "Aucune blessure, mais des gênes pour un exosquelette."
  en: "No wounds, but glitches for an exoskeleton."
field.energie.bare: {fr: "Impossible à mains nues.", en: "Not with bare hands."}
field.apres: {fr: "Agir après", en: "Act after"}
field.competence: {fr: "Compétence", en: "Skill"}
field.difficulte: {fr: "Difficulté", en: "Difficulty"}
coup.ordinaire: {fr: "ordinaire", en: "ordinary"}
coup.tete: {fr: "à la tête", en: "to the head"}
coup.precis: {fr: "à un endroit précis", en: "to a chosen spot"}
coup.desarmer: {fr: "pour désarmer", en: "to disarm"}
coup.assommer: {fr: "pour assommer", en: "to knock out"}
coup.faire_tomber: {fr: "pour faire tomber", en: "to knock down"}
move.attack: {fr: "attaque", en: "attack"}
move.total: {fr: "attaque totale", en: "total attack"}
move.surprise: {fr: "par surprise", en: "by surprise"}
move.energy: {fr: "mode énergie", en: "energy mode"}

barred.in_sight: {fr: "La cible verrait venir le coup.", en: "The target would see it coming."}
barred.nobody: {fr: "Aucun adversaire en vue.", en: "No opponent is in sight."}
barred.committed:
  fr: "Pas après avoir attaqué ou paré dans ce tour."
  en: "Not after attacking or parrying in this turn."
barred.spent: {fr: "La fatigue est trop grande.", en: "Too tired."}
barred.dodged: {fr: "Qui esquive renonce à son attaque.", en: "Whoever dodges gives up the attack."}
barred.a_terre: {fr: "On n’attaque pas depuis le sol.", en: "There is no attacking from the ground."}
barred.hesitation: {fr: "L’hésitation fait perdre cette attaque.", en: "Hesitation costs this attack."}
barred.immobilise: {fr: "L’exosquelette est bloqué.", en: "The exoskeleton has seized up."}
barred.too_large:
  fr: "Cette arme est trop grande pour l’endroit."
  en: "This weapon is too large for the place."
barred.no_room:
  fr: "Cette arme est trop grande pour l’endroit ({weapon}). Il reste le coup de poing."
  en: "This weapon is too large for the place ({weapon}). A punch is still possible."
barred.no_shorter: {fr: "Aucune arme plus courte sous la main.", en: "No shorter weapon is at hand."}
barred.no_energy:
  fr: "Le mode énergie ({field}) demande une arme."
  en: "Energy mode ({field}) needs a weapon."
barred.alert:
  fr: "On ne surprend pas qui est déjà sur ses gardes."
  en: "Nobody who is already on guard can be surprised."
barred.unarmed: {fr: "On ne désarme pas des mains nues.", en: "Bare hands cannot be disarmed."}
barred.nothing_dropped: {fr: "Aucune arme n’est à terre.", en: "No weapon is on the ground."}
barred.delayed: {fr: "Une seule tentative par tour.", en: "Only one try a turn."}
barred.last: {fr: "Plus personne n’agit ensuite.", en: "Nobody acts later."}
barred.refused:
  fr: "Le MJ juge que la situation ne s’y prête pas."
  en: "The GM rules that the situation does not allow it."
barred.threatened: {fr: "Une seule fois par cible et par tour.", en: "Only once a target in a turn."}

ask.attitude: {fr: "Choisissez votre attitude pour ce tour.", en: "Choose your attitude for this turn."}
ask.ambush:
  fr: "Tenter une attaque surprise, avant que quiconque agisse ?"
  en: "Try a surprise attack, before anybody acts?"
ask.action: {fr: "{fighter}, à vous d’agir.", en: "{fighter}, it is your move."}
ask.defence:
  fr: "{attacker} s’en prend à {target} ({move}). Quelle défense ?"
  en: "{attacker} goes for {target} ({move}). What defence?"
ask.forcing:
  fr: "Incertitude : {attacker} va toucher {target}. Forcer la défense ?"
  en: "Uncertainty: {attacker} is about to hit {target}. Force the defence?"
ask.forcing_surprise:
  fr: "Incertitude : {attacker} va surprendre {target}. Forcer la défense ?"
  en: "Uncertainty: {attacker} is about to surprise {target}. Force the defence?"
ask.footing:
  fr: "{attacker} veut jeter {target} à terre. Comment rester debout ?"
  en: "{attacker} tries to floor {target}. How to stay standing?"
ask.nerve:
  fr: "La peur saisit {fighter}. Fuir, ou tenir bon ?"
  en: "Fear grips {fighter}. Flee, or hold your ground?"
ask.suggestion:
  fr: "{target} souffre de ses blessures : {fighter} pourrait tenter la menace ou l’intimidation. Le lui proposer ?"
  en: "{target} is wounded: {fighter} could try a threat or intimidation. Suggest it?"
ask.threat:
  fr: "{fighter} veut impressionner {target} ({action}). La situation s’y prête-t-elle ?"
  en: "{fighter} wants to daunt {target} ({action}). Does the situation allow it?"
ask.long_fight:
  fr: "Le combat dure depuis {turns} tours. Continuer ?"
  en: "The fight has lasted {turns} turns. Go on?"

roll.attaque: {fr: "Attaque contre parade", en: "Attack against parry"}
roll.esquive: {fr: "Esquive", en: "Dodge"}
roll.surprise: {fr: "Furtivité contre Vigilance", en: "Stealth against Alertness"}
roll.precision: {fr: "Précision", en: "Precision"}
roll.chute: {fr: "Lutte", en: "Grapple"}
roll.resistance: {fr: "Résistance", en: "Resistance"}
roll.gene: {fr: "Court-circuit", en: "Short circuit"}
roll.menacer: {fr: "Menace contre Courage", en: "Threat against Courage"}
roll.intimider: {fr: "Intimidation contre Courage", en: "Intimidation against Courage"}
roll.retarder: {fr: "Action retardée", en: "Delay"}
roll.test: {fr: "Test", en: "Test"}
term.opposed: {fr: "{term} (adversaire)", en: "{term} (opponent)"}
term.too_large: {fr: "Arme trop grande", en: "Weapon too large"}
term.precise: {fr: "Contre un coup précis", en: "Against a precise blow"}
term.wounded: {fr: "Cible blessée", en: "Wounded target"}

event.attack: {fr: "{attacker} contre {target} ({move})", en: "{attacker} against {target} ({move})"}
event.menacer: {fr: "{fighter} menace {target}", en: "{fighter} threatens {target}"}
event.intimider: {fr: "{fighter} tente d’intimider {target}", en: "{fighter} tries to intimidate {target}"}
event.suggested:
  fr: "{target} faiblit : {fighter} peut tenter la menace ou l’intimidation."
  en: "{target} is faltering: {fighter} may try a threat or intimidation."
event.threat_refused:
  fr: "Rien n’impressionnera {target} pour l’instant : {fighter} choisit une autre action."
  en: "{target} is not to be daunted just now: {fighter} chooses another action."
event.object_hit: {fr: "{fighter} frappe l’objet visé.", en: "{fighter} hits the object."}
event.object_missed: {fr: "{fighter} manque l’objet visé.", en: "{fighter} misses the object."}
event.object_smashed:
  fr: "{fighter} frappe l’objet de toutes ses forces."
  en: "{fighter} strikes the object with a total attack."
event.changes_weapon:
  fr: "{fighter} change d’arme ({weapon})."
  en: "{fighter} changes weapon ({weapon})."
event.no_room:
  fr: "{fighter} n’a pas la place pour son arme ({weapon}), et frappe autrement ({other})."
  en: "{fighter} has no room for the weapon ({weapon}), and strikes otherwise ({other})."
event.no_energy:
  fr: "Des poings n’ont pas de mode énergie : {fighter} porte un coup ordinaire."
  en: "Fists have no energy mode: {fighter} strikes an ordinary blow."
event.forestalled:
  fr: "Une autre attaque surprise devance celle que préparait {fighter}."
  en: "Another surprise attack comes before the one that {fighter} had in mind."
event.delayed: {fr: "{fighter} agira après {after}.", en: "{fighter} will act after {after}."}
event.not_delayed:
  fr: "{fighter} ne parvient pas à retarder son action."
  en: "{fighter} fails to delay, and must act now."
event.picks_up: {fr: "{fighter} ramasse son arme ({weapon}).", en: "{fighter} picks up a weapon ({weapon})."}
event.climbing:
  fr: "{fighter} ouvre son exosquelette à la main ({done}/{needed})."
  en: "{fighter} works the exoskeleton open ({done}/{needed})."
event.climbed_out:
  fr: "{fighter} s’extrait de son exosquelette."
  en: "{fighter} climbs out of the exoskeleton."
event.leaving: {fr: "{fighter} cherche à fuir.", en: "{fighter} turns to flee."}
event.gets_up: {fr: "{fighter} se relève.", en: "{fighter} gets up."}
event.test_passed: {fr: "{fighter} réussit son test ({skill}).", en: "{fighter} passes a test ({skill})."}
event.test_failed: {fr: "{fighter} rate son test ({skill}).", en: "{fighter} fails a test ({skill})."}
line.zone: {fr: "{duel} : {zone}.", en: "{duel}: {zone}."}
line.undefended: {fr: "{fighter} n’oppose aucune défense.", en: "{fighter} puts up no defence."}
line.parried: {fr: "{fighter} pare.", en: "{fighter} parries."}
line.dodged: {fr: "{fighter} esquive.", en: "{fighter} dodges."}
line.dodge_failed: {fr: "{fighter} rate son esquive.", en: "{fighter} fails to dodge."}
line.forced:
  fr: "{fighter} force la défense, au prix d’une fatigue."
  en: "{fighter} forces the defence, for one fatigue."
line.ready:
  fr: "{fighter} voit venir le coup et se met en garde."
  en: "{fighter} sees it coming, and is on guard."
line.surprised: {fr: "{fighter} n’a rien vu venir.", en: "{fighter} never saw it coming."}
line.imprecise:
  fr: "Le coup porte, mais pas à l’endroit visé."
  en: "The blow lands, but not where it was aimed."
line.harmless: {fr: "Le coup porte, sans aucun effet.", en: "The blow lands, to no effect."}
line.category: {fr: "Le coup porte : catégorie « {category} ».", en: "The blow lands: category “{category}”."}
line.resisted:
  fr: "{fighter} résiste : {number} {number|blessure grave|blessures graves} en moins."
  en: "{fighter} resists {number} grave {number|wound|wounds}."
line.wounds: {fr: "{fighter} subit {wounds}.", en: "{fighter} takes {wounds}."}
line.felled: {fr: "Le coup assomme {fighter}.", en: "The blow knocks {fighter} out."}
line.stunned:
  fr: "Le coup assomme {fighter}, et ne laisse que des blessures légères."
  en: "The blow knocks {fighter} out, and leaves only light wounds."
line.disarmed: {fr: "{fighter} lâche son arme ({weapon}).", en: "{fighter} is disarmed ({weapon})."}
line.gene: {fr: "Court-circuit : {fighter} subit une gêne.", en: "A short circuit: {fighter} takes a glitch."}
line.no_gene:
  fr: "Le coup porte, mais l’exosquelette tient bon."
  en: "The blow lands, but the exoskeleton holds."
line.immobilised:
  fr: "L’exosquelette se bloque : {fighter} ne peut plus bouger."
  en: "The exoskeleton seizes up: {fighter} cannot move."
line.falls: {fr: "{fighter} tombe à terre.", en: "{fighter} is knocked down."}
line.stands: {fr: "{fighter} reste debout.", en: "{fighter} stays standing."}
line.unmoved: {fr: "{fighter} ne bronche pas.", en: "{fighter} does not flinch."}
line.hesitates:
  fr: "{fighter} hésite, et perd une attaque."
  en: "{fighter} hesitates, and loses an attack."

board.order: {fr: "Initiative", en: "Initiative"}
board.rank: {fr: "{rank}", en: "{rank}"}
badge.too_large: {fr: "{weapon} : pas la place", en: "{weapon}: no room"}
badge.dropped: {fr: "{weapon} à terre", en: "{weapon}, on the ground"}
badge.climbing: {fr: "Sortie {done}/{needed}", en: "Climbing out {done}/{needed}"}
condition.a_terre: {fr: "À terre", en: "On the ground"}
condition.a_terre.hint:
  fr: "Pas d’attaque, et un malus aux parades, jusqu’au tour suivant."
  en: "No attack, and a penalty to parries, until next turn."
condition.a_decouvert: {fr: "À découvert", en: "Wide open"}
condition.a_decouvert.hint:
  fr: "Aucune défense jusqu’à la fin du tour."
  en: "No defence until the turn ends."
condition.hesitation: {fr: "Hésitation", en: "Hesitating"}
condition.hesitation.hint: {fr: "Une attaque perdue.", en: "One attack is lost."}
condition.en_fuite: {fr: "En fuite", en: "Fleeing"}
condition.en_fuite.hint:
  fr: "Quitte le combat à la fin du tour."
  en: "Leaves the fight when the turn ends."
condition.immobilise: {fr: "Exosquelette bloqué", en: "Immobilised"}
condition.immobilise.hint:
  fr: "Aucune défense ; il faut en sortir à la main."
  en: "No defence; the only way out is by hand."
condition.assomme: {fr: "Sans connaissance", en: "Knocked out"}
condition.assomme.hint:
  fr: "Hors de combat, sans blessure durable."
  en: "Out of the fight, with no lasting wound."
condition.mourant: {fr: "À l’agonie", en: "Dying"}
condition.mourant.hint:
  fr: "Hors de combat, d’une blessure mortelle."
  en: "Out of the fight, with a mortal wound."

# A round, as it is told. `KEY.2` and so on are variants of `KEY`, which itself agrees with nobody.
tale.sentence: {fr: "{deed}{result}.", en: "{deed}{result}."}
tale.attack: {fr: "{attacker} attaque {target}", en: "{attacker} attacks {target}"}
tale.attack.2: {fr: "{attacker} porte un coup à {target}", en: "{attacker} strikes at {target}"}
tale.attack.3: {fr: "{attacker} presse {target}", en: "{attacker} presses {target}"}
tale.total: {fr: "{attacker} se jette à corps perdu sur {target}", en: "{attacker} goes all out at {target}"}
tale.surprise: {fr: "{attacker} se glisse vers {target}", en: "{attacker} steals up on {target}"}
tale.faire_tomber: {fr: "{attacker} cherche à renverser {target}", en: "{attacker} tries to floor {target}"}
tale.desarmer: {fr: "{attacker} cherche à désarmer {target}", en: "{attacker} tries to disarm {target}"}
tale.assommer: {fr: "{attacker} cherche à assommer {target}", en: "{attacker} tries to knock out {target}"}
tale.tete: {fr: "{attacker} vise la tête de {target}", en: "{attacker} aims high at {target}"}
tale.menacer: {fr: "{fighter} menace {target}", en: "{fighter} threatens {target}"}
tale.intimider: {fr: "{fighter} toise {target}", en: "{fighter} stares down {target}"}
tale.result.wounds: {fr: ", et touche : {wounds}", en: ", and hits: {wounds}"}
tale.result.wounds.2: {fr: ", et le coup porte : {wounds}", en: ", and the blow lands: {wounds}"}
tale.result.wounds.3: {fr: ", et {target|la|le} blesse : {wounds}", en: ", and draws blood: {wounds}"}
tale.result.dodge_failed: {fr: ", qui esquive trop tard : {wounds}", en: ", who dodges too late: {wounds}"}
tale.result.undefended: {fr: ", qui ne se défend pas : {wounds}", en: ", who puts up no defence: {wounds}"}
tale.result.mortal: {fr: " : la blessure est mortelle", en: ": the wound is mortal"}
tale.result.parried: {fr: ", qui pare", en: ", who parries"}
tale.result.parried.2: {fr: ", qui détourne le coup", en: ", who turns the blow aside"}
tale.result.dodged: {fr: ", qui esquive", en: ", who dodges"}
tale.result.forced:
  fr: ", qui pare de justesse, au prix d’une fatigue"
  en: ", who just manages to parry, for one fatigue"
tale.result.forced.2:
  fr: ", qui force sa défense, au prix d’une fatigue"
  en: ", who forces the defence, for one fatigue"
tale.result.ready: {fr: ", qui voit venir le coup", en: ", who sees it coming"}
tale.result.stands: {fr: ", qui reste debout", en: ", who stays standing"}
tale.result.falls: {fr: ", qui tombe à terre", en: ", who goes down"}
tale.result.harmless: {fr: ", mais le coup reste sans effet", en: ", but to no effect"}
tale.result.no_gene: {fr: ", dont l’exosquelette tient bon", en: ", whose exoskeleton holds"}
tale.result.gene:
  fr: ", dont l’exosquelette crache des étincelles : une gêne"
  en: ", whose exoskeleton spits sparks: one glitch"
tale.result.unmoved: {fr: ", qui ne bronche pas", en: ", who does not flinch"}
tale.result.hesitates: {fr: ", qui hésite et perd une attaque", en: ", who hesitates and loses an attack"}
tale.result.routed: {fr: ", qui perd courage", en: ", who loses heart"}
zones:
  fr: "échec jusqu’à {failure}, incertitude de {low} à {high}, réussite dès {success}"
  en: "failure up to {failure}, uncertainty from {low} to {high}, success from {success}"
remark.zone: {fr: "Zone : {zone} ({zones}).", en: "Zone: {zone} ({zones})."}
note.zones:
  fr: "Son jet : jusqu’à {failure}, vous parez ; de {low} à {high}, parer coûte une fatigue ; dès {success}, le coup porte. {stake}"
  en: "The attacker’s roll: up to {failure}, you parry; from {low} to {high}, a parry costs one fatigue; from {success}, the blow lands. {stake}"
stake.wounds: {fr: "En jeu : {wounds}.", en: "At stake: {wounds}."}
stake.mortal: {fr: "En jeu : une blessure mortelle.", en: "At stake: a mortal wound."}
stake.fall: {fr: "En jeu : une chute.", en: "At stake: a fall."}
stake.gene: {fr: "En jeu : une gêne.", en: "At stake: a glitch."}
stake.none: {fr: "Ce coup ne peut pas vous blesser.", en: "This blow cannot wound you."}

# How a blow was struck, in a recap.
action.attaque.recap: {fr: "d’un coup franc", en: "with a plain blow"}
action.attaque_totale.recap: {fr: "d’une attaque à corps perdu", en: "with an all-out attack"}
action.attaque_surprise.recap: {fr: "par surprise", en: "by surprise"}
action.attaque_precise.recap: {fr: "d’un coup précis", en: "with a precise blow"}
