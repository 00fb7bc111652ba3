# Dans un escalier à vis, les hallebardes ne servent plus. / On a spiral stair, halberds are of no use.
ruleset: te-deum
title: L’escalier du Louvre
options:
  espace_etroit: true
fighters:
  - id: agrippine
    name: Agrippine
    gender: feminine
    side: Fugitifs
    sheet: {adresse: d10, complexion: d10, escrime: 5, esquive: 4, arquebusade: 3, armes: [rapiere, pistole]}
  - id: garde
    name: Garde
    count: 2
    side: Gardes
    pilot: plain
    visibility: veiled        # les joueurs ne voient ni nom ni scores / players see no name or score
    alias: Une ombre casquée
    sheet: {adresse: d6, complexion: d4, armes_d_hast: 4, bagarre: 2, armes: [hallebarde, poignard]}
