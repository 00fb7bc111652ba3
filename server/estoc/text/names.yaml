# The words by which renderers fit names into sentences. Each list is of words in lower case, between spaces.
stranger: {fr: "Une silhouette", en: "A stranger"}
and: {fr: "{first} et {last}", en: "{first} and {last}"}
numbers:
  fr: "deux trois quatre cinq six sept huit neuf dix"
  en: "two three four five six seven eight nine ten"
ordinals:
  fr: >-
    premier deuxième troisième quatrième cinquième sixième septième huitième neuvième dixième onzième douzième
    treizième quatorzième quinzième seizième dix-septième dix-huitième dix-neuvième vingtième
  en: >-
    first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth
    fifteenth sixteenth seventeenth eighteenth nineteenth twentieth

# Common nouns that GMs give to extras as names. Prose sets these with an article; any other name stays as it is.
# Leave out words that are also first names, such as Marin.
nouns:
  fr: >-
    acolyte agent archer argousin arquebusier assassin badaud bandit bourreau bretteur brigand canonnier capitaine
    cavalier chasseur cheval chien cocher contrebandier corsaire coupe-jarret courtisan cuirassier cultiste docker
    domestique dragon duelliste écuyer éléphant émeutier ennemi équipage espion fanatique fantassin flibustier forban
    forcené garde gendarme geôlier guerrier hallebardier homme huguenot ivrogne janissaire lansquenet laquais lieutenant
    ligueur loup magistrat malandrin maraudeur matelot mendiant mercenaire milicien moine mousquetaire officier paysan
    pillard piquier pirate poursuivant reître ruffian sbire sergent soldat soudard spadassin spectre squelette
    tire-laine tireur truand tueur valet villageois voleur zombie
  en: >-
    agent archer arquebusier assassin bandit berserker brigand brute bystander captain corsair courtier crew cultist
    cutthroat docker dragoon drunk duellist elephant footpad guard guardsman halberdier henchman horseman lackey
    lieutenant magistrate man mercenary monk musketeer officer peasant pikeman pirate reiter rider rioter ruffian sailor
    sentry sergeant servant skeleton smuggler soldier spectre spy swordsman thug villager zombie blade enemy
feminine_nouns:
  fr: >-
    bête bretteuse brute canaille cavalière chose créature espionne femme goule guerrière ombre recrue sentinelle
    servante silhouette sorcière tueuse voleuse
  en: "maid swordswoman witch woman"
# English words that lose their capital before such a noun. After any other, the name stays as it is.
qualifiers:
  fr: "-"
  en: "city exoskeleton foreign hired masked merchant musket palace privateer royal sworn town"

# First words that give a gender to a fighter who was given none. Leave out any that both sexes bear, such as Camille.
women:
  fr: &women >-
    abbesse baronne comtesse dame demoiselle doña donna duchesse lady madame mademoiselle marquise mère milady miss
    mlle mme princesse reine sœur vicomtesse
    adèle adélaïde agathe agnès agrippine alice aliénor amélie angélique anna anne antoinette apolline ariane armande
    athénaïs aude aurore béatrice bérénice blanche caroline catherine cécile céleste charlotte christine claire
    clémence clotilde constance diane éléonore élisabeth elizabeth élise emma émilie esther eugénie françoise gabrielle
    geneviève hélène héloïse henriette hortense inès isabeau isabella isabelle iseult jacqueline jane jeanne jehanne
    judith julie juliette laure léonore louise lucie madeleine manon margaret margot marguerite maria marianne marie
    marion marthe mary mathilde ninon olympe pauline perrine renée rose roxane sarah sophie suzanne thérèse valentine
    victoire violette yolande ysabeau ysolde
  en: *women
men:
  fr: &men >-
    abbé baron cardinal chevalier comte don duc frère lord maître marquis messire monsieur père prince roi seigneur
    sieur sir sire vicomte
    alexandre antoine aramis armand athos bastien bertrand blaise charles cyrano étienne françois gaspard gaston
    gilles guillaume henri henry hugues jacques james jean jehan john josias louis mathurin nicolas paul philippe
    pierre porthos raoul rené richard robert roland solomon tancrède thibault thomas tristan william
  en: *men
