# The module’s entries in Foundry’s settings.
menu.name: {fr: "Serveur", en: "Server"}
menu.label: {fr: "Connexion", en: "Connection"}
menu.hint:
  fr: "Associer ce monde à un serveur Estoc, ou tester la connexion."
  en: "Pair this world with an Estoc server, or test the connection."

setting.icons.name: {fr: "Icônes d’état sur les tokens", en: "Status icons on tokens"}
setting.icons.hint:
  fr: "Les états s’affichent comme des effets qui ne modifient aucun score. Ils disparaissent quand le combat est clos."
  en: "Conditions show as effects that change no score. They go when the fight is closed."
setting.logChat.name:
  fr: "Consigner le tchat public entre les combats"
  en: "Log the public chat between fights"
setting.logChat.hint:
  fr: "Les messages publics rejoignent la chronique de la campagne, sur le serveur. Jamais les chuchotements ni les jets privés."
  en: "Public messages go to the campaign’s chronicle on the server. Whispers and private rolls never do."
setting.openWhenAsked.name:
  fr: "Ouvrir le panneau quand on m’interroge"
  en: "Open the panel when I am asked"
setting.openWhenAsked.hint:
  fr: "À la première question d’un combat, et chaque fois que vous devez réagir."
  en: "At a fight’s first question, and whenever you must react."
