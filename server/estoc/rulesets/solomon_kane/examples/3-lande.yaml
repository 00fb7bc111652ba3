# Une créature surgit de la brume, et la Malignité lui tient lieu d'Endurance.
# A creature looms out of the mist, with Malignité in place of Endurance.
ruleset: solomon-kane
title: La chose de la lande
fighters:
  - id: josias
    name: Josias Thorne
    side: Voyageurs
    sheet: {attaque: 9, defense: 8, adresse: 8, endurance: 9, destin: 2, pistolets: 2, traits: [furie]}
  - id: ysabeau
    name: Ysabeau
    gender: feminine
    side: Voyageurs
    sheet:                    # `incanter` : le MJ dit l'effet du sort / the GM says what the spell does
      attaque: 6
      defense: 8
      endurance: 7
      destin: 1
      surpris: true           # perd le premier assaut / loses the first assault
  - id: chose
    name: La Chose
    side: Ténèbres
    pilot: plain
    sheet: {attaque: 9, defense: 5, malignite: 10, traits: [protection]}
