# Pairing, the connection’s state, and its test.
light.unpaired: {fr: "Estoc : pas de serveur", en: "Estoc: not paired"}
light.connecting: {fr: "Estoc : connexion…", en: "Estoc: connecting…"}
light.direct: {fr: "Estoc : connecté", en: "Estoc: connected"}
light.tunnel: {fr: "Estoc : via le MJ", en: "Estoc: through the GM"}
light.noGm: {fr: "Estoc : en attente du MJ", en: "Estoc: waiting for the GM"}
light.noServer: {fr: "Estoc : serveur injoignable", en: "Estoc: server unreachable"}
light.keyless: {fr: "Estoc : navigateur à associer", en: "Estoc: pair this browser"}
light.version: {fr: "Estoc : mise à jour requise", en: "Estoc: update needed"}
light.copied: {fr: "Estoc : copie d’un monde", en: "Estoc: a copied world"}
light.called: {fr: "Estoc : à vous de jouer", en: "Estoc: your move"}

state.unpaired:
  fr: "Ce monde n’est pas encore associé à un serveur Estoc."
  en: "This world is not yet paired with an Estoc server."
state.unpairedPlayer:
  fr: "Le MJ doit encore associer ce monde à un serveur Estoc. Vous n’avez rien à régler."
  en: "The GM has yet to pair this world with an Estoc server. You have nothing to set up."
state.connecting: {fr: "Connexion au serveur…", en: "Connecting to the server…"}
state.direct: {fr: "Connexion directe au serveur.", en: "Connected straight to the server."}
state.tunnel: {fr: "Connexion par le navigateur du MJ.", en: "Connected through the GM’s browser."}
state.noGm:
  fr: "En attente du navigateur du MJ, qui doit joindre le serveur. Un choix fait maintenant partira dès son retour."
  en: "Waiting for the GM’s browser to reach the server. A choice that you make now is sent as soon as it does."
state.noServer:
  fr: "Le serveur ne répond pas. Estoc réessaie, et rien n’est perdu."
  en: "The server does not answer. Estoc keeps trying, and nothing is lost."
state.keyless:
  fr: "Ce navigateur n’a pas de clé, et aucun autre MJ n’est connecté au serveur. Associez-le avec un nouveau code."
  en: "This browser has no key, and no other GM is connected to the server. Pair it with a fresh code."
state.copied:
  fr: "Ce monde est la copie d’un autre, et n’écrit rien dans sa campagne. Pour y jouer, le MJ crée une campagne sur la page d’accueil d’Estoc, et l’associe avec un code de celle-ci."
  en: "This world is a copy of another, and writes nothing in that one’s campaign. To play here, the GM makes a campaign on Estoc’s home page, and pairs with a code for it."
state.version:
  fr: "Le module et le serveur n’ont aucune version en commun."
  en: "The module and the server speak no common version."

connection.tab: {fr: "Connexion", en: "Connection"}
connection.server: {fr: "Serveur : {address}", en: "Server: {address}"}
connection.writing:
  fr: "Cet onglet inscrit les combats dans Foundry, et sert de relais aux joueurs qui en ont besoin."
  en: "This tab writes the fights into Foundry, and relays for the players who need it."
connection.writer:
  fr: "Un autre onglet écrit dans Foundry : {name}."
  en: "Another tab writes into Foundry: {name}."
connection.claim: {fr: "Écrire depuis cet onglet", en: "Write from this tab"}
connection.test: {fr: "Tester la connexion", en: "Test the connection"}
connection.testing: {fr: "Appel du serveur…", en: "Trying the server…"}
connection.why: {fr: "Pourquoi ?", en: "Why?"}

pairing.title: {fr: "Associer un serveur", en: "Pair with a server"}
pairing.again: {fr: "Associer de nouveau", en: "Pair again"}
pairing.how:
  fr: "Lancez Estoc sur votre ordinateur, et cliquez sur « Obtenir un code » dans sa page d’accueil. Les joueurs n’ont rien à régler."
  en: "Start Estoc on your computer, and click “Get a code” on its home page. Players have nothing to set up."
pairing.address: {fr: "Adresse du serveur", en: "Server’s address"}
pairing.code: {fr: "Code d’appairage", en: "Pairing code"}
pairing.pair: {fr: "Associer", en: "Pair"}
pairing.done:
  fr: "C’est fait. Sélectionnez des tokens, puis cliquez sur « Lancer un combat » parmi les outils des tokens."
  en: "Paired. Select some tokens, then click “Start a fight” among the token tools."
pairing.shared:
  fr: "Ce code est celui de la campagne « {campaign} », que joue le monde « {world} », dont celui-ci est la copie. Les combats et les blessures d’ici compteraient là-bas."
  en: "That code is for the campaign “{campaign}”, played by the world “{world}”, of which this is a copy. Fights and wounds here would count there."
pairing.apart: {fr: "Rester à l’écart", en: "Keep out of it"}
pairing.share: {fr: "Continuer cette campagne ici", en: "Go on with that campaign here"}
pairing.fresh:
  fr: "Un code ne sert qu’une fois. La page d’accueil d’Estoc en donne un nouveau, tout comme « estoc pair »."
  en: "A code works once. Estoc’s home page or “estoc pair” prints a fresh one."

cause.reachable:
  fr: "Un serveur Estoc répond à cette adresse."
  en: "An Estoc server answers at this address."
