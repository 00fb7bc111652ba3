credit:
  fr: "Un jeu inventé pour le guide d’Estoc."
  en: "A game made up for Estoc’s guide."
notes:
  - rule: C1
    mark: H
    keys: [touches]
    fr: "On frappe dans l’ordre de la liste, et un jet supérieur à la parade touche. Trop de touches mettent hors de combat."
    en: "Fighters strike in listed order, and a roll above the parry touches. Too many touches put one out."
  - rule: C2
    mark: H
    keys: [garde]
    fr: "Qui se garde ne frappe pas, et pare avec un bonus."
    en: "Whoever guards does not strike, and parries with a bonus."
