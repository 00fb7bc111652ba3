# Taking a seat, and the state of the connection.
code: {fr: "Code d’appairage", en: "Pairing code"}

state.stopped: {fr: "Hors ligne", en: "Offline"}
state.connecting: {fr: "Connexion…", en: "Connecting…"}
state.online: {fr: "En ligne", en: "Online"}
state.waiting: {fr: "En attente du serveur…", en: "Waiting for the server…"}
state.refused: {fr: "Accès refusé", en: "Access refused"}
state.lost:
  fr: "La connexion est coupée. Vos choix partiront dès qu’elle sera rétablie."
  en: "The connection is lost. Your choices will be sent as soon as it is back."
state.unreachable:
  fr: "Le serveur Estoc ne répond pas. Est-il bien lancé ?"
  en: "The Estoc server does not answer. Is it running?"
state.retry: {fr: "Réessayer", en: "Try now"}

error.stopped:
  fr: "La connexion a été fermée avant la réponse."
  en: "The connection was closed before the answer came."
error.impostor:
  fr: "Le serveur qui répond à cette adresse n’est pas celui du MJ."
  en: "The server at this address is not the GM’s."

door.title: {fr: "En garde !", en: "En garde!"}
door.gm:
  fr: "Vous menez la partie ? Lancez Estoc et ouvrez votre campagne, ou saisissez le code qu’affiche « estoc serve » ou « estoc pair »."
  en: "Are you the GM? Start Estoc and open your campaign, or enter the code that “estoc serve” or “estoc pair” prints."
door.player:
  fr: "Vous venez jouer ? Ouvrez le lien d’invitation que votre MJ vous a envoyé."
  en: "Here to play? Open the invitation link that your GM sent you."
door.enter: {fr: "Prendre place", en: "Take my seat"}
door.leave: {fr: "Quitter la table", en: "Leave the table"}
door.leave.hint:
  fr: "Ce navigateur oubliera votre place. Il vous faudra un nouveau code ou une nouvelle invitation pour revenir."
  en: "This browser will forget your seat. You will need a new code or a new invitation to come back."

demo:
  fr: "Vous êtes dans la démo : rien de ce que vous y créez ne rejoint votre campagne."
  en: "This is the demo: nothing that you make here goes into your campaign."
demo.leave: {fr: "Ouvrir ma campagne", en: "Open my campaign"}
