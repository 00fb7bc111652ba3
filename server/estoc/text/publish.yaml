# Editing a recap, and posting it to Discord.
edited: {fr: "retouché par le MJ", en: "edited by the GM"}
open: {fr: "Retoucher et publier", en: "Edit and publish"}
go: {fr: "Publier sur Discord", en: "Post to Discord"}
hint:
  fr: "C’est la version des joueurs. Retouchez le texte, et décochez ce qui ne doit pas paraître. Les retouches sont gardées, même sans publier."
  en: "This is the players’ version. Edit the text, and untick what is to be left out. Edits are kept, even if you do not post."
passage: {fr: "Passage {number}", en: "Passage {number}"}
passage.keep: {fr: "Garder le passage {number}", en: "Keep passage {number}"}
reset: {fr: "Rétablir le récit d’origine", en: "Restore the original"}
outdated:
  fr: "Le combat a continué depuis cette retouche. Complétez-la, ou rétablissez le récit d’origine."
  en: "The fight has gone on since this edit. Bring it up to date, or restore the original."
figures: {fr: "Avec les chiffres", en: "With the figures"}
again: {fr: "Republier aussi ce qui l’a déjà été", en: "Also post what was posted before"}
address: {fr: "Adresse du webhook Discord", en: "The Discord webhook’s address"}
address.hint:
  fr: "Dans Discord : Modifier le salon › Intégrations › Webhooks › Copier l’URL du webhook. Elle n’est demandée qu’une fois, et reste secrète."
  en: "In Discord: Edit Channel › Integrations › Webhooks › Copy Webhook URL. It is asked for once, and stays secret."
address.forget: {fr: "Oublier l’adresse Discord", en: "Forget the Discord address"}
posting: {fr: "Publication en cours…", en: "Posting…"}
done: {fr: "{count} {count|message publié|messages publiés} sur Discord.", en: "{count} {count|message|messages} posted to Discord."}
nothing_new: {fr: "Rien de nouveau : tout a déjà été publié.", en: "Nothing new: all of it was posted before."}

error.address:
  fr: "Ce n’est pas l’adresse d’un webhook. Elle ressemble à https://discord.com/api/webhooks/123/abc."
  en: "This is not a webhook’s address. One looks like https://discord.com/api/webhooks/123/abc."
error.host:
  fr: "Cette adresse n’est pas celle de Discord, en https. Seule la personne qui lance le serveur peut en permettre une autre ({variable})."
  en: "This address is not Discord’s, over https. Only whoever runs the server can allow another ({variable})."
error.no_address: {fr: "Donnez d’abord l’adresse d’un webhook Discord.", en: "First give a Discord webhook’s address."}
error.gone:
  fr: "Discord ne connaît pas ce webhook. Son adresse a été oubliée : donnez-en une nouvelle."
  en: "Discord does not know this webhook. Its address has been forgotten: give a new one."
error.refused:
  fr: "Discord a refusé le message (code {status}). Pour un forum, ajoutez « ?thread_id=… » à l’adresse."
  en: "Discord refused the message (code {status}). For a forum, add “?thread_id=…” to the address."
error.unreachable: {fr: "Discord est injoignable depuis le serveur.", en: "The server cannot reach Discord."}
error.unconfirmed:
  fr: "Discord n’a pas confirmé le dernier message. Regardez le salon : s’il y est, republier le doublera."
  en: "Discord did not confirm the last message. Look at the channel: if it is there, posting again will repeat it."
error.busy: {fr: "Discord est surchargé. Réessayez dans un moment.", en: "Discord is busy. Try again in a moment."}
error.wait: {fr: "Discord demande d’attendre {minutes} minutes.", en: "Discord asks for a wait of {minutes} minutes."}
error.too_long:
  fr: "Cela ferait {count} messages, et la limite est de {limit}. Laissez de côté le coup par coup, ou des combats."
  en: "That would be {count} messages, and the limit is {limit}. Leave out the blow-by-blow, or some fights."
error.stopped:
  fr: "{cause} {done} {done|message|messages} sur {count} {done|est publié|sont publiés} : un nouvel essai reprendra à la suite."
  en: "{cause} {done} of {count} messages {done|is|are} posted: trying again will go on from there."
