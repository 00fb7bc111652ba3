# Quatre héros, cinq hommes d'armes et leur capitaine masqué.
# Four heroes, five men-at-arms and their masked captain.
ruleset: gant-epee
title: Rixe à la Pomme de Pin
options:
  place_pour_rompre: false    # la salle est bondée / the room is packed
fighters:
  - id: aude
    name: Aude de Brissac
    gender: feminine
    side: Mousquetaires
    sheet: {agilite: 7, endurance: 6, bravoure: 7, escrime: 8, bagarre: 5, armes: [rapiere, main_gauche]}
  - id: gaspard
    name: Gaspard
    side: Mousquetaires
    sheet: {agilite: 5, endurance: 8, bravoure: 6, escrime: 6, bagarre: 7, bouclier: true, armes: [sabre]}
  - id: ninon
    name: Ninon
    gender: feminine
    side: Mousquetaires
    sheet:
      agilite: 6
      perception: 8
      bagarre: 6
      armes_de_tir: 7
      dons: [ambidextrie, combat_rapproche]
      armes: [pistolet, pistolet, poignard]
  - id: anselme
    name: Frère Anselme
    side: Mousquetaires
    sheet: {endurance: 7, bravoure: 8, armes_d_hast: 7, bagarre: 4, armes: [baton_long]}
  - id: garde
    name: Garde
    count: 4
    side: Gardes du Cardinal
    pilot: plain
    sheet: {agilite: 4, endurance: 4, bravoure: 4, escrime: 3, bagarre: 2, armes: [epee]}
  - id: hallebardier
    name: Le Hallebardier
    side: Gardes du Cardinal
    pilot: plain
    sheet: {agilite: 4, bravoure: 4, armes_d_hast: 4, bagarre: 2, armes: [hallebarde, poignard]}
  - id: capitaine
    name: Le Capitaine de Vaudrec
    side: Gardes du Cardinal
    pilot: plain
    visibility: veiled        # les joueurs ne voient que son alias / players see only his alias
    alias: Un homme masqué
    sheet: {agilite: 7, endurance: 6, bravoure: 7, escrime: 7, bagarre: 5, armes: [rapiere, main_gauche]}
