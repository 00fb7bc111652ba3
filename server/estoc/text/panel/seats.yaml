# The tab in which the GM invites players.
tab.seats: {fr: "Joueurs", en: "Players"}

seats.invite: {fr: "Inviter à la table", en: "Invite somebody"}
seats.invite.go: {fr: "Créer le lien", en: "Make the link"}
seats.plays: {fr: "Incarne", en: "Plays"}
seats.nobody:
  fr: "Lancez d’abord un combat ou créez des personnages, pour pouvoir lui en confier un."
  en: "Start a fight or fill the cast first, so that there is somebody to play."
seats.link: {fr: "Lien d’invitation", en: "Invitation link"}
seats.until: {fr: "Valable une seule fois, jusqu’au {until}.", en: "It works once, until {until}."}
seats.local:
  fr: "Ce lien ne fonctionne que sur cet ordinateur. Dites où sont vos joueurs sur la page d’accueil d’Estoc, ou lancez « estoc serve --host 0.0.0.0 » et ouvrez la table à l’adresse réseau de cet ordinateur. À distance, passez par Foundry ou par un serveur public."
  en: "This link works on this computer alone. Say where your players are on Estoc’s home page, or run “estoc serve --host 0.0.0.0” and open the table at this computer’s network address. From afar, go through Foundry or a public server."
seats.copy: {fr: "Copier", en: "Copy"}
seats.copied: {fr: "Copié.", en: "Copied."}
seats.list: {fr: "Autour de la table", en: "At the table"}
seats.you: {fr: "vous", en: "you"}
seats.revoke: {fr: "Révoquer", en: "Revoke"}
seats.revoke.hint:
  fr: "{name} perd sa place à l’instant, et son lien cesse de fonctionner."
  en: "{name} loses the seat at once, and its link stops working."
seats.pair: {fr: "Un autre écran de MJ", en: "Another GM’s screen"}
seats.pair.hint:
  fr: "Un code d’appairage donne tous les droits du MJ à un autre navigateur, ou à votre table virtuelle."
  en: "A pairing code gives all the GM’s rights to another browser, or to your virtual tabletop."
seats.pair.go: {fr: "Obtenir un code", en: "Get a code"}
seats.this_fight: {fr: "{name} (de ce combat)", en: "{name} (of this fight)"}
seats.plays.hint:
  fr: "Un personnage de la campagne reste le sien d’un combat à l’autre. Tout autre combattant ne l’est que pour ce combat."
  en: "A member of the cast stays his from fight to fight. Any other fighter is his for this fight alone."
