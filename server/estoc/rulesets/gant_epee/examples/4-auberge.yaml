# Sur une carte : tenir la grande porte, sans oublier celle des cuisines.
# On a map: hold the front door, and do not forget the kitchen's.
ruleset: gant-epee
title: L’auberge du Coq hardi
map:
  size: [18, 12]              # colonnes, lignes ; 1,5 m par case / columns, rows; 1.5 m a cell
  walls:
    # La façade, sur la rue / the front, on the street
    - {from: [12, 2], to: [12, 3]}
    - {from: [12, 3], to: [12, 4], kind: window}
    - {from: [12, 4], to: [12, 6]}
    - {from: [12, 6], to: [12, 7], kind: door, open: true}
    - {from: [12, 7], to: [12, 8]}
    - {from: [12, 8], to: [12, 9], kind: window}
    - {from: [12, 9], to: [12, 10]}
    # Les côtés, et la porte de derrière / the sides, and the back door
    - {from: [2, 2], to: [12, 2]}
    - {from: [2, 10], to: [12, 10]}
    - {from: [2, 2], to: [2, 3]}
    - {from: [2, 3], to: [2, 4], kind: door}
    - {from: [2, 4], to: [2, 10]}
    # Les cuisines / the kitchen
    - {from: [5, 2], to: [5, 5]}
    - {from: [5, 5], to: [5, 6], kind: door, open: true}
    - {from: [5, 6], to: [5, 10]}
    # Le comptoir et les tables / the counter and the tables
    - {from: [7, 7], to: [7, 10], kind: low}
    - {from: [8, 4], to: [10, 4], kind: low}
    - {from: [9, 8], to: [11, 8], kind: low}
fighters:
  - id: aude
    name: Aude de Brissac
    gender: feminine
    side: Mousquetaires
    at: [9, 5]                # colonne, ligne, depuis 0 / column, row, from 0
    sheet: {agilite: 7, endurance: 6, bravoure: 7, escrime: 8, bagarre: 5, armes: [rapiere, main_gauche]}
  - id: gaspard
    name: Gaspard
    side: Mousquetaires
    at: [11, 6]
    sheet: {agilite: 5, endurance: 8, bravoure: 6, escrime: 6, bagarre: 7, bouclier: true, armes: [sabre]}
  - id: ninon
    name: Ninon
    gender: feminine
    side: Mousquetaires
    at: [6, 8]
    sheet: {agilite: 6, perception: 8, escrime: 4, bagarre: 5, armes_de_tir: 7, armes: [pistolet, pistolet, epee]}
  - id: garde
    name: Garde
    count: 3
    side: Gardes du Cardinal
    at: [15, 6]               # ils se groupent autour / they gather round it
    pilot: plain
    sheet: {agilite: 4, endurance: 4, bravoure: 4, escrime: 3, bagarre: 2, armes: [epee]}
  - id: sergent
    name: Le Sergent
    side: Gardes du Cardinal
    at: [0, 3]
    pilot: plain
    sheet: {agilite: 6, endurance: 6, bravoure: 6, escrime: 6, bagarre: 4, armes: [rapiere]}
