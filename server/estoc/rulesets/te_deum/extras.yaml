emeutier:
  name: {fr: Émeutier, en: Rioter}
  sheet: {adresse: d6, complexion: d6, bagarre: 2, esquive: 1, lancer: 2, armes: [gourdin, pierre]}
piquier:
  name: {fr: Piquier, en: Pikeman}
  sheet: {adresse: d6, armes_d_hast: 3, escrime: 2, bagarre: 2, esquive: 1, armes: [pique, lansquenette]}
hallebardier:
  name: {fr: Hallebardier, en: Halberdier}
  sheet: {adresse: d6, complexion: d10, armes_d_hast: 4, bagarre: 2, esquive: 1, armes: [hallebarde, poignard]}
arquebusier:
  name: {fr: Arquebusier, en: Arquebusier}
  sheet: {arquebusade: 4, escrime: 1, bagarre: 2, esquive: 2, armes: [arquebuse, fauchon]}
reitre:
  name: {fr: Reître, en: Reiter}
  sheet: {complexion: d10, arquebusade: 4, escrime: 3, bagarre: 3, armes: [epee_d_estoc, pistole, pistole]}
spadassin:
  name: {fr: Spadassin, en: Hired blade}
  sheet: {adresse: d10, escrime: 5, esquive: 4, bagarre: 3, lancer: 3, armes: [rapiere, dague]}
