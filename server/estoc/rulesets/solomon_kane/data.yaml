# about.yaml says which of these values are the book's, and which are house defaults.

defaults: {score: 7, destin: 0}
prouesse: -2
surprise: {attaque: 2, defense: -2}

numbers:
  de_front: 3                 # how many may attack one target, besides one from behind
  reach_in_metres: 3          # of a mastodon; also of a fury, where there are distances and no map

map:
  walk: 6                     # metres, with an action
  run: 18                     # metres, with nothing else
  rider: {walk: 12, run: 36}
  charge: 6                   # metres in a straight line, at least
  cover: -2                   # to a shot

riders: {from_foot: -2, charge: 2, charge_wound: -2}

tir:
  allows_defense: false
  recharger: 3                # assauts for one pistol

blessures:
  each: -1                    # to Endurance
  mortal_double: true
  for_furie: 1                # wounds before `furie` may be declared

weak_spot: {cuirasse: -2, protection: -2, mastodonte: -4}

tactics:
  defense_totale: 2
  desarme: -2
  fuir_at_once: false         # if false, he faces that assaut's attacks first

incanter: 1                   # assauts, unless the GM says otherwise for a spell

abordage:
  beaten_at: 0
  pavillon: {from_assaut: 4, points: 2, latest: 7}   # when a losing crew may strike its colours; or null
  bataille: {undecided: 8, lost: 10, won: 6}
  heroisme: 1
  cuirasse: -2
  feu: 6
