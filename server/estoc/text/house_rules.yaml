# House rules: their form, and what is wrong with them.

# Labels for keys that games share. A game's own `form.yaml` comes first.
data.name: {fr: "Nom", en: "Name"}
data.description: {fr: "Description", en: "Description"}
data.description.hint:
  fr: "Les joueurs la lisent dans le menu et sur leur fiche."
  en: "Players read it in the menu and on their sheet."
data.defaults: {fr: "Fiche par défaut", en: "Default sheet"}
data.armes: {fr: "Armes", en: "Weapons"}
data.damage: {fr: "Dégâts", en: "Damage"}
data.map: {fr: "Allures et carte", en: "Paces and map"}
data.walk: {fr: "Marche, en mètres", en: "Walk, in metres"}
data.walk.hint: {fr: "Avec une action.", en: "With an action."}
data.run: {fr: "Course, en mètres", en: "Run, in metres"}
data.run.hint: {fr: "Sans rien faire d’autre.", en: "With nothing else."}
data.pace_in_metres: {fr: "Un pas, en mètres", en: "A pace, in metres"}
data.inflicts: {fr: "Inflige un état maison", en: "Inflicts a made-up condition"}
data.inflicts.name: {fr: "Nom de l’état", en: "Name of the condition"}
data.inflicts.modifier: {fr: "Modificateur à ses tests", en: "Modifier to their tests"}
data.inflicts.rounds: {fr: "Durée, en tours", en: "Duration, in rounds"}
row: {fr: "Ligne {number}", en: "Row {number}"}
dice.scores.hint: {fr: "Par exemple 1d8+2, ou 1d8 + {score}.", en: "Such as 1d8+2, or 1d8 + {score}."}
plus: {fr: "{first} + {second}", en: "{first} + {second}"}
line.afflicted: {fr: "{fighter} subit un état : {condition}.", en: "{fighter} suffers a condition: {condition}."}

source.book: {fr: "du livre", en: "the book’s"}
source.reading: {fr: "notre lecture", en: "our reading"}
source.second_hand: {fr: "de seconde main", en: "second-hand"}
source.house_default: {fr: "valeur maison", en: "house default"}
source.departure: {fr: "notre écart", en: "our departure"}

error.no_dice:
  fr: "« {found} » est un nombre fixe, et il faut ici des dés : 1d{faces} par exemple."
  en: "“{found}” is a fixed number, and this must be dice, such as 1d{faces}."
error.damage:
  fr: "« {found} » ne se lit pas. Il faut une seule sorte de dés ({dice} dés de {faces} faces au plus), un nombre, et des valeurs de la fiche qui s’ajoutent : 1d8+2, par exemple."
  en: "“{found}” cannot be read. It takes one kind of dice ({dice} dice of {faces} faces at most), a number, and scores of the sheet to add: 1d8+2, for instance."
error.blank: {fr: "Cette valeur ne peut pas rester vide.", en: "This value cannot be left empty."}
error.same_key:
  fr: "« {found} » et « {first} » désignent la même chose. Gardez l’un des deux."
  en: "“{found}” and “{first}” mean the same thing. Keep one of the two."
error.page:
  fr: "Il faut des paires « clé: page », avec {limit} caractères au plus par page."
  en: "This must be pairs of “key: page”, with {limit} characters at most to a page."

sections: {fr: "Tables du jeu", en: "The game’s tables"}
others: {fr: "Autres valeurs", en: "Other values"}
page: {fr: "Page de votre livre", en: "Page in your book"}
changed: {fr: "modifié", en: "changed"}
added: {fr: "ajouté", en: "added"}
was: {fr: "À l’origine : {value}", en: "Originally: {value}"}
reset: {fr: "Rétablir", en: "Restore"}
reset.one: {fr: "Rétablir : {name}", en: "Restore: {name}"}
new: {fr: "Nom de votre ajout", en: "Name of your addition"}
add: {fr: "Ajouter", en: "Add"}
add.row: {fr: "Ajouter : {row}", en: "Add: {row}"}
unnamed: {fr: "Sans nom", en: "No name"}
copy: {fr: "Dupliquer", en: "Duplicate"}
copy.name: {fr: "{name} (copie)", en: "{name} (copy)"}
remove: {fr: "Supprimer", en: "Remove"}
remove.one: {fr: "Supprimer : {name}", en: "Remove: {name}"}
translate: {fr: "Traduire en anglais", en: "Translate into French"}
translation: {fr: "{label}, en anglais", en: "{label}, in French"}
fixed_number: {fr: "Un nombre fixe", en: "A fixed number"}
only_in_text: {fr: "{label} : à modifier dans le texte.", en: "{label}: change this in the text."}
as_text: {fr: "Modifier en texte", en: "Edit as text"}
as_form: {fr: "Revenir au formulaire", en: "Back to the form"}
discard: {fr: "Tout abandonner", en: "Discard all"}
discard.hint:
  fr: "Les règles de ce jeu redeviendront celles que vous aviez enregistrées."
  en: "This game’s rules will go back to those that you last saved."
kept:
  fr: "Règles maison non enregistrées. Rouvrez-les pour retrouver vos modifications."
  en: "House rules not saved. Open them again to find your changes."
overtaken:
  fr: "Ces règles ont été enregistrées ailleurs depuis : vos modifications remplaceraient cette version."
  en: "These rules have since been saved elsewhere: your changes would replace that version."
not_saved:
  fr: "Rien n’est enregistré : corrigez d’abord ce qui est signalé."
  en: "Nothing is saved: first mend what is pointed out."
fault: {fr: "{where} : {reason}", en: "{where}: {reason}"}
show: {fr: "Voir", en: "Show"}
players_read: {fr: "Les joueurs liront :", en: "Players will read:"}
odds.success: {fr: "Réussite", en: "Succeeds"}
odds.dealt: {fr: "Dégâts par tour", en: "Damage a round"}
odds.taken: {fr: "Subis par tour", en: "Taken a round"}
odds.percent: {fr: "{value} %", en: "{value}%"}
odds: {fr: "Chances", en: "Odds"}
