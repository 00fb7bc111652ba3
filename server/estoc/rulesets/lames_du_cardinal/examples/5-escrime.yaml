# L’escrime aux cartes, telle qu’elle suit une poursuite. / Fencing with cards, as it follows a chase.
ruleset: lames-du-cardinal
title: Au fond de l’impasse
options:
  competence: escrime         # les pertes sont des blessures / losses are wounds
fighters:
  - id: aude
    name: Aude de Brissac
    gender: feminine
    side: Les Lames
    sheet: {escrime: 6, vitalite: 10, feintes: [fente_a_corps_perdu, reponse_du_fer, garde_de_marbre]}
  - id: spadassin
    name: Le Spadassin
    side: Les spadassins
    pilot: plain
    sheet: {attaques: 3, defenses: 2, vitalite: 6}
