pirate:
  name: {fr: Pirate, en: Pirate}
  sheet: {sabre: 3, dague: 3, courage: 2, vigilance: 2, armes: [sabre, dague]}
docker:
  name: {fr: Docker, en: Docker}
  sheet: {gourdin: 3, bagarre: 4, resistance: 5, courage: 2, sens_du_combat: 2, armes: [gourdin]}
assassin:
  name: {fr: Assassin, en: Assassin}
  sheet: {dague: 5, furtivite: 6, acrobatie: 5, sens_du_combat: 5, armes: [dague]}
garde_blinde:
  name: {fr: Garde en exosquelette, en: Exoskeleton guard}
  sheet: {flamberge: 3, courage: 5, acrobatie: 0, sens_du_combat: 2, armes: [flamberge], exosquelette: true}
capitaine:
  name: {fr: Capitaine, en: Captain}
  sheet: {flamberge: 6, dague: 5, menace: 5, courage: 6, resistance: 5, armes: [flamberge, dague]}
