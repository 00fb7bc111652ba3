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

tab: {fr: "Personnages", en: "Cast"}
title: {fr: "Les personnages de la campagne", en: "The campaign’s cast"}
game: {fr: "Fiches et règles pour", en: "Sheets and rules for"}
for: {fr: "{action} : {name}", en: "{action}: {name}"}
empty:
  fr: "Personne pour l’instant. Un personnage garde ses fiches et ses blessures d’un combat à l’autre."
  en: "Nobody yet. A character keeps his sheets and his wounds from one fight to the next."
no_sheet: {fr: "Pas de fiche pour ce jeu.", en: "No sheet for this game."}
add: {fr: "Nouveau personnage", en: "New character"}
edit: {fr: "Modifier", en: "Edit"}
save: {fr: "Enregistrer", en: "Save"}
delete: {fr: "Supprimer", en: "Delete"}
delete.hint:
  fr: "Ses fiches et ses blessures seront perdues, dans tous les jeux. Les journaux des combats ne changent pas."
  en: "The sheets and wounds will be lost, in every game. The logs of fights do not change."
heal: {fr: "Soigner", en: "Heal"}
heal.all: {fr: "Tout guérir", en: "Heal everything"}
heal.hint:
  fr: "Son état pour {game}, et pour ce jeu seul. Les combats en cours suivent. « Tout guérir » s’annule dans l’onglet Fiches."
  en: "How he fares in {game}, and in that game alone. Fights under way follow. “Heal everything” can be undone in the Sheets tab."
import: {fr: "Importer une liste", en: "Import a list"}
import.hint:
  fr: "Une ligne d’en-têtes (nom, camp, nombre, puis les valeurs de la fiche), et un personnage par ligne. Un nom déjà connu est mis à jour, et garde ses blessures."
  en: "A row of headers (name, side, count, then the sheet’s scores), and one character a row. A name that is already known is updated, and keeps its wounds."
import.file: {fr: "Choisir un fichier CSV ou xlsx", en: "Choose a CSV or xlsx file"}
import.model: {fr: "Télécharger un modèle", en: "Download a template"}
import.paste: {fr: "Ou collez les lignes d’un tableur", en: "Or paste rows from a spreadsheet"}
import.preview: {fr: "Ce qui sera importé", en: "What will be imported"}
import.new: {fr: "ajout", en: "new"}
import.update: {fr: "mise à jour", en: "update"}
import.go: {fr: "Importer", en: "Import"}
rules: {fr: "Règles maison", en: "House rules"}
rules.hint:
  fr: "Recopiez des tables du jeu, ci-dessous, ce que vous voulez changer ou ajouter, avec les clés qui le contiennent. Tout le reste garde sa valeur."
  en: "Copy from the game’s tables, below, what you want to change or add, with the keys that hold it. All else keeps its value."
rules.shipped: {fr: "Les tables du jeu", en: "The game’s tables"}

error.namesakes:
  fr: "{count} personnages s’appellent « {name} » : renommez-en un dans l’onglet Personnages, pour que l’on sache duquel il s’agit."
  en: "{count} characters are called “{name}”: rename one in the Cast tab, so that it is clear which is meant."
error.token_taken: {fr: "Ce jeton est déjà celui de {name}.", en: "That token is already that of {name}."}
error.token_shared:
  fr: "{count} combattants ne peuvent pas partager un jeton : il en faut un chacun."
  en: "{count} fighters cannot share a token: each needs his own."
event.carried_over: {fr: "{fighter}, hors de ce combat : {changes}.", en: "{fighter}, outside this fight: {changes}."}
change.gauge: {fr: "{gauge} de {before} à {after}", en: "{gauge} from {before} to {after}"}
change.gauge.veiled: {fr: "son état change", en: "a change in health"}
change.gained: {fr: "reçoit l’état « {condition} »", en: "gains the condition “{condition}”"}
change.lost: {fr: "perd l’état « {condition} »", en: "loses the condition “{condition}”"}
error.to_play:
  fr: "Indiquez soit un personnage, soit un combat et l’un de ses combattants."
  en: "Give either a character, or an encounter and one of its fighters."
import.hero: {fr: "héros", en: "hero"}
import.npc: {fr: "joué par le MJ", en: "played by the GM"}
namesake: {fr: "« {name} » est déjà un personnage de la campagne. Ce combattant est quelqu’un d’autre, sans sa fiche ni ses blessures.", en: "“{name}” is already in the cast. This fighter is somebody else, without that sheet or those wounds."}
namesake.take: {fr: "C’est le même", en: "He is the same"}
