# Encounters that the GM keeps for later, and fights that he discards.
error.unknown:
  fr: "Cette campagne n’a aucune rencontre préparée « {id} »."
  en: "This campaign has no prepared encounter “{id}”."
error.full:
  fr: "Une campagne garde au plus {limit} rencontres préparées. Supprimez-en une."
  en: "A campaign keeps {limit} prepared encounters at most. Delete one."
error.gone:
  fr: "{name} ne fait plus partie des personnages de la campagne. Modifiez la rencontre avant de la lancer."
  en: "{name} is no longer in the campaign’s cast. Edit the encounter before you launch it."
error.base64: {fr: "Ce n’est pas du base 64.", en: "This is not base 64."}
error.map_file:
  fr: "La carte est dans un autre fichier, « {name} ». Choisissez les deux fichiers ensemble."
  en: "The map is in another file, “{name}”. Choose both files together."
error.rules_file:
  fr: "Les règles maison sont dans un autre fichier, « {name} ». Recopiez-les ici, ou passez par estoc prepared add."
  en: "The house rules are in another file, “{name}”. Copy them in here, or use estoc prepared add."
warning.plays:
  fr: "Les listes « plays » ne sont pas gardées : à la table, les joueurs et les pilotes choisissent."
  en: "The lists of “plays” are not kept: at the table, players and pilots choose."
warning.picture:
  fr: "L’image « {name} » manque : la carte est gardée sans elle."
  en: "The picture “{name}” is missing: the map is kept without it."
warning.picture_stays:
  fr: "L’image de la carte reste dans la campagne. Avec --output, elle est enregistrée à côté du fichier."
  en: "The map’s picture stays in the campaign. With --output, it is saved beside the file."
warning.picture_at_table:
  fr: "L’image de la carte ne s’exporte que depuis la table du navigateur."
  en: "The map’s picture can be exported only from the browser table."
warning.unused: {fr: "Fichiers non lus : {names}.", en: "Files that were not read: {names}."}
heroes: {fr: "Héros", en: "Heroes"}

tab: {fr: "Préparés", en: "Prepared"}
title: {fr: "Rencontres préparées", en: "Prepared encounters"}
intro:
  fr: "Les joueurs n’en reçoivent rien avant le lancement. Les personnages y entrent avec leur fiche et leurs blessures du jour."
  en: "Players get nothing of one until you launch it. Characters enter with the sheets and wounds that they have that day."
none: {fr: "Aucune rencontre n’est préparée.", en: "No encounter is prepared."}
new: {fr: "Préparer une rencontre", en: "Prepare an encounter"}
import: {fr: "Importer des fichiers", en: "Import files"}
imported:
  fr: "{count} {count|rencontre importée|rencontres importées}."
  en: "{count} {count|encounter|encounters} imported."
fighters: {fr: "{count} {count|combattant|combattants}", en: "{count} {count|fighter|fighters}"}
has_map: {fr: "carte", en: "map"}
launched: {fr: "déjà lancée", en: "launched"}
launched_on: {fr: "lancée le {date}", en: "launched on {date}"}
launch: {fr: "Lancer", en: "Launch"}
edit: {fr: "Modifier", en: "Edit"}
balance: {fr: "Équilibre", en: "Balance"}
copy: {fr: "Copier", en: "Copy"}
copy.title: {fr: "{title} (copie)", en: "{title} (copy)"}
export: {fr: "Exporter", en: "Export"}
delete: {fr: "Supprimer", en: "Delete"}
delete.ask:
  fr: "Supprimer « {title} » pour de bon ? Les combats déjà lancés restent."
  en: "Delete “{title}” for good? The fights that were launched from it stay."
deleted: {fr: "« {title} » est supprimée.", en: "“{title}” is deleted."}
tokenless: {fr: "Sans token sur la scène : {names}.", en: "No token on the scene for: {names}."}

save_for_later: {fr: "Garder pour plus tard", en: "Keep for later"}
save: {fr: "Enregistrer", en: "Save"}
editing: {fr: "Rencontre préparée", en: "Prepared encounter"}
editing.hint:
  fr: "Ne mettez que les adversaires, et les héros de la campagne s’y ajouteront le jour venu."
  en: "List only the opponents, and the cast’s heroes are added on the day."
back: {fr: "Retour à la liste", en: "Back to the list"}
map_kept: {fr: "La carte enregistrée : {columns} × {rows} cases.", en: "The saved map: {columns} × {rows} cells."}
give_up: {fr: "Abandonner les modifications", en: "Drop the changes"}
clear: {fr: "Tout effacer", en: "Clear the form"}
clear.ask: {fr: "Ce qui n’est pas enregistré sera perdu.", en: "What is not saved will be lost."}
notes: {fr: "Notes du MJ", en: "The GM’s notes"}
notes.hint: {fr: "Vous seul les lisez, pendant le combat aussi.", en: "You alone read them, during the fight too."}

discard: {fr: "Effacer ce combat", en: "Discard this fight"}
discard.ask:
  fr: "Pour un combat lancé par erreur. Il disparaît de la chronique, et les blessures qu’il a causées sont annulées. C’est sans retour."
  en: "For a fight begun by mistake. It leaves the chronicle, and the wounds that it gave are taken back. This cannot be undone."
discarded: {fr: "Le MJ a effacé le combat « {title} ».", en: "The GM has discarded the fight “{title}”."}
