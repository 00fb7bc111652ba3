role.gm: {fr: "MJ", en: "GM"}
role.player: {fr: "Joueur", en: "Player"}
role.spectator: {fr: "Spectateur", en: "Spectator"}
event.answered_for: {fr: "Le MJ répond pour {fighters}.", en: "The GM answers for {fighters}."}
event.ruling_lost:
  fr: "Cette décision ne tient plus après la correction du jet : « {ruling} »"
  en: "This ruling no longer stands, now that the roll is amended: “{ruling}”"
event.replay_stops:
  fr: "La suite ne peut pas être rejouée telle quelle. Le combat reprend ici : {round}."
  en: "What followed cannot be played again as it was. The fight goes on from here: {round}."
event.goes_on: {fr: "La suite se joue dans « {title} ».", en: "It goes on in “{title}”."}
sequel_title: {fr: "{title} (suite)", en: "{title} (continued)"}

not_json: {fr: "Un message doit être un objet JSON.", en: "A frame must be a JSON object."}
nul: {fr: "Un texte ne peut pas contenir le caractère nul.", en: "A text cannot hold the NUL character."}
no_id:
  fr: "Une requête doit avoir un « id » : un texte de 200 caractères au plus."
  en: "A request needs an “id”: a text of 200 characters at most."
hello_first: {fr: "Le premier message doit être « hello ».", en: "The first frame must be “hello”."}
update_server:
  fr: "Ce serveur parle la version {ours} du protocole, et le client la {theirs} : mettez à jour le serveur Estoc."
  en: "This server speaks version {ours} of the protocol, and the client {theirs}: update the Estoc server."
update_client:
  fr: "Ce serveur parle la version {ours} du protocole, et le client la {theirs} : mettez à jour le module ou le client."
  en: "This server speaks version {ours} of the protocol, and the client {theirs}: update the module or the client."
no_credential:
  fr: "Il faut une clé, un code d’appairage ou un lien d’invitation."
  en: "A key, a pairing code or an invitation is needed."
wrong_key:
  fr: "Cette clé est inconnue ou révoquée. Refaites l’appairage, ou demandez un nouveau lien au MJ."
  en: "This key is unknown or revoked. Pair again, or ask the GM for a new link."
wrong_origin:
  fr: "Cette clé a été obtenue depuis une autre adresse. Refaites l’appairage depuis celle-ci."
  en: "This key was obtained from another address. Pair again from this one."
wrong_code:
  fr: "Ce code est faux, déjà utilisé ou périmé. La page d’accueil d’Estoc en donne un nouveau, tout comme « estoc pair »."
  en: "This code is wrong, already used or expired. Estoc’s home page or “estoc pair” gives a new one."
wrong_ticket:
  fr: "Ce lien a déjà servi, ou il est périmé. Demandez-en un nouveau au MJ."
  en: "This link has been used, or has expired. Ask the GM for a new one."
wrong_host:
  fr: "Ce serveur ne répond pas au nom « {host} ». Appelez-le par son adresse IP, ou relancez-le avec --allow-host suivi de ce nom."
  en: "This server does not answer to the name “{host}”. Call it by its IP address, or start it with --allow-host and that name."
bad_allowed_host:
  fr: "--allow-host attend un seul nom de machine, comme mon-pc.local, et non « {found} »."
  en: "--allow-host takes one host name, such as my-pc.local, and not “{found}”."
wrong_role: {fr: "Votre place ({role}) ne le permet pas.", en: "Your seat ({role}) does not allow this."}
revoked:
  fr: "Le MJ a retiré ou modifié votre place à cette table."
  en: "The GM has removed or changed your seat at this table."
not_yours: {fr: "Vous ne jouez pas ce combattant.", en: "You do not play this fighter."}
not_writer:
  fr: "Seul l’onglet du MJ qui écrit dans Foundry peut le faire."
  en: "Only the GM’s tab that writes to Foundry may do this."
no_target: {fr: "« {found} » n’est pas une cible possible.", en: "“{found}” is not a possible target."}
no_encounter:
  fr: "Ce combat n’existe pas dans cette campagne."
  en: "There is no such fight in this campaign."
no_seat: {fr: "Cette place n’existe pas dans cette campagne.", en: "There is no such seat in this campaign."}
no_campaign: {fr: "Campagne introuvable. {reason}", en: "No such campaign. {reason}"}
campaign_name:
  fr: "Le nom d’une campagne doit compter de 1 à 120 caractères."
  en: "A campaign’s name must have 1 to 120 characters."
