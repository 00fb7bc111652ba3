garde:
  name: {fr: Garde, en: Guard}
  sheet: {agilite: 4, perception: 4, endurance: 4, bravoure: 4, escrime: 3, bagarre: 2, armes: [epee]}
hallebardier:
  name: {fr: Hallebardier, en: Halberdier}
  sheet: {agilite: 4, endurance: 5, bravoure: 4, armes_d_hast: 4, bagarre: 2, armes: [hallebarde, poignard]}
tire_laine:
  name: {fr: Tire-laine, en: Footpad}
  sheet: {agilite: 5, endurance: 3, bravoure: 3, bagarre: 4, dons: [combat_rapproche], armes: [couteau]}
tireur:
  name: {fr: Tireur au mousquet, en: Musket man}
  sheet: {agilite: 4, perception: 6, endurance: 4, armes_de_tir: 5, escrime: 2, armes: [mousquet, epee]}
spadassin:
  name: {fr: Spadassin, en: Hired blade}
  sheet: {agilite: 6, bravoure: 6, escrime: 6, bagarre: 4, armes: [rapiere, main_gauche]}
capitaine:
  name: {fr: Capitaine, en: Captain}
  sheet:
    {agilite: 7, perception: 6, endurance: 6, bravoure: 7, escrime: 8, bagarre: 5, armes_de_tir: 5,
     armes: [rapiere, main_gauche, pistolet]}