cause.player:
  fr: "Votre navigateur ne joint pas le serveur lui-même, ce qui est courant. Vous jouez par le navigateur du MJ, dès qu’il est connecté."
  en: "Your browser cannot reach the server itself, which is usual. You play through the GM’s browser, whenever it is connected."
cause.address:
  fr: "Ce n’est pas une adresse. Elle ressemble à http://127.0.0.1:8626 ou à https://example.org/duel."
  en: "This is not an address. It looks like http://127.0.0.1:8626 or https://example.org/duel."
cause.mixed:
  fr: "Foundry est en https et cette adresse ne l’est pas : votre navigateur bloque une telle connexion."
  en: "Foundry is on https and this address is not: your browser blocks such a connection."
cause.denied:
  fr: "Votre navigateur refuse à ce site l’accès au réseau local, où se trouve le serveur."
  en: "Your browser refuses this site access to the local network, where the server is."
cause.unasked:
  fr: "Votre navigateur n’a pas encore accordé à ce site l’accès au réseau local, où se trouve le serveur."
  en: "Your browser has not yet given this site access to the local network, where the server is."
cause.insecurePage:
  fr: "Foundry est à une adresse publique sans https : votre navigateur l’empêche très probablement de joindre votre propre réseau."
  en: "Foundry is on a public address without https: your browser most likely keeps it from reaching your own network."
cause.noSocket:
  fr: "Un serveur web répond à cette adresse, mais il n’ouvre pas de websocket Estoc."
  en: "A web server answers at this address, but it opens no Estoc websocket."
cause.stranger:
  fr: "Quelque chose répond à cette adresse, mais ce n’est pas un serveur Estoc."
  en: "Something answers at this address, but it is not an Estoc server."
cause.stopped:
  fr: "Rien n’écoute à cette adresse sur cet ordinateur."
  en: "Nothing listens at this address on this computer."
cause.unreachable: {fr: "Rien ne répond à cette adresse.", en: "Nothing answers at this address."}
cause.oldModule:
  fr: "Ce module est trop ancien pour le serveur."
  en: "This module is too old for the server."
cause.oldServer:
  fr: "Le serveur est trop ancien pour ce module."
  en: "The server is too old for this module."

cure.copy:
  fr: "Recopiez l’adresse qu’affiche Estoc, avec son port et son chemin."
  en: "Copy the address that Estoc shows, with its port and its path."
cure.start:
  fr: "Vérifiez qu’Estoc est lancé : un double-clic le démarre, ou rouvre sa page d’accueil."
  en: "Check that Estoc is running: a double-click starts it, or opens its home page again."
cure.sameMachine:
  fr: "Si Estoc tourne sur cet ordinateur, utilisez http://127.0.0.1:8626, dans Chrome, Edge ou Firefox."
  en: "If Estoc runs on this computer, use http://127.0.0.1:8626, in Chrome, Edge or Firefox."
cure.localFoundry:
  fr: "Si Foundry tourne sur cet ordinateur, ouvrez-le à l’adresse http://localhost:30000."
  en: "If Foundry runs on this computer, open it at http://localhost:30000."
cure.secureServer:
  fr: "Placez Estoc derrière un proxy muni d’un certificat, et utilisez son adresse en https."
  en: "Put Estoc behind a proxy with a certificate, and use its https address."
cure.secureFoundry:
  fr: "Ouvrez Foundry en https, pour que le navigateur puisse vous demander l’autorisation."
  en: "Open Foundry over https, so that the browser can ask for your permission."
cure.beside:
  fr: "Installez Estoc à côté de Foundry, chez le même hébergeur, à une adresse publique."
  en: "Run Estoc beside Foundry, on the same host, under a public address."
cure.allow:
  fr: "Cliquez sur l’icône à gauche de la barre d’adresse, autorisez l’accès au réseau local ou aux applications de cet appareil, puis rechargez la page."
  en: "Click the icon to the left of the browser’s address bar, allow access to the local network or to apps on this device, and reload."
cure.accept:
  fr: "Acceptez la demande du navigateur près de la barre d’adresse, puis refaites le test."
  en: "Accept the browser’s request near its address bar, and test again."
cure.upgrade:
  fr: "Derrière un proxy, faites-lui transmettre les websockets : les en-têtes Upgrade et Connection."
  en: "Behind a proxy, have it pass websockets on: the Upgrade and Connection headers."
cure.publicUrl:
  fr: "Pour joindre Estoc par un nom, lancez-le avec --public-url suivi de cette adresse."
  en: "To reach Estoc by a name, start it with --public-url and this address."
cure.listen:
  fr: "Sur un autre ordinateur, lancez-le avec --host 0.0.0.0, et ouvrez son port dans le pare-feu."
  en: "On another computer, start it with --host 0.0.0.0, and open its port in the firewall."
cure.certificate:
  fr: "Ouvrez l’adresse dans un nouvel onglet : le navigateur dira si le nom ou le certificat est en cause."
  en: "Open the address in a new tab: the browser will say if the name or the certificate is at fault."
cure.updateModule:
  fr: "Mettez à jour le module Estoc depuis l’écran d’accueil de Foundry."
  en: "Update the Estoc module from Foundry’s setup screen."
cure.updateServer:
  fr: "Mettez à jour Estoc sur le serveur, puis relancez-le. Ses données sont conservées."
  en: "Update Estoc on the server, and start it again. Its data is kept."
