# Sur une carte : le pont d’un navire, ses mâts, et un capitaine qui sort de sa cabine.
# On a map: a ship’s deck, its masts, and a captain who comes out of his cabin.
ruleset: solomon-kane
title: Le tillac du San Telmo
map:
  size: [20, 9]               # colonnes, lignes ; 1,5 m par case / columns, rows; 1.5 m a cell
  walls:
    # Le bastingage : on voit par-dessus, sans passer / the rail: one sees over it, and cannot pass
    - {from: [5, 1], to: [15, 1], kind: window}
    - {from: [15, 1], to: [19.6, 4.5], kind: window}
    - {from: [19.6, 4.5], to: [15, 8], kind: window}
    - {from: [15, 8], to: [5, 8], kind: window}
    # La cabine / the cabin
    - {from: [5, 1], to: [1, 2]}
    - {from: [1, 2], to: [1, 7], kind: window}
    - {from: [1, 7], to: [5, 8]}
    - {from: [5, 1], to: [5, 3]}
    - {from: [5, 3], to: [5, 4], kind: door}
    - {from: [5, 4], to: [5, 8]}
    # Les deux mâts / the two masts
    - {from: [8.2, 4.2], to: [8.8, 4.8]}
    - {from: [8.2, 4.8], to: [8.8, 4.2]}
    - {from: [14.2, 4.2], to: [14.8, 4.8]}
    - {from: [14.2, 4.8], to: [14.8, 4.2]}
    # L’écoutille et les canons / the hatch and the guns
    - {from: [10, 4], to: [12, 4], kind: low}
    - {from: [10, 5], to: [12, 5], kind: low}
    - {from: [7, 1], to: [7, 2], kind: low}
    - {from: [13, 1], to: [13, 3], kind: low}
    - {from: [7, 7], to: [7, 8], kind: low}
    - {from: [13, 6], to: [13, 8], kind: low}
  exits: [[10, 1], [10, 7]]   # les échelles de coupée / the side ladders
fighters:
  - id: josias
    name: Josias Thorne
    side: Anglais
    at: [15, 3]               # colonne, ligne, depuis 0 / column, row, from 0
    sheet: {attaque: 9, defense: 8, adresse: 8, endurance: 9, destin: 2, pistolets: 2, traits: [furie]}
  - id: margot
    name: Margot la Rousse
    gender: feminine
    side: Anglais
    at: [15, 6]
    sheet: {attaque: 8, defense: 8, adresse: 7, endurance: 8, destin: 1, pistolets: 1}
  - id: matelot
    name: Matelot
    count: 3
    side: Espagnols
    at: [[9, 2], [9, 6], [6, 5]]
    pilot: plain
    sheet: {attaque: 7, defense: 6, adresse: 5, endurance: 5}
  - id: capitaine
    name: Don Álvaro
    side: Espagnols
    at: [2, 4]
    pilot: plain
    sheet: {attaque: 8, defense: 7, endurance: 8, destin: 1, traits: [cuirasse]}
