# Passer une pique sous le feu d'une arquebuse. / Getting past a pike under arquebus fire.
ruleset: te-deum
title: La barricade de la rue Saint-Honoré
options:
  des_ouverts: true           # la face haute ajoute un dé, le 1 en retranche un / open dice
  espace_etroit: false        # true : la pique ne peut plus attaquer / the pike cannot attack
fighters:
  - id: jehanne
    name: Jehanne de Mornac
    gender: feminine
    side: Huguenots
    sheet:                    # `estoc rules te-deum` : toutes les clés / every key
      adresse: d10            # 3 actions par tour / 3 actions a turn
      complexion: d8
      escrime: 5
      esquive: 5
      arquebusade: 4
      armes: [rapiere, dague, pistolet]
  - id: mathurin
    name: Mathurin
    side: Huguenots
    sheet: {adresse: d8, complexion: d12, armes_d_hast: 4, bagarre: 4, esquive: 3, armes: [pertuisane, poignard]}
  - id: piquier
    name: Piquier
    count: 2                  # piquier-1, piquier-2
    side: Ligueurs
    pilot: plain              # joue tout seul / plays by itself
    sheet: {adresse: d6, complexion: d6, armes_d_hast: 3, escrime: 2, armes: [pique, lansquenette]}
  - id: arquebusier
    name: L’Arquebusier
    side: Ligueurs
    pilot: plain
    sheet: {adresse: d6, complexion: d6, arquebusade: 4, escrime: 1, armes: [arquebuse, fauchon]}
