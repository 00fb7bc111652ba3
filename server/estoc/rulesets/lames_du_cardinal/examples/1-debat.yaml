# Un débat entre deux lames, chacune avec sa main secrète. / A debate between two Blades, each with a secret hand.
ruleset: lames-du-cardinal
title: Faut-il livrer le prisonnier ?
options:
  competence: persuasion
  public: true                # certaines feintes demandent un public / some feints need an audience
  duree: minute               # minute, heure, jour
  assauts: 4                  # ensuite, le MJ tranche / then the GM decides
  perte_max: 5                # une lame qui perd 5 de ténacité s’incline / a Blade who loses 5 gives way
fighters:
  - id: aude
    name: Aude de Brissac
    gender: feminine
    side: La clémence
    sheet:                    # `estoc rules lames-du-cardinal` : toutes les clés / every key
      persuasion: 6           # le nombre de cartes par assaut / the number of cards an assaut
      feintes: [saillie_drolatique, eloquence_incontrolable, c_est_un_peu_court]
  - id: gaspard
    name: Gaspard Lenoir
    side: La raison d’État
    sheet:
      persuasion: 6
      feintes: [presence_menacante, arguments_frappants, soutien_de_l_assistance]
