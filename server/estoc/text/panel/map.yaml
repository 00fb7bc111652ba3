# The map at the browser table, and its editor.
map: {fr: "Carte", en: "Map"}
map.keys:
  fr: "Flèches : parcourir · Entrée : choisir · N : combattant suivant · Espace : soulever, poser · + − 0 : zoom"
  en: "Arrows: look around · Enter: pick · N: next fighter · Space: lift, put down · + − 0: zoom"
map.zoom_in: {fr: "Agrandir", en: "Zoom in"}
map.zoom_out: {fr: "Réduire", en: "Zoom out"}
map.whole: {fr: "Toute la carte", en: "The whole map"}
map.how:
  fr: "Choisissez une case ou une cible, puis une action. Bleu : en agissant ; or : en courant."
  en: "Pick a cell or a target, then an action. Blue: with an action; gold: at a run."
map.how.look: {fr: "Désignez un combattant pour savoir où il en est.", en: "Point at a fighter to see how he stands."}
map.how.gm: {fr: "Glissez un combattant, ou cliquez sur une porte.", en: "Drag a fighter, or click a door."}
map.ignored: {fr: "Ce jeu montre la carte, sans en tenir compte.", en: "This game shows the map, and ignores it."}
map.go: {fr: "Y aller, sans agir", en: "Only go there"}
map.stays: {fr: "Sans se déplacer", en: "Without moving"}
map.clear: {fr: "Oublier la case et la cible", en: "Forget the cell and the target"}
map.barred: {fr: "{names} : {reason}", en: "{names}: {reason}"}
map.metres: {fr: "{metres} m", en: "{metres} m"}
map.approach.beside: {fr: "à portée de lame", en: "within a blade’s reach"}
map.approach.walk: {fr: "à quelques pas", en: "a few steps away"}
map.approach.run: {fr: "à une course", en: "a run away"}
map.approach.far: {fr: "à plus d’une course", en: "more than a run away"}
map.approach.none: {fr: "aucun chemin n’y mène", en: "no way leads there"}
map.no_sight: {fr: "hors de vue", en: "out of sight"}
map.cover: {fr: "à couvert", en: "in cover"}
map.fleeing: {fr: "en fuite", en: "fleeing"}
map.reach.walk: {fr: "Accessible en agissant", en: "Within reach with an action"}
map.reach.run: {fr: "Accessible en courant", en: "Within reach at a run"}

map.wall: {fr: "Mur", en: "Wall"}
map.room: {fr: "Pièce", en: "Room"}
map.door: {fr: "Porte", en: "Door"}
map.window: {fr: "Fenêtre", en: "Window"}
map.low: {fr: "Muret", en: "Low wall"}
map.exit: {fr: "Sortie", en: "Exit"}
map.erase: {fr: "Gomme", en: "Erase"}
map.move: {fr: "Placer", en: "Place"}
map.door.open: {fr: "Porte ouverte", en: "Open door"}
map.door.closed: {fr: "Porte fermée", en: "Closed door"}
map.door.locked: {fr: "Porte verrouillée", en: "Locked door"}
map.door.secret: {fr: "Porte secrète", en: "Secret door"}

map.pick: {fr: "Choisir sur la carte", en: "Pick on the map"}
map.pick.hint: {fr: "Cliquez sur une case.", en: "Click a cell."}
map.pick.clear: {fr: "Aucune case", en: "No cell"}
map.arrives_at: {fr: "Arrive en", en: "Arrives at"}
map.arrives_at.hint: {fr: "Par défaut, près d’un camarade.", en: "By default, beside a comrade."}
map.unsaid: {fr: "Automatique", en: "Automatic"}

map.section: {fr: "La carte", en: "The map"}
map.none:
  fr: "Avec une carte, Estoc juge des distances, des murs et des couverts. On peut s’en passer."
  en: "With a map, Estoc judges distances, walls and cover. You can do without."
map.blank: {fr: "Grille vierge", en: "Blank grid"}
map.file: {fr: "Image ou fichier Universal VTT", en: "Picture or Universal VTT file"}
map.loading: {fr: "Lecture du fichier…", en: "Reading the file…"}
map.unsent: {fr: "Le fichier n’a pas pu être envoyé au serveur.", en: "The file could not be sent to the server."}
map.remove: {fr: "Sans carte", en: "No map"}
map.undo: {fr: "Annuler le trait", en: "Undo the stroke"}
map.tools: {fr: "Outils de dessin", en: "Drawing tools"}
map.columns: {fr: "Colonnes", en: "Columns"}
map.rows: {fr: "Lignes", en: "Rows"}
map.cell: {fr: "Mètres par case", en: "Metres a cell"}
map.grid: {fr: "Grille", en: "Grid"}
map.grid.square: {fr: "Carrés", en: "Squares"}
map.grid.hex-rows: {fr: "Hexagones en lignes", en: "Hexes in rows"}
map.grid.hex-columns: {fr: "Hexagones en colonnes", en: "Hexes in columns"}
map.snap: {fr: "Suivre la grille", en: "Snap to the grid"}
map.move.hint:
  fr: "Glissez chaque combattant à sa place. Glissez le fond pour déplacer la vue."
  en: "Drag each fighter to his place. Drag the ground to pan."
map.wall.hint:
  fr: "Tracez d’un bout à l’autre, ou cliquez sur le bord d’une case. Deux doigts ou le bouton droit déplacent la vue."
  en: "Drag from end to end, or click a cell’s side. Two fingers or the right button pan."
map.room.hint: {fr: "Tracez d’un coin au coin opposé.", en: "Drag from one corner to the opposite one."}
map.door.hint:
  fr: "Cliquez sur un mur pour y percer une porte. Cliquez encore : ouverte, verrouillée, secrète."
  en: "Click a wall to put a door in it. Click again: open, locked, secret."
map.window.hint:
  fr: "Cliquez sur un mur, ou tracez. Une fenêtre laisse voir et tirer."
  en: "Click a wall, or drag. A window lets sight and shots through."
map.low.hint:
  fr: "Une table, une rambarde, une barricade : on l’enjambe, et on s’y abrite."
  en: "A table, a rail, a barricade: it can be vaulted, and gives cover."
map.exit.hint:
  fr: "Cliquez sur les cases où un fuyard disparaît. Sans aucune, c’est tout le bord de la carte."
  en: "Click the cells where a fugitive is gone. With none, it is the map’s whole edge."
map.erase.hint: {fr: "Cliquez ou frottez sur ce qui doit disparaître.", en: "Click or rub what is to go."}
