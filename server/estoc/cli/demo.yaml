# The fight that `estoc serve --demo` opens.
ruleset: gant-epee
title: Derrière les Carmes
settings: {players_see_odds: true}
map:
  size: [14, 9]
  walls:
    # The convent, with its chapel's windows and a postern.
    - {from: [0, 2], to: [2, 2]}
    - {from: [2, 2], to: [3, 2], kind: window}
    - {from: [3, 2], to: [5, 2]}
    - {from: [5, 2], to: [6, 2], kind: door}
    - {from: [6, 2], to: [8, 2]}
    - {from: [8, 2], to: [9, 2], kind: window}
    - {from: [9, 2], to: [11, 2]}
    - {from: [11, 2], to: [11, 0]}
    # A gardener's shed, whose doorway lets in one guard at a time.
    - {from: [0, 5], to: [3, 5]}
    - {from: [3, 5], to: [3, 6]}
    - {from: [3, 6], to: [3, 7], kind: door, open: true}
    - {from: [3, 7], to: [3, 8]}
    - {from: [3, 8], to: [0, 8]}
    - {from: [0, 8], to: [0, 5]}
    # A cart and a hedge.
    - {from: [7, 7], to: [9, 7], kind: low}
    - {from: [11, 5], to: [11, 8], kind: low}
fighters:
  - id: aude
    name: Aude de Brissac
    side: Mousquetaires
    at: [5, 5]
    sheet:
      agilite: 7
      perception: 6
      endurance: 7
      bravoure: 7
      escrime: 8
      bagarre: 5
      armes_de_tir: 6
      armes: [rapiere, main_gauche, pistolet]
  - id: garde
    name: Garde
    count: 2
    side: Gardes du Cardinal
    at: [[9, 4], [9, 6]]
    pilot: plain
    sheet: {agilite: 4, endurance: 3, bravoure: 4, escrime: 2, bagarre: 2, pv: 16, armes: [epee]}
