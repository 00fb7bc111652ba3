# about.yaml says which of these values are the book's, and which are house defaults.

defaults: {skill: 3, skill_max: 8}
test: {dice: 1d6, natural_failure: 1}
duel: {dice: 2d6, incertitude: 6, reussite: 9, natural_echec: 2, natural_reussite: 12}
attitudes:
  agressive: {attaque: 2, parade: -2}
  normale: {attaque: 0, parade: 0}
  defensive: {attaque: -2, parade: 2}
fatigue: {per_penalty: 2, limit: 6}
difficultes: {esquive: 7, retarder: 7}

categories:
  ecorche: {legeres: 1}
  mal_en_point: {legeres: 2}
  blesse: {graves: 1, legeres: 1}
  severement_blesse: {graves: 2, legeres: 2}
  gravement_blesse: {graves: 3, legeres: 2, permanentes: 1}
  mortellement_blesse: {mortal: true}
resistance: [9, 12]
limits: {graves: 4, legeres: 8, turns: 30}

armes:
  poing: {category: ecorche, bulk: 0, stuns: true}
  pommeau: {category: mal_en_point, bulk: 0, stuns: true, skill: bagarre}
  gourdin: {category: mal_en_point, bulk: 1, stuns: true}
  dague: {category: blesse, bulk: 0, pommel: true}
  sabre: {category: blesse, bulk: 1, pommel: true}
  flamberge: {category: severement_blesse, bulk: 2, pommel: true}

map:
  walk: 6                     # metres, with an action
  run: 18                     # metres, with nothing else

contre_un_blesse: 2
menace_permise: [blesse, ouverture]   # when the GM's default answer allows a threat; or [toujours]
surprise_avant_les_rangs: true
place: {by_default: 2, parade: -4}
exosquelette: {categories: -4, genes: 4, gene_die: 1d6, gene_on: 4, turns_to_leave: 3}
attaque_totale: 1
attaque_precise: {modifier: -4, passive: 8, head: 1, stun_at_most: gravement_blesse, dodge: 4}
parade_a_terre: -2
