# Sur une carte : un couloir trop étroit pour une flamberge, et un détour par la cambuse.
# On a map: a corridor too narrow for a flamberge, and a way round through the galley.
ruleset: flamberge
title: Le couloir de la passerelle
options: {sur_leurs_gardes: true}
map:
  size: [16, 8]               # colonnes, lignes ; 1,5 m par case / columns, rows; 1.5 m a cell
  walls:
    # La coque / the hull
    - {from: [0, 0], to: [16, 0]}
    - {from: [16, 0], to: [16, 8], kind: window}
    - {from: [16, 8], to: [0, 8]}
    - {from: [0, 8], to: [0, 0]}
    # Le sas / the airlock
    - {from: [4, 0], to: [4, 3]}
    - {from: [4, 4], to: [4, 6]}
    - {from: [4, 6], to: [4, 7], kind: door}
    - {from: [4, 7], to: [4, 8]}
    # Le couloir / the corridor
    - {from: [4, 3], to: [7, 3]}
    - {from: [7, 3], to: [8, 3], kind: door, locked: true}
    - {from: [8, 3], to: [11, 3]}
    - {from: [4, 4], to: [11, 4]}
    # La passerelle / the bridge
    - {from: [11, 0], to: [11, 3]}
    - {from: [11, 3], to: [11, 4], kind: door, open: true}
    - {from: [11, 4], to: [11, 6]}
    - {from: [11, 6], to: [11, 7], kind: door}
    - {from: [11, 7], to: [11, 8]}
    # La table de la cambuse, et les pupitres / the galley’s table, and the consoles
    - {from: [6, 6], to: [9, 6], kind: low}
    - {from: [14, 1], to: [14, 3], kind: low}
    - {from: [14, 5], to: [14, 7], kind: low}
  exits: [[0, 3], [15, 0]]    # le sas et la capsule / the airlock and the escape pod
fighters:
  - id: ysolde
    name: Ysolde Varenne
    gender: feminine
    side: Équipage
    at: [5, 3]                # colonne, ligne, depuis 0 / column, row, from 0
    sheet: {sabre: 6, dague: 5, bagarre: 4, acrobatie: 5, intimidation: 5, sens_du_combat: 5, resistance: 5, armes: [sabre, dague]}
  - id: tancrede
    name: Tancrède
    side: Équipage
    at: [3, 5]
    sheet: {sabre: 5, dague: 4, bagarre: 5, sens_du_combat: 4, resistance: 4, armes: [sabre, dague]}
  - id: pirate
    name: Pirate
    count: 2
    side: Pirates
    at: [[10, 3], [12, 6]]
    pilot: plain
    sheet: {sabre: 2, courage: 2, resistance: 2, armes: [sabre]}
  - id: second
    name: Le Second
    side: Pirates
    at: [14, 3]
    pilot: plain
    sheet: {flamberge: 4, sabre: 3, courage: 4, sens_du_combat: 3, armes: [flamberge, sabre]}
