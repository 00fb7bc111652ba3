# Parer, forcer la défense, intimider un blessé. / Parry, force the defence, daunt the wounded.
ruleset: flamberge
title: La coursive du Cormoran
options:
  place: 1                    # trop étroit pour une flamberge / too narrow for a flamberge
  sur_leurs_gardes: true      # pas d'attaque surprise / no surprise attack
fighters:
  - id: ysolde
    name: Ysolde Varenne
    gender: feminine
    side: Équipage
    sheet:                    # `estoc rules flamberge` : toutes les clés / every key
      sabre: 6
      bagarre: 4
      acrobatie: 5
      intimidation: 5
      sens_du_combat: 5
      resistance: 5
      armes: [sabre, dague]
  - id: pirate
    name: Pirate
    count: 2                  # pirate-1, pirate-2
    side: Pirates
    pilot: plain              # joue tout seul / plays by itself
    sheet: {sabre: 3, courage: 2, resistance: 2, armes: [flamberge, sabre]}
