running:
  fr: "Estoc est lancé. Pour l’arrêter : « Quitter Estoc » sur la page d’accueil, ou Ctrl+C."
  en: "Estoc is running. To stop it, use “Quit Estoc” on the home page, or Ctrl+C."
stranger:
  fr: "Cette page n’est plus reliée à Estoc. Lancez-le de nouveau : il en ouvrira une autre."
  en: "This page is no longer linked to Estoc. Start it again, and it will open another."
malformed: {fr: "Cette demande est illisible.", en: "This request cannot be read."}
port_taken:
  fr: "Un autre programme occupe le port {wanted} : Estoc a donc pris le port {port}. Tout fonctionne, mais un Foundry déjà associé ne le trouvera qu’à sa nouvelle adresse, {address}. Pour retrouver l’ancienne, fermez ce programme et relancez Estoc."
  en: "Another program has port {wanted}, so Estoc took port {port}. Everything works, but a Foundry that is already paired will find it only at its new address, {address}. To get the old one back, close that program and start Estoc again."
cloud_drive:
  fr: "Vos campagnes sont dans un dossier que {service} synchronise ({folder}). Il peut bloquer ou abîmer un fichier pendant qu’Estoc y écrit. Excluez ce dossier de la synchronisation, et confiez plutôt vos sauvegardes à {service}."
  en: "Your campaigns are in a folder that {service} syncs ({folder}). It may lock or damage a file while Estoc writes to it. Leave that folder out of the sync, and give {service} your backups instead."
name_taken: {fr: "Le nom « {name} » est déjà pris.", en: "The name “{name}” is taken."}
no_campaign: {fr: "Cette campagne n’existe plus.", en: "This campaign no longer exists."}
no_foundry:
  fr: "Le dossier de Foundry est introuvable sur cet ordinateur."
  en: "Foundry’s folder is not on this computer."
not_installed:
  fr: "Impossible d’écrire dans {folder} : {cause}. Fermez Foundry et réessayez."
  en: "Cannot write in {folder}: {cause}. Close Foundry and try again."
not_restored:
  fr: "Rien n’a été restauré ni modifié. {cause}"
  en: "Nothing was restored or changed. {cause}"

fault.title: {fr: "Estoc n’a pas pu démarrer", en: "Estoc could not start"}
fault.silent:
  fr: "Estoc est déjà lancé, mais ne répond pas. Arrêtez-le dans le gestionnaire des tâches, ou redémarrez l’ordinateur : aucun combat ne sera perdu."
  en: "Estoc is already running, but does not answer. End it in the task manager, or restart the computer: no fight will be lost."
fault.folder:
  fr: "Estoc ne peut pas écrire dans son dossier : {cause}. Vérifiez qu’il reste de la place sur le disque, et qu’un antivirus ne le bloque pas."
  en: "Estoc cannot write in its folder: {cause}. Check that the disk has room, and that no antivirus blocks it."
fault.unknown:
  fr: "C’est un défaut d’Estoc : {cause}. Pour le signaler, joignez le fichier {file}."
  en: "This is a fault in Estoc: {cause}. To report it, attach the file {file}."
fault.where: {fr: "Le dossier d’Estoc est {folder}.", en: "Estoc’s folder is {folder}."}
