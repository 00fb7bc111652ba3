# A fight that is played on a Foundry scene.
tool.map:
  fr: "Estoc : jouer le combat en cours sur cette scène, ou cesser"
  en: "Estoc: play the present fight on this scene, or stop doing so"

scene.switch: {fr: "Jouer sur la scène « {scene} »", en: "Play on the scene “{scene}”"}
scene.hint:
  fr: "Estoc juge les déplacements, l’allonge et la vue d’après ses murs et ses portes. {columns} × {rows} cases de {metres} m."
  en: "Estoc judges movement, reach and sight by its walls and doors. {columns} × {rows} cells of {metres} m."
scene.scale:
  fr: "Une case de cette scène mesure {metres} m, quand il en faut de {least} à {most}. Corrigez la distance de la grille dans les réglages de la scène."
  en: "A cell of this scene is {metres} m long, and must be from {least} to {most}. Correct the grid’s distance in the scene’s settings."
scene.refused: {fr: "{name} : {reason}", en: "{name}: {reason}"}
scene.walks:
  fr: "Destination notée pour {name}. Choisissez son action : clic droit sur son token."
  en: "Destination noted for {name}. Now choose the action: right-click the token."
scene.runs:
  fr: "Destination notée pour {name}, mais il faudra courir, sans rien faire d’autre : clic droit sur son token."
  en: "Destination noted for {name}, but it takes a run, and nothing else: right-click the token."
scene.onTheSpot:
  fr: "Cette action se fait sans la destination proposée."
  en: "That action is made without the proposed destination."
scene.notNow:
  fr: "{name} ne peut se déplacer qu’au moment de déclarer son action."
  en: "{name} can move only when asked to declare an action."
scene.door:
  fr: "En combat, on ouvre une porte en la franchissant. Pour la fermer, demandez au MJ."
  en: "In a fight, you open a door by walking through it. To close one, ask the GM."
scene.hidden:
  fr: "Le token d’un combattant caché ne bouge pas, car Foundry en informerait les joueurs. Le cercle violet montre sa vraie place."
  en: "A hidden fighter’s token does not move, since Foundry would tell the players. The purple ring shows where he really is."
scene.pick: {fr: "Cliquez sur une case de la scène. Échap pour renoncer.", en: "Click a cell of the scene. Escape gives up."}
scene.elsewhere: {fr: "Affichez d’abord la scène de ce combat.", en: "View this fight’s scene first."}

hud.goTo: {fr: "Choisir une destination", en: "Choose a destination"}
hud.stay: {fr: "Annuler la destination", en: "Drop the destination"}

warning.otherMap:
  fr: "La carte de ce combat n’est pas une scène de ce monde, ou la grille de la scène a changé : les tokens ne la suivent pas."
  en: "This fight’s map is no scene of this world, or the scene’s grid has changed: tokens do not follow it."
warning.takeScene: {fr: "Prendre cette scène", en: "Take this scene"}
warning.cell:
  fr: "L’unité de la scène, « {units} », est inconnue : une case compte pour 1,5 m. Utilisez m, ft, yd ou pas."
  en: "The scene’s unit, “{units}”, is not known, so a cell counts as 1.5 m. Use m, ft, yd or paces."
