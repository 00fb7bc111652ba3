guide: {fr: "Premiers pas", en: "First steps"}
guide.step: {fr: "Étape {number}", en: "Step {number}"}
guide.step.done: {fr: "Étape {number} : c’est fait", en: "Step {number}: done"}
guide.more: {fr: "En savoir plus", en: "Learn more"}
guide.dismiss: {fr: "Masquer le guide", en: "Hide the guide"}
guide.again: {fr: "Revoir le guide des premiers pas", en: "Show the first steps again"}
guide.choice:
  fr: "Vous jouez Aude. Cliquez sur une manœuvre, comme « Attaque », puis sur un garde."
  en: "You play Aude. Click a manoeuvre, such as “Attack”, and then a guard."
guide.move:
  fr: "Sur la carte, chacun marche seul vers sa cible. Le MJ peut aussi déplacer un pion : faites-en glisser un."
  en: "On the map, each walks to his target by himself. The GM can also move a token: drag one."
guide.order:
  fr: "Les gardes se jouent seuls. Cliquez sur le porte-voix à côté de l’un d’eux, et donnez-lui un ordre."
  en: "The guards play themselves. Click the horn beside one, and give him an order."
guide.undo:
  fr: "Vous avez le dernier mot : cliquez sur « Revenir » pour annuler ce qui vient de se passer."
  en: "You have the last word: click “Undo” to take back what has just happened."
guide.campaign:
  fr: "Finissez ce combat si le cœur vous en dit, puis cliquez sur « Ouvrir ma campagne »."
  en: "Finish this fight if you like, and then click “Open my campaign”."
guide.hero:
  fr: "Créez un héros : onglet « Personnages », choisissez votre jeu, puis « Nouveau personnage »."
  en: "Make a hero: in the “Cast” tab, pick your game, and then “New character”."
guide.invite:
  fr: "Invitez son joueur : onglet « Joueurs », puis « Créer le lien ». Avec Foundry, c’est inutile."
  en: "Invite his player: in the “Players” tab, “Make the link”. With Foundry there is no need."
guide.fight:
  fr: "Dans « Nouveau combat », ajoutez votre héros et des figurants, puis « Engager le combat »."
  en: "In “New fight”, add your hero and some extras, and then “Start the fight”."
guide.end:
  fr: "Vous savez l’essentiel. Pour le reste, le point d’interrogation de chaque écran ouvre le manuel."
  en: "You know the essentials. For the rest, the question mark on each screen opens the manual."
