# Une lame contre deux gardes. / One blade against two guards.
ruleset: gant-epee
title: Derrière les Carmes
options:
  a_mort: false               # true : on fuit au lieu de se rendre / flee instead of surrendering
fighters:
  - id: aude
    name: Aude de Brissac
    gender: feminine
    side: Mousquetaires
    sheet:                    # `estoc rules gant-epee` : toutes les clés / every key
      agilite: 7
      perception: 6
      endurance: 6
      bravoure: 7
      escrime: 8
      bagarre: 5
      armes_de_tir: 6
      armes: [rapiere, main_gauche, pistolet]
      bottes: [botte_du_heron]
  - id: garde
    name: Garde
    count: 2                  # garde-1, garde-2
    side: Gardes du Cardinal
    pilot: plain              # joue tout seul / plays by itself
    sheet: {agilite: 4, endurance: 4, bravoure: 4, escrime: 3, bagarre: 2, armes: [epee]}
