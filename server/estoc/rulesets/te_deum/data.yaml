# about.yaml says which of these values are the book's, and which are house defaults.

defaults: {characteristic: d8, skill: 0, pv_base: 10}
tests: {characteristic: adresse, lowest_die: d4}
des_ouverts:
  by_default: true
  added_die_opens: true
  subtracted_die_opens: false
  only_first_die_subtracts: true
seuils: {facile: 5, par_defaut: 7, difficile: 11, perilleux: 13, desespere: 15}
actions: {d4: 1, d6: 2, d8: 2, d10: 3, d12: 3, d20: 4}

tir: {pace_in_metres: 0.75, distance: 5, reload_turns: 10}

map:
  walk: 3                     # metres, with each action
  run: 9                      # metres, for an action spent on nothing else
  cover: 1                    # steps added to a shot's threshold

melee:
  levels_lost:
    short: {medium: 1, long: 2}
    medium: {long: 1}
    long: {very_long: 1}
  dodges_to_close: {short: 2, medium: 2, long: 1}
  fences_by_default: true     # with a fencing weapon the default answer is escrime, and not attaque

# A weapon whose skill is escrime is a fencing weapon.
armes:
  poing: {size: short, skill: bagarre, damage: 1d4}
  pied: {size: short, skill: bagarre, damage: 1d4}
  arme_improvisee: {size: short, skill: bagarre, damage: 1d4}
  poignard:
    size: short
    skill: bagarre
    damage: 1d4
    tir: {skill: lancer, ranges: [2, 5, 10, 15], reload: thrown}
  dague:
    size: short
    skill: escrime
    damage: 1d4
    tir: {skill: lancer, ranges: [1, 3, 6, 9], reload: thrown}
  main_gauche: {size: short, skill: escrime, damage: 1d4}
  gourdin: {size: medium, skill: bagarre, damage: 1d8}
  maillet: {size: medium, skill: bagarre, damage: 1d8}
  hache: {size: medium, skill: bagarre, damage: 1d8}
  marteau_d_armes: {size: medium, skill: bagarre, damage: 1d8}
  fauchon: {size: medium, skill: escrime, damage: 1d8}
  lansquenette: {size: medium, skill: escrime, damage: 1d8}
  forte_epee: {size: medium, skill: escrime, damage: 1d8}
  rapiere: {size: medium, skill: escrime, damage: 1d8}
  epee_d_estoc: {size: medium, skill: escrime, damage: 1d8}
  espadon: {size: long, skill: escrime, damage: 1d10}
  hallebarde: {size: long, skill: armes_d_hast, damage: 1d10}
  lance_d_arcon: {size: long, skill: armes_d_hast, damage: 1d10}
  lancegaye: {size: long, skill: armes_d_hast, damage: 1d10}
  pertuisane: {size: long, skill: armes_d_hast, damage: 1d10}
  pique: {size: very_long, skill: armes_d_hast, damage: 1d8}
  pierre:
    damage: 1d4
    tir: {skill: lancer, ranges: [2, 5, 10, 15], reload: thrown}
  fronde:
    damage: 1d4
    tir: {skill: lancer, ranges: [5, 20, 30, 40], reload: action}
  arc_anglais:
    damage: 1d8
    tir: {skill: archerie, ranges: [10, 50, 100, 150], reload: action}
  arbalete:
    damage: 1d10
    tir: {skill: archerie, ranges: [15, 65, 130, 200], point_blank: true, reload: turns}
  pistolet:
    damage: 1d12
    tir: {skill: arquebusade, ranges: [5, 20, 30, 40], point_blank: true, reload: turns}
  pistole:
    damage: 1d12
    tir: {skill: arquebusade, ranges: [5, 15, 25, 35], point_blank: true, reload: turns}
  tromblon:
    damage: 1d12
    tir: {skill: arquebusade, ranges: [5, 10, 15, 20], point_blank: true, reload: turns}
  arquebuse:
    damage: 1d12
    tir: {skill: arquebusade, ranges: [15, 50, 150, 250], point_blank: true, reload: turns}
  petrinal:
    damage: 1d12
    tir: {skill: arquebusade, ranges: [10, 40, 100, 200], point_blank: true, reload: turns}
