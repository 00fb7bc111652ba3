/**
 * The module's entry. Only `adapter/` calls Foundry; `link/` reaches the server; `writer/` runs in the one tab
 * that writes to the world; `views/` is what each user sees.
 */
import { addTools, notify, onStart, registerMenu, word } from "./adapter/interface.js";
import { registerSettings } from "./adapter/settings.js";
import { me, onLetter } from "./adapter/users.js";
import { Fights } from "./fights.js";
import { Session } from "./link/session.js";
import { serveMacros } from "./macros.js";
import { Hud } from "./views/hud.js";
import { showLight } from "./views/light.js";
import { drawCards, drawOnScene, drawTracker } from "./views/tabletop.js";
import { PanelWindow } from "./views/window.js";
import { Relay } from "./writer/relay.js";
import { reportAppearances, reportChat, reportPlaces } from "./writer/reports.js";
import { Writer } from "./writer/writer.js";

onStart({
  init: registerSettings,

  /** The language is known, and Foundry has yet to draw its chat, tracker and tools. */
  setup() {
    const session = new Session();
    const fights = new Fights(session.connection);
    const panel = new PanelWindow(session, fights, new Writer(fights));
    new Relay(session);
    new Hud(fights, panel);
    for (const part of [drawCards, drawTracker, drawOnScene, reportPlaces, reportAppearances, reportChat])
      part(fights);
    showLight(session, fights, panel);
    serveMacros(session, fights, panel);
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
    ]);
    onLetter(
      ({ kind, name }, sender) =>
        kind === "putBack" && sender.isGm && notify(word("writer.putBack", { name })),
    );

    return function ready() {
      session.start();
      panel.mount();
      if (session.state === "unpaired" && me().isGm) void panel.open("connection");
    };
  },
});
