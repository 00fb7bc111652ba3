badaud:
  name: {fr: Badaud, en: Bystander}
  sheet: {attaques: 2, defenses: 1, tenacite: 2, armes_a_feu: 0}
garde:
  name: {fr: Garde, en: Guard}
  sheet: {attaques: 3, defenses: 2, tenacite: 3, vitalite: 4, tir: 4}
courtisan:
  name: {fr: Courtisan, en: Courtier}
  sheet: {attaques: 3, defenses: 3, tenacite: 4, armes_a_feu: 0}
magistrat:
  name: {fr: Magistrat, en: Magistrate}
  sheet: {attaques: 4, defenses: 3, tenacite: 6, armes_a_feu: 0}
agent:
  name: {fr: Agent de l’étranger, en: Foreign agent}
  sheet:
    {persuasion: 5, seduction: 5, intrigue: 6, duperie: 6, athletisme: 5, equitation: 5, escrime: 5,
     feintes: [silence_lourd, fausse_proie, air_lointain, passant_bienvenu]}
