# Fighting on a map.
group: {fr: "Déplacement", en: "Movement"}
action.courir: {fr: "Courir", en: "Run"}
action.courir.hint: {fr: "Aller loin, et ne rien faire d’autre", en: "Go far, and do nothing else"}
field.to: {fr: "Destination", en: "Destination"}
field.to.hint:
  fr: "Sans destination, une attaque au corps à corps va droit à sa cible."
  en: "With no destination, a melee attack goes straight to its target."
field.quarry.hint:
  fr: "Sans cible ni destination : l’adversaire le plus proche."
  en: "With no target and no destination: the nearest opponent."
field.couvert: {fr: "Cible à couvert", en: "Target in cover"}
field.couvert.hint: {fr: "Par défaut, la carte en décide.", en: "By default, the map decides."}

barred.no_way: {fr: "Aucun chemin n’y mène.", en: "No way leads there."}
barred.no_sight: {fr: "Un mur ou une porte cache la cible.", en: "A wall or a door hides the target."}
barred.held:
  fr: "Le fer est engagé : il faut d’abord rompre ou fuir."
  en: "Blades are crossed: break off or flee first."
barred.stuck: {fr: "Impossible de se déplacer pour l’instant.", en: "Moving is not possible for now."}
barred.routed: {fr: "C’est la déroute : il ne reste qu’à fuir ou à se rendre.", en: "Routed: only flight or surrender is left."}
barred.taken: {fr: "Un adversaire occupe cette case.", en: "An opponent stands on that cell."}
barred.no_way_there: {fr: "Aucun chemin libre ne mène à cette case.", en: "No open way leads to that cell."}
barred.must_run:
  fr: "C’est à {metres} m, et une action n’en laisse parcourir que {walk} : il faut courir."
  en: "That is {metres} m away, and an action allows only {walk}: it takes a run."
barred.too_far:
  fr: "Trop loin : {metres} m, quand une course en couvre {run}."
  en: "Too far: {metres} m, when a run covers {run}."
note.no_way_out: {fr: "Aucune issue : fuir, ce serait se rendre.", en: "No way out: to flee would be to surrender."}
note.parting_blow:
  fr: "{fighters} {fighters|frappera|frapperont} au passage, sans parade possible."
  en: "{fighters} will strike in passing, with no defence."

event.walk: {fr: "{fighter} se déplace de {metres} m.", en: "{fighter} moves {metres} m."}
event.run: {fr: "{fighter} court sur {metres} m.", en: "{fighter} runs {metres} m."}
event.run_at: {fr: "{fighter} court vers {target}, sur {metres} m.", en: "{fighter} runs {metres} m towards {target}."}
event.attack: {fr: "{fighter} marche sur {target}.", en: "{fighter} closes on {target}."}
event.too_far:
  fr: "{fighter} court vers {target}, sur {metres} m : c’est trop loin pour frapper aussitôt."
  en: "{fighter} runs {metres} m towards {target}: too far to strike as well."
event.flee: {fr: "{fighter} court vers la sortie, sur {metres} m.", en: "{fighter} runs {metres} m for the way out."}
event.step_back: {fr: "{fighter} recule hors de portée.", en: "{fighter} steps back out of reach."}
line.stopped: {fr: "{fighters} lui {fighters|barre|barrent} la route.", en: "{fighters} {fighters|bars|bar} the way."}
event.opens: {fr: "{fighter} ouvre la porte.", en: "{fighter} opens the door."}
event.holds_door: {fr: "{fighter} tient la porte contre {target}.", en: "{fighter} holds the door against {target}."}
event.walks_off:
  fr: "{fighter} quitte la mêlée, et {foe} en profite."
  en: "{fighter} walks out of the melee, and {foe} takes the chance."
event.turns_on: {fr: "{fighter} se retourne contre {target}.", en: "{fighter} turns on {target} instead."}
event.out_of_reach: {fr: "{fighter} ne peut atteindre {target}.", en: "{fighter} cannot get at {target}."}
event.fled.exit: {fr: "{fighter} gagne la sortie et disparaît.", en: "{fighter} gets to the way out, and is gone."}
event.fled.door: {fr: "{fighter} s’enfuit par la porte.", en: "{fighter} flees by the door."}
event.fled.window: {fr: "{fighter} s’enfuit par la fenêtre.", en: "{fighter} flees by the window."}
event.fled.unseen: {fr: "{fighter} sème ses poursuivants.", en: "{fighter} shakes off pursuit."}
event.cornered: {fr: "{fighter} ne trouve aucune issue, et se rend.", en: "{fighter} finds no way out, and surrenders."}

