home: {fr: "Accueil", en: "Home"}
home.motto: {fr: "L’arbitre de vos combats de cape et d’épée", en: "The referee of your swashbuckling fights"}
home.away:
  fr: "Estoc ne répond pas. Lancez-le de nouveau : vos combats reprendront où ils en étaient."
  en: "Estoc does not answer. Start it again, and your fights will go on where they were."
home.wait: {fr: "Un instant…", en: "One moment…"}
home.copy: {fr: "Copier", en: "Copy"}
home.copied: {fr: "Copié", en: "Copied"}
home.cancel: {fr: "Annuler", en: "Cancel"}

home.demo: {fr: "Pour commencer", en: "To begin"}
home.demo.hint:
  fr: "Un combat tout prêt, contre des gardes qui se jouent tout seuls. Il ne laisse rien dans vos campagnes."
  en: "A fight that is all set, against guards who play themselves. It leaves nothing in your campaigns."
home.demo.go: {fr: "Essayer la démo", en: "Try the demo"}

home.campaigns: {fr: "Mes campagnes", en: "My campaigns"}
home.campaigns.default: {fr: "Ma campagne", en: "My campaign"}
home.campaigns.fights: {fr: "{count} {count|combat|combats}", en: "{count} {count|fight|fights}"}
home.campaigns.open: {fr: "Ouvrir", en: "Open"}
home.campaigns.rename: {fr: "Renommer", en: "Rename"}
home.campaigns.new: {fr: "Nouvelle campagne", en: "New campaign"}
home.campaigns.create: {fr: "Créer", en: "Create"}
home.campaigns.which: {fr: "Pour la campagne", en: "For the campaign"}

home.foundry: {fr: "Connecter Foundry", en: "Connect Foundry"}
home.foundry.found:
  fr: "Foundry est sur cet ordinateur : Estoc peut y installer son module, et son système de jeu facultatif."
  en: "Foundry is on this computer, so Estoc can put its module in it, and its optional game system."
home.foundry.install: {fr: "Installer dans Foundry", en: "Install in Foundry"}
home.foundry.update: {fr: "Mettre à jour dans Foundry", en: "Update in Foundry"}
home.foundry.installed:
  fr: "Estoc est installé dans Foundry. Relancez Foundry s’il était ouvert."
  en: "Estoc is installed in Foundry. Restart Foundry if it was open."
home.foundry.paste:
  fr: "Dans Foundry, sous « Modules », cliquez sur « Installer un module » et collez cette adresse."
  en: "In Foundry, under “Add-on Modules”, click “Install Module” and paste this address."
home.foundry.paste_system:
  fr: "Si votre jeu n’a pas de système, faites de même sous « Systèmes de jeu » avec celle-ci."
  en: "If your game has no system, do the same under “Game Systems” with this one."
home.foundry.system: {fr: "Adresse du système", en: "The system’s address"}
home.foundry.by_hand: {fr: "Installer à la main", en: "Install by hand"}
home.foundry.manifest: {fr: "Adresse du module", en: "The module’s address"}
home.foundry.enable:
  fr: "Créez un monde avec le système « Estoc ». Ou bien ouvrez le vôtre, quel que soit son système, et activez Estoc dans « Gérer les modules »."
  en: "Create a world with the “Estoc” game system. Or open your own, under any system, and enable Estoc under “Manage Modules”."
home.foundry.pair:
  fr: "Une fenêtre y demande un code. Il sert une fois ; prenez-en un autre au besoin."
  en: "A window there asks for a code. It works once; take another whenever you need."
home.foundry.ask: {fr: "Obtenir un code", en: "Get a code"}
home.foundry.code: {fr: "Code", en: "Code"}
home.foundry.address: {fr: "Adresse du serveur", en: "Server’s address"}

home.invite: {fr: "Inviter des joueurs", en: "Invite players"}
home.invite.foundry:
  fr: "Avec Foundry, il n’y a rien à faire : vos joueurs rejoignent votre monde comme d’habitude."
  en: "With Foundry there is nothing to do: your players join your world as usual."
home.invite.table:
  fr: "Sans Foundry, chacun reçoit un lien, à ouvrir sur son téléphone ou son ordinateur."
  en: "Without Foundry, each gets a link, to open on his phone or computer."
home.invite.where: {fr: "Où sont vos joueurs ?", en: "Where are your players?"}
home.invite.here: {fr: "Dans Foundry, ou sur cet ordinateur", en: "In Foundry, or at this computer"}
home.invite.network: {fr: "Sur mon réseau ({address})", en: "On my network ({address})"}
home.invite.afar: {fr: "Ailleurs, par une adresse publique…", en: "Far away, through a public address…"}
home.invite.address: {fr: "L’adresse qui mène à cet ordinateur", en: "The address that leads to this computer"}
home.invite.use: {fr: "Utiliser", en: "Use"}
home.invite.firewall:
  fr: "Si votre pare-feu le demande, autorisez Estoc. Personne n’entre sans invitation."
  en: "If your firewall asks, allow Estoc. Nobody gets in without an invitation."
home.invite.go: {fr: "Créer les invitations", en: "Make the invitations"}

home.backup: {fr: "Sauvegarde", en: "Backup"}
home.backup.hint:
  fr: "Tout s’enregistre à mesure, dans {folder}. Une sauvegarde est une copie, à garder ailleurs."
  en: "Everything is saved as you go, in {folder}. A backup is a copy, to keep elsewhere."
home.backup.go: {fr: "Sauvegarder", en: "Back up"}
home.restore: {fr: "Restaurer une sauvegarde…", en: "Restore a backup…"}
home.restore.confirm:
  fr: "« {file} » remplacera ce qu’il sauvegarde : une campagne, ou toutes. Estoc garde d’abord une copie de ce qu’il remplace."
  en: "“{file}” will replace what it is a backup of: one campaign, or all. Estoc first keeps a copy of what it replaces."
home.restore.go: {fr: "Restaurer", en: "Restore"}

home.quit: {fr: "Quitter Estoc", en: "Quit Estoc"}
home.quit.hint:
  fr: "Fermer cet onglet laisse Estoc en marche, pour Foundry et vos joueurs."
  en: "Closing this tab leaves Estoc running, for Foundry and your players."
home.quit.done:
  fr: "Estoc est arrêté, et tout est enregistré. Vous pouvez fermer cet onglet."
  en: "Estoc has stopped, and everything is saved. You may close this tab."
