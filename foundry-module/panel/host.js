/** What the panel asks of the page that holds it, and what it gives to its tabs. This module holds no code. */

/** @import { Connection } from "../client/connection.js" */
/** @import { RequestOptions } from "../client/outbox.js" */
/** @import { Texts } from "../client/texts.js" */
/** @import { EncounterSummary, Language, MapSpec, Role, Ruleset, Rulesets, Values, Visibility } from "../client/types.js" */
/** @import { Watch } from "../client/watch.js" */
/** @import { Dialog } from "./dialog.js" */
/** @import { Child } from "./dom.js" */

/**
 * How a tabletop plugs in. Only `language` is needed; the panel leaves out what a host cannot do.
 * All is read afresh at each rendering: call the panel's `refresh()` when an answer would change.
 * @typedef {object} Host
 * @property {() => Language} language
 * @property {(ruleset: Ruleset) => SelectedToken[] | Promise<SelectedToken[]>} [selection]
 *   The tokens that the GM has selected, to start a fight or to join one.
 * @property {() => string | undefined} [usualGame] The ruleset to offer first, when no fight is on show.
 * @property {() => string | null} [target] The token that the user has targeted.
 * @property {(token: string) => [number, number] | null} [destination] The cell proposed for that token.
 * @property {MapFiles} [maps] Without it the panel shows no map, as in a tabletop that has its own.
 * @property {() => SceneOffer | undefined} [scene] The tabletop's scene, on which a new fight may be played.
 * @property {(scene: string, tokens: string[]) => Record<string, [number, number]>} [cellsOfTokens]
 *   Where those of these tokens stand that are on a map's `scene`.
 * @property {(scene: string) => (() => Promise<[number, number] | null>) | undefined} [cellPicker]
 *   Asks the user for a cell of a map's `scene`.
 * @property {(encounter: Values) => Promise<Stage | undefined>} [stage] The scene on which to launch a
 *   prepared encounter.
 * @property {() => string | undefined} [manualAt] The server's address with its last slash, if this user can open
 *   the manual there.
 * @property {string[]} [mainTabs] For a narrow host: the ids of the tabs that have a button. The rest are in a list.
 * @property {(context: Context) => Child} [status] Drawn in the top bar.
 * @property {(context: Context) => Child} [banner] Drawn under it, in place of the panel's own banner for a lost
 *   connection if it returns anything.
 * @property {Tab[]} [tabs] After the panel's own.
 * @property {(encounter: string | null) => void} [onOpen] The panel now shows this fight.
 * @property {(title: string, html: string) => Promise<void>} [writeJournal] Keep a recap that players may read.
 */

/**
 * @typedef {object} MapFiles How the page reaches the server's routes for maps.
 * @property {(id: string) => string} pictureUrl
 * @property {(file: File) => Promise<Response>} upload Posts it to `/maps`.
 */

/**
 * @typedef {object} SceneOffer
 * @property {string} label Of its switch.
 * @property {string} hint
 * @property {boolean} on How the switch was last left.
 * @property {(on: boolean) => unknown} turn
 * @property {() => MapSpec} map
 */

/**
 * @typedef {object} Stage
 * @property {Values[]} tokens As `prepared_launch` takes them.
 * @property {MapSpec} [map] The scene as it is now, if the encounter is played on it.
 * @property {Record<string, string | undefined>} notices By token, for the GM if it turns out to be in the fight.
 */

/**
 * @typedef {object} SelectedToken
 * @property {string} id A suggested id for the fighter; the panel makes it valid and unique.
 * @property {string} name
 * @property {string} token
 * @property {string} [character] The member of the cast whom he is, or will be.
 * @property {boolean} [hero]
 * @property {string} [side]
 * @property {Visibility} [visibility]
 * @property {Record<string, Values>} [sheets] By ruleset, since the GM may yet pick another game.
 * @property {Record<string, number>} [gauges]
 * @property {Record<string, string>} [notices] By ruleset: what the GM should know of that sheet before the fight.
 * @property {string} [warning] Shown to the GM if he veils or hides this fighter.
 */

/**
 * @typedef {object} Tab
 * @property {string} id
 * @property {string} label A key of the catalogue, or the label itself.
 * @property {Role[]} [roles] By default, every seat.
 * @property {boolean} [offline] It is also shown before the server has been reached.
 * @property {(context: Context) => TabView} create Called when the tab is first shown.
 */

/**
 * @typedef {object} TabView
 * @property {() => Child} render Called at each refresh while the tab is shown.
 * @property {() => void} [shown] Called each time that the user comes to the tab.
 * @property {() => void} [destroy]
 */

/**
 * Read its properties when you need them: they change.
 * @typedef {object} Context
 * @property {Connection} connection
 * @property {Host} host
 * @property {Texts} texts
 * @property {Texts["t"]} t A key and its parameters, in the user's language.
 * @property {Texts["render"]} say A `Text`, in the user's language.
 * @property {boolean} isGm
 * @property {Watch | null} watch The fight on show.
 * @property {Rulesets} games For the GM; empty until the server has answered.
 * @property {() => Promise<void>} reloadGames Fetch the games and texts again, as after new house rules.
 * @property {() => void} refresh Render again, soon.
 * @property {(type: string, body?: Values, options?: RequestOptions) => Promise<any>} attempt
 *   A request whose refusal is shown to the user. It then gives undefined.
 * @property {(error: unknown) => string} explain A refusal or any error, for people.
 * @property {(message: string, kind?: "info" | "error") => void} notify
 * @property {(dialog: Dialog) => Promise<boolean>} dialog True if one of its actions closed it.
 * @property {(encounter: string) => void} open Show this fight.
 * @property {(tab: string) => void} showTab
 * @property {(encounter: string) => void} showRecap Open the chronicle at this fight.
 * @property {EncounterSummary | null} wantedRecap That fight, until the chronicle has taken it.
 * @property {Values | null} draft The encounter that the GM is preparing, as `start` takes it.
 */

export {};
