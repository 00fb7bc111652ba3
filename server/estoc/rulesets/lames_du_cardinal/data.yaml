# about.yaml says which of these values are the book's, and which are house defaults.

defaults: {skill: 6, tenacite: 8, armes_a_feu: 1}
figurant: {attaques: 3, defenses: 2, tenacite: 3, attacks_a_ronde: 2}
la_main: {arcanum_chooses: 11, card_gives: 8}
losses: {attack: 1, push: 1, blade: 2, push_by_worth: true}
purchase: {tenacite: 1, cards: 2}
assauts: 10
posture_riposte: 2            # attacks, for a defence with a figure of the posture's suit
posture_riposte_in_a_chase: 1
distance: moyenne
push_ends_a_chase: false
tir:
  difficulty: {proche: 3, moyenne: 4, eloignee: 5}
  tenacite: 2

# The suit by which each skill is tested outside a confrontation.
signes:
  persuasion: sang
  autorite: griffe
  seduction: sang
  intrigue: souffle
  duperie: souffle
  athletisme: griffe
  equitation: ecaille
  tir: ecaille
  escrime: griffe

# A feinte has a name, its skills, and `when` it is used: attack, defence, push or end, with a `card`; or
# before_acting, attacked, purchase, yielding or start_without_la_main, with none.
#   card      suit, min, max, and chain: optional, never, required, or loose (values that do not follow)
#   requires  audience, sixte, started_without_la_main, first_card
# Its effects add up:
#   becomes   the card's new suit           worth      what the card counts for, whatever the posture
#   bonus     further attacks or defences   cost       the loss for each attack that stands
#   la_main   keep or lose                  take_back  the card returns at the ronde's end
#   cost_of   play, card or suit: whose attacks have that cost
#   riposte   card, free or instead         draw       cards; keep (one suit only); lay (they defend at once)
feintes:
  presence_menacante:
    name: {fr: Présence menaçante, en: Menacing presence}
    skills: [persuasion, autorite]
    when: [attack]
    card: {suit: griffe}
    la_main: keep
  arguments_frappants:
    name: {fr: Arguments frappants, en: Striking arguments}
    skills: [persuasion, autorite]
    when: [attack]
    card: {suit: griffe, max: 7}
    bonus: 1
    la_main: lose
  eloquence_incontrolable:
    name: {fr: Éloquence incontrôlable, en: Unbridled eloquence}
    skills: [persuasion, autorite]
    when: [attack]
    card: {suit: souffle, chain: loose}
    la_main: lose
  a_la_fin_de_l_envoi:
    name: {fr: À la fin de l’envoi, en: At the envoi’s end}
    skills: [persuasion, autorite]
    when: [attack, push]
    card: {suit: souffle}
    requires: [sixte]
    cost: 2
    cost_of: suit
  saillie_drolatique:
    name: {fr: Saillie drolatique, en: Droll sally}
    skills: [persuasion, autorite]
    when: [defence]
    card: {suit: sang, min: 11}
    riposte: card
  replique_cinglante:
    name: {fr: Réplique cinglante, en: Stinging retort}
    skills: [persuasion, autorite]
    when: [defence]
    card: {suit: sang, chain: loose}
    la_main: lose
  soutien_de_l_assistance:
    name: {fr: Soutien de l’assistance, en: The room’s support}
    skills: [persuasion, autorite]
    when: [defence]
    card: {suit: ecaille, max: 7}
    requires: [audience]
    bonus: 1
    la_main: lose
  c_est_un_peu_court:
    name: {fr: C’est un peu court…, en: That is a little short…}
    skills: [persuasion, autorite]
    when: [start_without_la_main, yielding]
    draw: {cards: 1}

  main_au_panier:
    name: {fr: Main au panier, en: Wandering hand}
    skills: [seduction]
    when: [attack, push]
    card: {suit: griffe}
    cost: 2
    cost_of: card
  presence_animale:
    name: {fr: Présence animale, en: Animal presence}
    skills: [seduction]
    when: [attack, push]
    card: {suit: griffe}
    bonus: 1
  vague_de_compliments:
    name: {fr: Vague de compliments, en: Flood of compliments}
    skills: [seduction]
    when: [attack]
    card: {suit: souffle, chain: required}
    bonus: 1
  air_lointain:
    name: {fr: Air lointain, en: Faraway look}
    skills: [seduction]
    when: [defence]
    card: {suit: souffle}
    becomes: ecaille
  sourire_enjoleur:
    name: {fr: Sourire enjôleur, en: Winning smile}
    skills: [seduction]
    when: [attack]
    card: {suit: sang}
    becomes: souffle
  esprit_libertin:
    name: {fr: Esprit libertin, en: Libertine spirit}
    skills: [seduction]
    when: [before_acting]
    draw: {cards: 2, keep: sang}
  code_moral:
    name: {fr: Code moral, en: Moral code}
    skills: [seduction]
    when: [defence]
    card: {suit: ecaille}
    requires: [started_without_la_main, first_card]
    bonus: 1
  subtile_approche:
    name: {fr: Subtile approche, en: Subtle approach}
    skills: [seduction]
    when: [defence]
    card: {suit: ecaille, min: 11}
    worth: 1
    riposte: free

  silence_lourd:
    name: {fr: Silence lourd, en: Heavy silence}
    skills: [intrigue, duperie]
    when: [attack]
    card: {suit: griffe, max: 7}
    take_back: true
  inebranlable:
    name: {fr: Inébranlable, en: Unshakeable}
    skills: [intrigue, duperie]
    when: [defence]
    card: {suit: griffe}
    becomes: ecaille
  tac_au_tac:
    name: {fr: Tac au tac, en: Quick comeback}
    skills: [intrigue, duperie]
    when: [attack]
    card: {suit: souffle, chain: loose}
    la_main: lose
  assurance:
    name: {fr: Assurance, en: Self-assurance}
    skills: [intrigue, duperie]
    when: [purchase]
    draw: {cards: 3}
  air_de_confiance:
    name: {fr: Air de confiance, en: Trustworthy air}
    skills: [intrigue, duperie]
    when: [push]
    card: {suit: sang}
  prestance:
    name: {fr: Prestance, en: Poise}
    skills: [intrigue, duperie]
    when: [before_acting]
    draw: {cards: 2, keep: sang}
  serieux_imperturbable:
    name: {fr: Sérieux imperturbable, en: Unruffled gravity}
    skills: [intrigue, duperie]
    when: [defence]
    card: {suit: ecaille, max: 8}
    bonus: 1
    la_main: lose
  fausse_proie:
    name: {fr: Fausse proie, en: False prey}
    skills: [intrigue, duperie]
    when: [attack, defence]
    card: {suit: ecaille, chain: never}
    riposte: instead

  acceleration_brutale:
    name: {fr: Accélération brutale, en: Burst of speed}
    skills: [athletisme, equitation]
    when: [attack]
    card: {suit: griffe, max: 6}
    bonus: 1
    la_main: lose
  culbute:
    name: {fr: Culbute, en: Headlong}
    skills: [athletisme, equitation]
    when: [attack]
    card: {suit: griffe, chain: loose}
    la_main: lose
  gestion_des_forces:
    name: {fr: Gestion des forces, en: Pacing}
    skills: [athletisme, equitation]
    when: [end]
    card: {suit: souffle}
  comme_le_vent:
    name: {fr: Comme le vent, en: Like the wind}
    skills: [athletisme, equitation]
    when: [defence]
    card: {suit: souffle}
    becomes: sang
  fausse_piste:
    name: {fr: Fausse piste, en: False trail}
    skills: [athletisme, equitation]
    when: [defence]
    card: {suit: sang, chain: required}
    draw: {cards: 1}
  passant_bienvenu:
    name: {fr: Passant bienvenu, en: Welcome passer-by}
    skills: [athletisme, equitation]
    when: [attacked]
    draw: {cards: 1, keep: sang, lay: true}
  apprehension_du_parcours:
    name: {fr: Appréhension du parcours, en: Reading the ground}
    skills: [athletisme, equitation]
    when: [defence]
    card: {suit: ecaille}
    la_main: keep
  maitrise_de_l_obstacle:
    name: {fr: Maîtrise de l’obstacle, en: Master of obstacles}
    skills: [athletisme, equitation]
    when: [defence]
    card: {suit: griffe}
    becomes: ecaille

  # Ours: the source gives no feinte for fencing.
  fente_a_corps_perdu:
    name: {fr: Fente à corps perdu, en: Reckless lunge}
    skills: [escrime]
    when: [attack]
    card: {suit: griffe, max: 7}
    bonus: 1
    la_main: lose
  grele_de_coups:
    name: {fr: Grêle de coups, en: Hail of blows}
    skills: [escrime]
    when: [attack]
    card: {suit: souffle, chain: loose}
    la_main: lose
  reponse_du_fer:
    name: {fr: Réponse du fer, en: Answering steel}
    skills: [escrime]
    when: [defence]
    card: {suit: sang, min: 8}
    riposte: card
  garde_de_marbre:
    name: {fr: Garde de marbre, en: Marble guard}
    skills: [escrime]
    when: [defence]
    card: {suit: ecaille}
    la_main: keep
  pas_derobe:
    name: {fr: Pas dérobé, en: Stolen step}
    skills: [escrime]
    when: [defence]
    card: {suit: souffle}
    becomes: sang