no_suggestion: {fr: "Aucune suggestion n’attend votre accord.", en: "No suggestion awaits your approval."}
no_sequel:
  fr: "Ce combat ne peut pas se poursuivre avec les règles « {ruleset} »."
  en: "This fight cannot go on under the rules “{ruleset}”."
nothing_to_undo: {fr: "Il n’y a rien à annuler à cet endroit.", en: "There is nothing to undo there."}
no_roll:
  fr: "Ce jet est introuvable, déjà annulé, ou antérieur à la première réponse."
  en: "That roll is unknown, already undone, or from before the first answer."
already_fighting: {fr: "{name} est déjà dans ce combat.", en: "{name} is already in this fight."}
above_maximum:
  fr: "{gauge} : {value} dépasse le maximum de {fighter}, qui est de {maximum}."
  en: "{gauge}: {value} is above the maximum for {fighter}, which is {maximum}."
paused: {fr: "Le MJ a mis le combat en pause.", en: "The GM has paused the fight."}
closed: {fr: "Ce combat est clos.", en: "This fight is closed."}
ask_the_gm:
  fr: "Le combat ne peut pas avancer : prévenez le MJ."
  en: "The fight cannot go on: tell the GM."
contended: {fr: "Trop de monde écrit à la fois. Réessayez.", en: "Too many are writing at once. Try again."}
rules_failed:
  fr: "Les règles ont rencontré une erreur, notée dans le journal du serveur. Rien n’a changé."
  en: "The rules ran into a fault, which the server’s log records. Nothing has changed."
internal:
  fr: "Le serveur a rencontré une erreur, notée dans son journal."
  en: "The server ran into a fault, which its log records."

limit.frame:
  fr: "Message trop grand : la limite est de {limit} octets."
  en: "The frame is too large: the limit is {limit} bytes."
limit.nesting:
  fr: "Message trop imbriqué : la limite est de {limit} niveaux."
  en: "The frame is nested too deep: the limit is {limit} levels."
limit.rate:
  fr: "Trop de requêtes : la limite est de {limit} par seconde."
  en: "Too many requests: the limit is {limit} a second."
limit.sockets:
  fr: "Le serveur est plein : la limite est de {limit} connexions."
  en: "The server is full: the limit is {limit} sockets."
limit.opening:
  fr: "Trop de connexions s’ouvrent à la fois : la limite est de {limit}."
  en: "Too many sockets are opening at once: the limit is {limit}."
limit.sockets_a_seat:
  fr: "Trop de connexions pour une même place : la limite est de {limit}."
  en: "Too many sockets for one seat: the limit is {limit}."
limit.authenticate:
  fr: "Il faut s’identifier dans les {limit} secondes."
  en: "A client must authenticate within {limit} seconds."
limit.watches:
  fr: "Trop de combats suivis à la fois : la limite est de {limit}."
  en: "Too many fights are watched at once: the limit is {limit}."
limit.long_requests:
  fr: "Trop de longues requêtes en cours : la limite est de {limit}."
  en: "Too many long requests are under way: the limit is {limit}."
limit.pairing:
  fr: "Trop de codes faux : la limite est de {limit}. Prenez-en un nouveau sur la page d’accueil d’Estoc, ou par « estoc pair »."
  en: "Too many wrong codes: the limit is {limit}. Get a new one from Estoc’s home page, or from “estoc pair”."

store.in_use:
  fr: "Un serveur Estoc utilise déjà le dossier {folder}. Arrêtez-le, passez par lui (--server), ou choisissez un autre dossier (--data)."
  en: "An Estoc server is already using the folder {folder}. Stop it, go through it (--server), or choose another folder (--data)."
store.database_in_use:
  fr: "Un serveur Estoc utilise cette base. Arrêtez tous ses serveurs avant d’y remplacer une campagne, ou d’en supprimer une dont un combat est ouvert. Rien n’a été modifié."
  en: "An Estoc server is using this database. Stop all its servers before you replace a campaign in it, or delete one that has an open fight. Nothing was changed."
store.missing: {fr: "Il n’y a pas de données Estoc dans {folder}.", en: "There is no Estoc data in {folder}."}
store.unusable:
  fr: "Impossible de se servir du dossier {folder} ({cause}). Vérifiez son nom, ses droits et la place sur le disque."
  en: "The folder {folder} cannot be used ({cause}). Check its name, its permissions and the space on the disk."
