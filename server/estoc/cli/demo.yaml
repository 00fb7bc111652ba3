# The fight that `estoc serve --demo` opens.
ruleset: gant-epee
title: Derrière les Carmes
settings: {players_see_odds: true}
fighters:
  - id: aude
    name: Aude de Brissac
    side: Mousquetaires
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
    pilot: plain
    sheet: {agilite: 4, endurance: 3, bravoure: 4, escrime: 2, bagarre: 2, pv: 16, armes: [epee]}
