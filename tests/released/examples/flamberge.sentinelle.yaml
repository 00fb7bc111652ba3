# Assommer par surprise : attaque_surprise, coup: assommer. / A knock-out by surprise.
ruleset: flamberge
title: La sentinelle du sas
fighters:
  - id: tancrede
    name: Tancrède
    side: Évadés
    sheet: {sabre: 5, bagarre: 5, furtivite: 6, sens_du_combat: 5, resistance: 4, armes: [sabre]}
  - id: sentinelle
    name: La Sentinelle
    side: Pirates
    pilot: plain
    visibility: veiled        # les joueurs ne voient ni nom ni scores / players see no name or score
    alias: Une silhouette
    sheet: {sabre: 4, vigilance: 2, armes: [sabre]}
