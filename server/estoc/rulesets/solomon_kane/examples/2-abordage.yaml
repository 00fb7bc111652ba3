# Un abordage : un équipage par camp, et des héros dans la mêlée.
# A boarding action: one crew a side, and heroes in the fray.
ruleset: solomon-kane
title: Le galion des Açores
options:
  abordage: true
  salve: true                 # un test de feu avant le premier assaut / a fire test before the first assault
fighters:
  - id: corsaires
    name: L’Équipage du Faucon
    side: Anglais
    pilot: plain
    sheet: {combativite: 7}   # la Combativité en fait un équipage / this score makes it a crew
  - id: josias
    name: Josias Thorne
    side: Anglais
    sheet: {endurance: 10, destin: 3}
  - id: margot
    name: Margot la Rousse
    gender: feminine
    side: Anglais
    sheet: {endurance: 9, destin: 2, traits: [cuirasse]}
  - id: galion
    name: L’Équipage du San Telmo
    side: Espagnols
    pilot: plain              # le MJ peut lui faire amener le pavillon / the GM may have it strike its colours
    sheet: {combativite: 5}