# The recap tells an event whose text has a `.recap`. {who} is all who did the same at once, and {count} how many.
event.run_at.recap: {fr: "{who} {count|se rue|se ruent} sur {target}.", en: "{who} {count|charges|charge} at {target}."}
event.too_far.recap: {fr: "{who} {count|charge|chargent} {target}.", en: "{who} {count|charges|charge} {target}."}
event.too_far.recap.2: {fr: "{who} {count|court|courent} sur {target}.", en: "{who} {count|runs|run} at {target}."}
event.too_far.recap.3: {fr: "{who} {count|s’élance|s’élancent} vers {target}.", en: "{who} {count|makes|make} for {target}."}
event.holds_door.recap: {fr: "{who} {count|tient|tiennent} la porte face à {target}.", en: "{who} {count|holds|hold} the door against {target}."}
event.fled.exit.recap: {fr: "{who} {count|gagne|gagnent} la sortie et {count|s’enfuit|s’enfuient}.", en: "{who} {count|reaches|reach} the way out, and {count|is|are} gone."}
event.fled.door.recap: {fr: "{who} {count|s’enfuit|s’enfuient} par la porte.", en: "{who} {count|flees|flee} by the door."}
event.fled.window.recap: {fr: "{who} {count|s’enfuit|s’enfuient} par la fenêtre.", en: "{who} {count|flees|flee} by the window."}
event.fled.unseen.recap: {fr: "{who} {count|s’enfuit et sème ses|s’enfuient et sèment leurs} poursuivants.", en: "{who} {count|runs, and shakes|run, and shake} off pursuit."}
event.cornered.recap: {fr: "Faute d’issue, {who} {count|se rend|se rendent}.", en: "With no way out, {who} {count|surrenders|surrender}."}

ruling.move: {fr: "Le MJ déplace {fighter}.", en: "The GM moves {fighter}."}
ruling.door.open: {fr: "Une porte s’ouvre.", en: "A door opens."}
ruling.door.closed: {fr: "Une porte est fermée, sans verrou.", en: "A door is closed, and not locked."}
ruling.door.locked: {fr: "Une porte est verrouillée.", en: "A door is locked."}
ruling.door.secret: {fr: "Une porte devient secrète.", en: "A door becomes secret."}
ruling.walls: {fr: "Le MJ redessine les murs.", en: "The GM redraws the walls."}
ruling.map: {fr: "Le combat se poursuit sur une nouvelle carte.", en: "The fight goes on, on a new map."}
ruling.no_map: {fr: "Le combat se poursuit sans carte.", en: "The fight goes on with no map."}
warning.walled_in:
  fr: "Aucun chemin ne relie {fighter} à un adversaire. Manque-t-il une porte ?"
  en: "No way leads from {fighter} to an opponent. Is a door missing?"

error.no_map: {fr: "Ce combat ne se joue pas sur une carte.", en: "This fight is not played on a map."}
error.too_large:
  fr: "Une carte de {columns} × {rows} cases est trop grande : la limite est de {cells} cases, et de {side} par côté."
  en: "A map of {columns} × {rows} cells is too large: the limit is {cells} cells, and {side} on a side."
error.walls_too_long:
  fr: "Mis bout à bout, les murs dépassent la limite de {limit} cases."
  en: "End to end, the walls are longer than the limit of {limit} cells."
error.no_length: {fr: "Les deux bouts de ce mur sont au même endroit.", en: "Both ends of this wall are at the same point."}
error.not_a_door:
  fr: "Seule une porte peut être ouverte, verrouillée ou secrète : ajoutez « kind: door »."
  en: "Only a door can be open, locked or secret: add “kind: door”."
error.open_and_locked: {fr: "Une porte ne peut être à la fois ouverte et verrouillée.", en: "A door cannot be both open and locked."}
error.no_door: {fr: "Le mur n° {door} n’est pas une porte.", en: "Wall number {door} is not a door."}
error.cell:
  fr: "« {found} » n’est pas une case : il faut une colonne et une ligne, comme [3, 5]."
  en: "“{found}” is not a cell: give a column and a row, such as [3, 5]."
error.off_the_map:
  fr: "La case {cell} est hors de la carte, qui va de [0, 0] à {last}."
  en: "Cell {cell} is off the map, which goes from [0, 0] to {last}."
error.in_a_wall: {fr: "Un mur passe au milieu de la case {cell}.", en: "A wall runs through the middle of cell {cell}."}
error.taken: {fr: "{name} occupe déjà la case {cell}.", en: "{name} already stands on cell {cell}."}
error.cells:
  fr: "Il y a {found} {found|case|cases} pour {count} {count|combattant|combattants}."
  en: "There {found|is|are} {found} {found|cell|cells} for {count} {count|fighter|fighters}."
error.no_cell:
  fr: "Il faut dire sur quelle case se tient {name}, car personne de son camp n’est sur la carte."
  en: "Say on which cell {name} stands, since nobody of that side is on the map."
error.full: {fr: "La carte n’a pas assez de cases libres.", en: "The map has too few free cells."}