store.foreign:
  fr: "{path} n’est pas une base Estoc. Rien n’a été modifié."
  en: "{path} is not an Estoc database. Nothing was touched."
store.newer:
  fr: "Ces données sont au format {found}, et cette version d’Estoc s’arrête au format {known} : mettez Estoc à jour. Rien n’a été modifié."
  en: "This data has format {found}, and this version of Estoc stops at format {known}: update Estoc. Nothing was touched."
store.damaged:
  fr: "La base {path} est endommagée, et n’a pas été modifiée. Mettez-la de côté, puis restaurez une sauvegarde (estoc restore)."
  en: "The database {path} is damaged, and was not touched. Move it aside, then restore a backup (estoc restore)."
store.garbled:
  fr: "Un enregistrement de la base est endommagé. Mettez la base de côté, puis restaurez une sauvegarde (estoc restore)."
  en: "A record in the database is damaged. Move the database aside, then restore a backup (estoc restore)."
store.disk:
  fr: "Le serveur ne peut pas écrire sur son disque ({cause}). Rien n’a changé : libérez de la place ou vérifiez les droits, puis réessayez."
  en: "The server cannot write to its disk ({cause}). Nothing has changed: free some space or check the permissions, then try again."

port_in_use:
  fr: "Le port {port} est déjà pris, peut-être par un autre Estoc. Arrêtez-le, ou choisissez un autre port avec --port."
  en: "Port {port} is in use, perhaps by another Estoc. Stop it, or choose another port with --port."
cannot_listen:
  fr: "Impossible d’écouter sur {host}, port {port} : {cause}."
  en: "Cannot listen on {host}, port {port}: {cause}."
bad_public_url:
  fr: "--public-url attend une adresse comme https://exemple.fr/duel, et non « {found} »."
  en: "--public-url takes an address such as https://example.org/duel, not “{found}”."
invite_whom:
  fr: "Précisez une seule de ces options : --gm, --fighter ID ou --spectator."
  en: "Give exactly one of --gm, --fighter ID and --spectator."

banner.running:
  fr: "Estoc {version} est en route. Ctrl+C l’arrête."
  en: "Estoc {version} is running. Ctrl+C stops it."
banner.address: {fr: "Adresse", en: "Address"}
banner.code: {fr: "Code d’appairage", en: "Pairing code"}
banner.code_life:
  fr: "valable une fois, {minutes} minutes ; « estoc pair » en donne un autre"
  en: "works once, for {minutes} minutes; “estoc pair” gives another"
banner.manifest: {fr: "Module Foundry", en: "Foundry module"}
banner.data: {fr: "Données", en: "Data"}
banner.demo: {fr: "Démo", en: "Demo"}
banner.short_key:
  fr: "ESTOC_GM_KEY est courte, donc facile à deviner : prenez au moins 16 caractères au hasard."
  en: "ESTOC_GM_KEY is short, and so easy to guess: use at least 16 random characters."
client.unreachable:
  fr: "Le serveur {url} ne répond pas ({cause}). Est-il lancé ?"
  en: "The server at {url} does not answer ({cause}). Is it running?"
store.away:
  fr: "La base de données ne répond pas. Rien n’est confirmé ; la partie reprendra d’elle-même à son retour."
  en: "The database does not answer. Nothing is confirmed; play resumes by itself when it is back."
store.unreachable:
  fr: "Connexion à PostgreSQL impossible : {cause}"
  en: "Cannot connect to PostgreSQL: {cause}"
store.pooled:
  fr: "Cette adresse passe par un répartiteur de connexions en mode « transaction », qui perd les verrous et les notifications dont Estoc a besoin. Connectez-vous directement à PostgreSQL, ou choisissez pool_mode = session."
  en: "This address leads through a connection pooler in transaction mode, which loses the locks and notifications that Estoc needs. Connect straight to PostgreSQL, or set pool_mode = session."
store.bad_url:
  fr: "--database attend une adresse comme postgresql://utilisateur:motdepasse@hote/base."
  en: "--database takes a URL such as postgresql://user:password@host/database."
store.no_driver:
  fr: "PostgreSQL demande le supplément « postgres » : réinstallez Estoc avec pip install \".[postgres]\"."
  en: "PostgreSQL needs the extra “postgres”: install Estoc again with pip install \".[postgres]\"."
