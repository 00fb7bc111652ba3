# Deux rapières égales. / Two equal rapiers.
ruleset: gant-epee
title: Au Pré-aux-Clercs
fighters:
  - id: vicomte
    name: Le Vicomte
    side: Offensé
    sheet: {agilite: 5, escrime: 5, endurance: 5, bravoure: 5, bagarre: 3, pv: 25, armes: [rapiere]}
  - id: chevalier
    name: Le Chevalier
    side: Offenseur
    pilot: plain
    sheet: {agilite: 5, escrime: 5, endurance: 5, bravoure: 5, bagarre: 3, pv: 25, armes: [rapiere]}
