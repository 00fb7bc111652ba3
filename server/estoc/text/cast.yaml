# The cast and the house rules: refusals, the commands, and the panel's tab.
error.nobody: {fr: "Aucun personnage n’a l’identifiant « {id} ».", en: "No character has the id “{id}”."}
error.full:
  fr: "La campagne a trop de personnages : la limite est de {limit}. Supprimez des figurants."
  en: "The campaign has too many characters: the limit is {limit}. Delete some extras."
error.spoils:
  fr: "Avec ces règles, une fiche ne serait plus valable ({name}) : modifiez-la d’abord. {reason}"
  en: "Under these rules the sheet of {name} would no longer be valid: change it first. {reason}"

in_campaign: {fr: "Campagne « {campaign} ». {news}", en: "Campaign “{campaign}”. {news}"}
read: {fr: "{count} {count|ligne lue|lignes lues}.", en: "{count} {count|row|rows} read."}
ignored: {fr: "{headers|Colonne ignorée|Colonnes ignorées} : {headers}.", en: "{headers|Column|Columns} ignored: {headers}."}
imported:
  fr: "{added} {added|personnage ajouté|personnages ajoutés}, {updated} mis à jour."
  en: "{added} {added|character|characters} added, {updated} updated."
rules.saved:
  fr: "Règles maison enregistrées. Elles valent pour les prochains combats."
  en: "House rules saved. They hold for fights yet to start."
rules.cleared: {fr: "Règles maison supprimées.", en: "House rules removed."}
rules.none: {fr: "Pas de règles maison pour ce jeu.", en: "There are no house rules for this game."}
