# Une poursuite à cheval. Au contact, la mêlée se joue aux cartes ou selon 1626.
# A chase on horseback. At contact, the melee is played with cards or by the rules of 1626.
ruleset: lames-du-cardinal
title: La route de Saint-Germain
options:
  competence: equitation      # athletisme : à pied / on foot
  duree: minute
  fuyard: aude                # un camp ou l’un de ses membres / a side, or one of its members
  distance: moyenne           # proche, moyenne, eloignee
  en_groupe: true             # false : chacun son raccourci / each takes a short cut
fighters:
  - id: aude
    name: Aude de Brissac
    gender: feminine
    side: Les Lames
    sheet:
      equitation: 6
      tir: 6
      escrime: 6
      armes_a_feu: 2
      feintes: [acceleration_brutale, passant_bienvenu, gestion_des_forces, comme_le_vent]
    sheets:                   # pour continuer dans un autre jeu / to go on in another game
      gant-epee: {agilite: 7, endurance: 6, bravoure: 7, escrime: 8, armes: [rapiere, main_gauche]}
  - id: cavalier
    name: Cavalier
    count: 2
    side: Les spadassins
    pilot: plain
    sheet: {attaques: 3, defenses: 2, tenacite: 3}
    sheets:
      lames-du-cardinal: {attaques: 2, defenses: 2, vitalite: 4}   # à l’escrime / for fencing
      gant-epee: {agilite: 4, endurance: 4, bravoure: 4, escrime: 3, armes: [epee]}
