/**
 * The module's entry, which Foundry runs in every user's tab.
 *
 * 1. At `init`, it registers the settings, and under Estoc's own game system the actors' sheet.
 * 2. At `setup`, it builds the parts. `ServerLink` (`link/`) reaches the server, directly or through a GM's tab.
 *    `Fights` watches the open fights, and the other parts listen to it.
 * 3. `views/` draws what this user sees: the panel's window, the token HUD, the tracker, chat cards, the light.
 * 4. `writer/` works in one GM's tab only, the one that holds the server's lease. It writes the fights into the
 *    world, reports tokens and chat to the server, and relays for the players who cannot reach it.
 * 5. `map/` plays a fight on a scene: its cells, what a drag means, and the arrows that one user sees.
 * 6. At `ready`, it connects.
 *
 * Only `adapter/` calls Foundry.
 */
import { hasOwnSystem } from "./adapter/actors.js";
import { followServerClock } from "./adapter/chat.js";
import { addTools, onStart, registerMenu } from "./adapter/interface.js";
import { registerSettings } from "./adapter/settings.js";
import { onTokenDeleted } from "./adapter/tokens.js";
import { me } from "./adapter/users.js";
import { Fights } from "./fights.js";
import { ServerLink } from "./link/server-link.js";
import { serveMacros } from "./macros.js";
import { Destinations } from "./map/destinations.js";
import { holdTokens } from "./map/drags.js";
import { toggleScene } from "./map/fights-on-scenes.js";
import { Marks } from "./map/marks.js";
import { showActorSheets } from "./views/actor-sheet.js";
import { Hud } from "./views/hud.js";
import { showLight } from "./views/light.js";
import { drawCards, drawOnScene, drawTracker } from "./views/tabletop.js";
import { PanelWindow } from "./views/window.js";
import { entrantsOf, followNames, isFighting, replaceTokens } from "./writer/identities.js";
import { hearOfPutBacks } from "./writer/put-back.js";
import { Relay } from "./writer/relay.js";
import { reportAppearances, reportChat, reportPlaces } from "./writer/reports.js";
import { Writer } from "./writer/writer.js";

/** @type {ServerLink} */
let link;

onStart({
  init() {
    registerSettings();
    if (hasOwnSystem()) showActorSheets(() => link);
  },

  /** The language is known, and Foundry has yet to draw its chat, tracker and tools. */
  setup() {
    link = new ServerLink();
    const fights = new Fights(link.connection);
    const marks = new Marks(fights);
    const destinations = new Destinations(fights, marks);
    const panel = new PanelWindow(link, fights, new Writer(fights), destinations);
    followServerClock();
    holdTokens(fights, destinations);
    new Relay(link);
    new Hud(fights, panel, destinations);
    for (const part of [drawCards, drawTracker, drawOnScene, reportPlaces, reportAppearances, reportChat])
      part(fights);
    showLight(link, fights, panel);
    serveMacros(link, fights, panel, destinations);
    registerMenu(() => panel.open("connection"));
    addTools([
      { name: "panel", icon: "fa-solid fa-shield-halved", run: () => panel.open() },
      {
        name: "start",
        icon: "fa-solid fa-people-arrows",
        gmOnly: true,
        run: () => panel.startFromSelection(),
      },
      {
        name: "reinforce",
        icon: "fa-solid fa-user-plus",
        gmOnly: true,
        run: () => panel.reinforceFromSelection(),
      },
      { name: "map", icon: "fa-solid fa-map", gmOnly: true, run: () => toggleScene(fights) },
    ]);
    replaceTokens(fights);
    followNames(fights);
    hearOfPutBacks();
    // The panel's banner asks what became of him.
    onTokenDeleted((token) => {
      const isMissed = fights.underWay
        .flatMap(entrantsOf)
        .some((each) => each.token === token && isFighting(each));
      if (isMissed && me().isGm) void panel.focusToken(token);
    });

    return function ready() {
      link.start();
      panel.mount();
      if (["unpaired", "copied"].includes(link.state) && me().isGm) void panel.open("connection");
    };
  },
});
