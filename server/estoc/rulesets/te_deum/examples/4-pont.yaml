# Sur une carte : un pont de deux cases de large, sous le feu de l’autre rive.
# On a map: a bridge two cells wide, under fire from the far bank.
ruleset: te-deum
title: Le pont aux Meuniers
map:
  size: [18, 10]              # colonnes, lignes ; 1,5 m par case / columns, rows; 1.5 m a cell
  walls:
    # Les berges et les parapets : on voit et l’on tire par-dessus, sans passer.
    # The banks and the parapets: one sees and shoots across them, and cannot pass.
    - {from: [5, 0], to: [5, 4], kind: window}
    - {from: [5, 4], to: [12, 4], kind: window}
    - {from: [12, 4], to: [12, 0], kind: window}
    - {from: [5, 10], to: [5, 6], kind: window}
    - {from: [5, 6], to: [12, 6], kind: window}
    - {from: [12, 6], to: [12, 10], kind: window}
    # Une charrette renversée, et des tonneaux / an upturned cart, and barrels
    - {from: [8, 4], to: [8, 5], kind: low}
    - {from: [4, 6], to: [4, 8], kind: low}
    - {from: [13, 1], to: [13, 3], kind: low}
    # La maison du péage / the toll house
    - {from: [14, 10], to: [14, 7]}
    - {from: [14, 7], to: [15, 7]}
    - {from: [15, 7], to: [16, 7], kind: door}
    - {from: [16, 7], to: [18, 7]}
  exits: [[0, 4], [0, 5], [17, 4], [17, 5]]   # la rue, aux deux bouts / the street, at both ends
fighters:
  - id: jehanne
    name: Jehanne de Mornac
    gender: feminine
    side: Huguenots
    at: [3, 6]                # colonne, ligne, depuis 0 / column, row, from 0
    sheet: {adresse: d10, complexion: d8, escrime: 5, esquive: 5, arquebusade: 4, armes: [rapiere, dague, pistolet]}
  - id: mathurin
    name: Mathurin
    side: Huguenots
    at: [5, 4]
    sheet: {adresse: d8, complexion: d12, armes_d_hast: 4, bagarre: 4, esquive: 3, armes: [pertuisane, poignard]}
  - id: ligueur
    name: Ligueur
    count: 2
    side: Ligueurs
    at: [[11, 4], [12, 5]]
    pilot: plain
    sheet: {adresse: d8, complexion: d8, escrime: 4, esquive: 3, armes: [lansquenette]}
  - id: arquebusier
    name: L’Arquebusier
    side: Ligueurs
    at: [13, 2]
    pilot: plain
    sheet: {adresse: d6, complexion: d6, arquebusade: 4, escrime: 1, armes: [arquebuse, fauchon]}
