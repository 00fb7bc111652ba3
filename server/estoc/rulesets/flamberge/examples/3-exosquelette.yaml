# Seul le mode énergie en vient à bout : energie: true. / Only energy mode will stop it.
ruleset: flamberge
title: Le gardien de la soute
options: {sur_leurs_gardes: true}
fighters:
  - id: ysolde
    name: Ysolde Varenne
    gender: feminine
    side: Équipage
    sheet: {sabre: 6, acrobatie: 5, sens_du_combat: 5, resistance: 5, armes: [sabre]}
  - id: tancrede
    name: Tancrède
    side: Équipage
    sheet: {sabre: 5, bagarre: 5, sens_du_combat: 4, resistance: 4, armes: [sabre]}
  - id: gardien
    name: Le Gardien
    side: Compagnie
    pilot: plain
    sheet: {flamberge: 4, courage: 6, sens_du_combat: 2, armes: [flamberge], exosquelette: true}
