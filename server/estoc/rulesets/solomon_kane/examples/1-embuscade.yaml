# Deux voyageurs, trois brigands et leur chef masqué.
# Two travellers, three brigands and their masked chief.
ruleset: solomon-kane
title: Le gué de la Forêt-Noire
fighters:
  - id: josias
    name: Josias Thorne
    side: Voyageurs
    sheet:                    # `estoc rules solomon-kane` : toutes les clés / every key
      attaque: 9
      defense: 8
      adresse: 8
      endurance: 9
      destin: 2               # chaque point évite une défaite / each point averts a defeat
      pistolets: 2
      traits: [furie]
  - id: margot
    name: Margot la Rousse
    gender: feminine
    side: Voyageurs
    sheet:
      attaque: 8
      defense: 8
      endurance: 8
      destin: 1
      traits: [a_cheval]      # peut charger au premier assaut / may charge in the first assault
  - id: brigand
    name: Brigand
    count: 3                  # brigand-1, brigand-2, brigand-3
    side: Brigands
    pilot: plain              # joue tout seul / plays by itself
    sheet: {attaque: 6, defense: 5, adresse: 5, endurance: 5}
  - id: chef
    name: Le Baron von Adlerstein
    side: Brigands
    pilot: plain
    visibility: veiled        # les joueurs ne voient que son alias / players see only his alias
    alias: Le Corbeau
    sheet: {attaque: 8, defense: 7, endurance: 8, destin: 1, traits: [cuirasse]}
