# Common nouns that GMs give to extras as names. A recap sets these with an article; any other name stays as it is.
# Leave out words that are also first names, such as Marin.
fr:
  masculine: >-
    acolyte agent archer argousin arquebusier assassin badaud bandit bourreau bretteur brigand canonnier capitaine
    cavalier chasseur cheval chien cocher contrebandier corsaire coupe-jarret courtisan cuirassier cultiste docker
    domestique dragon duelliste écuyer éléphant émeutier ennemi équipage espion fanatique fantassin flibustier forban
    forcené garde gendarme geôlier guerrier hallebardier homme huguenot ivrogne janissaire lansquenet laquais lieutenant
    ligueur loup magistrat malandrin maraudeur matelot mendiant mercenaire milicien moine mousquetaire officier paysan
    pillard piquier pirate poursuivant reître ruffian sbire sergent soldat soudard spadassin spectre squelette
    tire-laine tireur truand tueur valet villageois voleur zombie
  feminine: brute canaille créature espionne femme goule guerrière recrue sentinelle servante sorcière tueuse voleuse
  numbers: deux trois quatre cinq six sept huit neuf dix
  ordinals: premier deuxième troisième quatrième cinquième sixième septième huitième neuvième dixième
en:
  nouns: >-
    agent archer arquebusier assassin bandit berserker brigand brute bystander captain corsair courtier crew cultist
    cutthroat docker dragoon drunk duellist elephant footpad guard guardsman halberdier henchman horseman lackey
    lieutenant magistrate man mercenary monk musketeer officer peasant pikeman pirate reiter rider rioter ruffian sailor
    sentry sergeant servant skeleton smuggler soldier spectre spy swordsman thug villager zombie blade enemy
  # Words that lose their capital before such a noun. After any other, the name stays as it is.
  qualifiers: city exoskeleton foreign hired masked merchant musket palace privateer royal sworn town
  numbers: two three four five six seven eight nine ten
  ordinals: first second third fourth fifth sixth seventh eighth ninth tenth
