# about.yaml says which of these values are the book's, and which are house defaults.

de_de_test: 1d20
defaults: {attribute: 5, talent: 0, pv_base: 15, pv_per_endurance: 2}

armes:
  mains_nues: {size: short, damage: 1d4}
  fourchette: {size: short, damage: 1d4}
  couteau: {size: short, damage: 1d6}
  poignard: {size: short, damage: 1d6+2}
  main_gauche: {size: short, damage: 1d6+2}
  rapiere: {size: medium, damage: 1d10+3}
  sabre: {size: medium, damage: 1d10+3}
  epee: {size: medium, damage: 1d10+3}
  masse: {size: medium, damage: 1d10+2}
  gourdin: {size: medium, damage: 1d6+2}
  baton: {size: medium, damage: 1d6+1}
  pique: {size: long, damage: 1d12+3}
  hallebarde: {size: long, damage: 1d12+3}
  corseque: {size: long, damage: 1d12+2}
  epieu: {size: long, damage: 1d12+2}
  fourche: {size: long, damage: 1d10+1}
  baton_long: {size: long, damage: 1d6+1}
  pistolet: {size: ranged, damage: 1d12+6, reload: 10, firearm: true, one_handed: true}
  mousquet: {size: ranged, damage: 1d12+10, reload: 10, firearm: true}
  arbalete: {size: ranged, damage: 1d12+4, reload: 3}
  arc: {size: ranged, damage: 1d10+2}

tir:
  sr: 20
  pace_in_metres: 0.75
  sr_by_distance:
    - {up_to: 5, sr: 15}
    - {up_to: 20, sr: 20}
    - {up_to: 40, sr: 25}
  sr_beyond: 30
  pistolero: -4
  pistolero_ambidextrie: -2

map:
  walk: 6                     # metres, with an action
  run: 18                     # metres, with nothing else
  cover: 5                    # added to a shot's threshold

melee:
  reach: 2
  deux_armes: -5
  deux_armes_ambidextrie: -3
  bouclier: 2
  outnumbered: -4
  changer_d_arme: -4

manoeuvres:
  attaque:
    steps: [{damage: weapon}]
    from_distance: true
  deux_armes:
    steps: [{damage: weapon}]
    requires: [two_weapons]
    from_distance: true
  se_fendre:
    steps: [{damage: weapon, on_win: 1d6}]
    next_round: -4
  feinte:
    steps: [{modifier: -2}]
    success: {next_round: 2}
    shield: true
  in_quartata:
    steps: [{modifier: -4}]
    requires: [close]
    success: {next_round: 4}
  passata_soto:
    steps: [{modifier: -4, damage: weapon}]
    success: {free_exit: true}
  desarmement:
    steps: [{modifier: -8, damage: weapon}]
    requires: [armed_opponent]
    success: {disarm: true}
  enveloppement:
    steps: [{modifier: -2}, {modifier: -4}]
    requires: [fencing]
    success: {disarm: true}
  opposition:
    steps: [{modifier: -3}, {modifier: -1, damage: half}, {modifier: -2}]
    requires: [fencing]
    success: {disarm: true}
  liement:
    steps: [{modifier: -1, damage: 1}, {modifier: -2, damage: 2}, {modifier: -3, damage: 3}]
    requires: [fencing]
    success: {disarm: true}
  tenir:
    steps: [{}]
    success: {next_round: 1}
    against_all: true
    shield: true
  esquive:
    steps: [{}]
    failure: {damage_less: 4}
    against_all: true
    shield: true
  rompre:
    steps: [{}]
    requires: [room]
    success: {break_off: true}
    against_all: true
    shield: true
  s_enfuir:
    steps: [{}]
    flee: true
    failure: {damage_more: 1d6}
    against_all: true
    from_distance: true
  ramasser:
    steps: [{modifier: -4}]
    requires: [dropped_weapon]
    success: {pick_up: true}
    from_distance: true

# The same form as a manoeuvre. A fighter knows those that his sheet lists. This one is ours, as an example.
bottes:
  botte_du_heron:
    steps: [{modifier: -2}, {modifier: -2, damage: weapon, on_win: 2d6}]
    requires: [fencing]

# Each row holds up to that total, and the last for any above.
choc:
  die: 1d6
  table:
    - {up_to: 3, condition: prudence}
    - {up_to: 5, condition: forces_decuplees}
    - {up_to: 7, condition: sonne}
    - {up_to: 9, condition: fuite}
    - {up_to: 11, condition: reddition}
    - {up_to: 13, condition: douleur_insoutenable}
    - {up_to: 15, condition: evanouissement}
    - {up_to: 16, condition: estropie}
  modifiers: {prudence: 2, forces_decuplees: -2, sonne: -2, douleur_insoutenable: -4}
  forces_decuplees: 1d6
  when_sonne: [tenir, rompre, esquive, s_enfuir]
