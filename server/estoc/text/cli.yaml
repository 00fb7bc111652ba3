# The command line's frame, and the narration of `estoc run`.
refusal: {fr: "{where} : {cause}", en: "{where}: {cause}"}
error.unwritable: {fr: "Impossible d’écrire ce fichier ({cause}).", en: "This file cannot be written ({cause})."}
error.two_stores:
  fr: "La variable ESTOC_DATABASE désigne aussi une base. Retirez-la pour utiliser ce dossier, ou retirez --data."
  en: "The variable ESTOC_DATABASE names a database too. Unset it to use this folder, or leave out --data."
error.not_utf8: {fr: "« {found} » n’est pas un texte en UTF-8.", en: "“{found}” is not text in UTF-8."}
standard_output: {fr: "sortie standard", en: "standard output"}

run.unfinished:
  fr: "Le combat reste en suspens : plus rien à jouer pour {names}."
  en: "The fight is left unfinished: no plays remain for {names}."
run.seed: {fr: "Pour rejouer ce combat : --seed {seed}", en: "To play this fight again: --seed {seed}"}
run.recorded: {fr: "Combat enregistré sous l’identifiant {id}.", en: "The fight is recorded as {id}."}
run.two_tables:
  fr: "--server ne se combine pas avec --data, --database ou --campaign : le serveur a ses propres données, et la clé désigne la campagne."
  en: "--server does not go with --data, --database or --campaign: the server has its own data, and the key names the campaign."
run.campaign_alone: {fr: "--campaign demande --data ou --database.", en: "--campaign needs --data or --database."}
run.bad_url:
  fr: "Il faut une adresse comme http://127.0.0.1:8626, et non « {url} »."
  en: "This must be an address such as http://127.0.0.1:8626, not “{url}”."
run.no_key:
  fr: "Il manque la clé du MJ. Donnez la même valeur à la variable ESTOC_GM_KEY ici et pour estoc serve."
  en: "The GM’s key is missing. Set the variable ESTOC_GM_KEY to the same value here and for estoc serve."
run.no_server: {fr: "Aucun serveur Estoc ne répond à {url} ({cause}).", en: "No Estoc server answers at {url} ({cause})."}
run.pilot_failed:
  fr: "Le serveur n’a pas pu jouer ce tour. Relancez sans --server pour en voir la cause, par exemple une face impossible dans « dice »."
  en: "The server could not play this round. Run it without --server to see the cause, such as a face in “dice” that a die lacks."
