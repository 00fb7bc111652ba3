# Deux lames font parler un inconnu, bribe par bribe. / Two Blades draw a stranger out, scrap by scrap.
ruleset: lames-du-cardinal
title: Le souper de l’ambassade
options:
  competence: intrigue
  duree: heure
  assauts: 3
  perte_max: 4
  reussite_partielle: 3       # tous les 3 points perdus / at every 3 points lost
fighters:
  - id: aude
    name: Aude de Brissac
    gender: feminine
    side: Les Lames
    sheet: {intrigue: 5, feintes: [silence_lourd, assurance, air_de_confiance]}
  - id: gaspard
    name: Gaspard Lenoir
    side: Les Lames
    sheet: {intrigue: 4, feintes: [inebranlable, fausse_proie]}
  - id: secretaire
    name: Don Esteban de Olvera
    alias: Un secrétaire trop discret
    visibility: veiled        # les joueurs ignorent son nom et ses chiffres / players see no name or score
    side: L’ambassade
    pilot: plain
    sheet: {attaques: 4, defenses: 2, tenacite: 6}
