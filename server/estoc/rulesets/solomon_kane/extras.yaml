# These scores are ours: the excerpt gives none.
brigand:
  name: {fr: Brigand, en: Brigand}
  sheet: {attaque: 6, defense: 5, adresse: 5, endurance: 5}
piquier:
  name: {fr: Piquier, en: Pikeman}
  sheet: {attaque: 7, defense: 6, endurance: 6, traits: [arme_d_hast, cuirasse]}
reitre:
  name: {fr: Reître, en: Reiter}
  sheet: {attaque: 7, defense: 6, adresse: 7, endurance: 7, pistolets: 2, traits: [a_cheval, cuirasse]}
ennemi:
  name: {fr: Ennemi juré, en: Sworn enemy}
  sheet: {attaque: 9, defense: 8, adresse: 8, endurance: 8, destin: 2, pistolets: 1}
forcene:
  name: {fr: Forcené, en: Berserker}
  sheet: {attaque: 8, defense: 5, endurance: 9, traits: [furie]}
spectre:
  name: {fr: Spectre, en: Spectre}
  sheet: {attaque: 8, defense: 6, malignite: 9, traits: [protection]}
elephant:
  name: {fr: Éléphant, en: Elephant}
  sheet: {attaque: 7, defense: 3, endurance: 11, traits: [mastodonte]}
equipage_marchand:
  name: {fr: Équipage marchand (abordage), en: Merchant crew (boarding)}
  sheet: {combativite: 5}
equipage_corsaire:
  name: {fr: Équipage corsaire (abordage), en: Privateer crew (boarding)}
  sheet: {combativite: 8}
