# How each pilot that looks ahead is inclined. Vitality runs from 1, unhurt, to 0.
#
# caution        above 1 he minds his own wounds more than his opponent's, below 1 less
# leanings       added to an answer's worth (a chance of winning), by the action's intent
# breaks_below   his morale gives way under this vitality,
# breaks_at_odds or when the other side's vitality, summed, is this many times his side's
# breaks_to      the intents that he then looks for, in order
# spares_below   he is loath to strike somebody under this vitality, his advantage or handicap included
# fair           he never joins in against somebody who is already at grips, if another is free

tactician: {}

cautious:
  caution: 1.6
  leanings: {defend: 0.02}
  breaks_below: 0.3
  breaks_at_odds: 5
  breaks_to: [flee, yield]

reckless:
  caution: 0.4
  leanings: {attack: 0.05, defend: -0.2, wait: -0.2}

cowardly:
  caution: 2
  leanings: {defend: 0.03}
  breaks_below: 0.6
  breaks_at_odds: 2
  breaks_to: [flee, yield]

chivalrous:
  breaks_below: 0.15
  breaks_to: [yield]
  spares_below: 0.25
  fair: true
