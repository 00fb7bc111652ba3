# What the module adds to Foundry’s tools, tokens and tracker.
title: {fr: "Estoc", en: "Estoc"}
journal: {fr: "Chronique d’Estoc", en: "Estoc chronicle"}

tool.panel: {fr: "Estoc : ouvrir le panneau", en: "Estoc: open the panel"}
tool.start:
  fr: "Estoc : lancer un combat avec les tokens sélectionnés"
  en: "Estoc: start a fight with the selected tokens"
tool.reinforce:
  fr: "Estoc : faire entrer les tokens sélectionnés dans le combat"
  en: "Estoc: bring the selected tokens into the fight"
tool.noFight:
  fr: "Aucun combat n’est ouvert. Lancez-en un d’abord."
  en: "No fight is open. Start one first."

side.friendly: {fr: "Héros", en: "Heroes"}
side.neutral: {fr: "Badauds", en: "Bystanders"}
side.hostile: {fr: "Adversaires", en: "Foes"}

hud.target: {fr: "Cible : {name}", en: "Target: {name}"}
hud.whom: {fr: "Contre qui ?", en: "Against whom?"}
hud.back: {fr: "Retour", en: "Back"}
hud.panel: {fr: "Détails dans le panneau", en: "More in the panel"}
hud.held:
  fr: "Votre choix partira dès le retour de la connexion."
  en: "Your choice will be sent as soon as the connection is back."

tracker.awaited: {fr: "Doit encore déclarer", en: "Has yet to declare"}
tracker.declared: {fr: "A déclaré", en: "Has declared"}
tracker.engaged: {fr: "contre {names}", en: "against {names}"}
tracker.held:
  fr: "Estoc fait avancer les tours de ce combat, une fois que tout le monde a déclaré."
  en: "Estoc moves this fight’s rounds, once everybody has declared."

writer.failed:
  fr: "Estoc n’a pas pu écrire dans Foundry : {reason} Le combat lui-même est en sûreté sur le serveur."
  en: "Estoc could not write to Foundry: {reason} The fight itself is safe on the server."
writer.putBack:
  fr: "{name} : la barre a été rétablie. En combat, seul le MJ peut la modifier, avec un nombre entier positif ou nul."
  en: "{name}: the bar was put back. In a fight only the GM may change it, to a whole number from 0 up."

warning.names:
  fr: "Foundry montre aux joueurs le nom de ce token et celui de son acteur ({names}). Le vrai nom ne doit figurer dans aucun des deux."
  en: "Foundry shows players the names of this token and its actor ({names}). Keep the real name out of both."
warning.token:
  fr: "Un token porte le vrai nom « {name} », que les joueurs peuvent lire dans Foundry."
  en: "A token bears the real name “{name}”, which players can read in Foundry."
warning.actor:
  fr: "Un acteur porte le vrai nom « {name} », que Foundry envoie à tous les joueurs. Renommez-le."
  en: "An actor bears the real name “{name}”, which Foundry sends to every player. Rename it."
warning.rename: {fr: "Le renommer « {alias} »", en: "Rename it “{alias}”"}
warning.units:
  fr: "Les distances ne sont pas mesurées : l’unité de la scène, « {units} », est inconnue. Utilisez m, ft, yd ou pas."
  en: "Distances are not measured: the scene’s unit, “{units}”, is not known. Use m, ft, yd or paces."

macro.notFighting:
  fr: "Ce token ne prend part à aucun combat ouvert."
  en: "This token is in no open fight."
macro.noTarget:
  fr: "Ciblez un token que cette action peut viser."
  en: "Target a token that this action can be aimed at."
