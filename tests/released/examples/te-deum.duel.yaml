# L'escrime attaque et pare d'un même jet. / Fencing attacks and parries with one roll.
ruleset: te-deum
title: Au marché aux chevaux
fighters:
  - id: baron
    name: Le Baron
    side: Gens du roi
    sheet: {adresse: d8, escrime: 5, esquive: 3, lancer: 2, armes: [rapiere, dague]}
  - id: capitaine
    name: Le Capitaine
    side: Gens de Guise
    pilot: tactician          # plain ne fait que des attaques simples / plain only ever attacks
    sheet: {adresse: d8, complexion: d12, escrime: 4, esquive: 2, armes: [forte_epee]}
