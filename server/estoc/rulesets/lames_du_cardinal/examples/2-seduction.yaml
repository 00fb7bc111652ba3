# Une lame courtise un figurant, trois jours durant. / A Blade courts an extra, over three days.
ruleset: lames-du-cardinal
title: Trois jours à Fontainebleau
options:
  competence: seduction
  duree: jour
  assauts: 3
  sequelles: true             # le MJ dira si la défaite laisse une trace / the GM rules on a lasting mark
fighters:
  - id: gaspard
    name: Gaspard Lenoir
    side: Les Lames
    sheet:
      seduction: 6
      feintes: [vague_de_compliments, sourire_enjoleur, esprit_libertin, subtile_approche]
  - id: comtesse
    name: La comtesse d’Orgeval
    gender: feminine
    side: La cour
    pilot: plain              # joue toute seule / plays by itself
    sheet: {attaques: 3, defenses: 2, tenacite: 4}   # un figurant : pas de cartes / an extra holds no cards
