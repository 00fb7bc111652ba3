/** The shapes of the protocol, as `protocol/schema.json` defines them. This module holds no code. */

/**
 * @typedef {"fr" | "en"} Language
 * @typedef {"gm" | "player" | "spectator"} Role
 * @typedef {"seat" | "public"} Stream
 * @typedef {"active" | "fled" | "surrendered" | "out"} Status
 * @typedef {"open" | "veiled" | "hidden"} Visibility
 * @typedef {"manual" | "suggest" | "auto"} Control
 * @typedef {Record<string, any>} Values
 * @typedef {{ key: string, params?: Values }} Text
 */

/**
 * @typedef {{ value: string, label?: Text, barred?: Text }} Choice
 * @typedef {{
 *   id: string, label: Text, hint?: Text, group?: Text,
 *   kind: "number" | "decimal" | "flag" | "text" | "dice" | "choice" | "list" | "fighter" | "fighters" | "cards",
 *   default?: any, required?: boolean, minimum?: number, maximum?: number,
 *   choices?: Choice[], sets?: string[][], gm_only?: boolean, fixed?: boolean,
 * }} Field
 * @typedef {{ label: Text, intent: string, hint?: Text, group?: Text }} Action
 * @typedef {{ id: string, fields?: number[], barred?: Text, note?: Text }} Option
 * @typedef {{ action: string, params: Values }} Answer
 * @typedef {{ options: Option[], fields: Field[], default?: Answer }} Menu
 * @typedef {{ id: string, kind: string, text: Text, fighters: string[], reaction?: boolean }} Prompt
 */

/**
 * @typedef {{
 *   faces: number, face: number, source: "open" | "secret" | "entered",
 *   take?: number, subtracted?: boolean, label?: Text,
 * }} Die
 * @typedef {{ label: Text, value?: number, rule?: string }} Term
 * @typedef {{
 *   fighter: string, name: string, label: Text, veiled?: boolean, id?: string,
 *   dice?: Die[], terms?: Term[], total?: number, goal?: number, under?: boolean,
 * }} Roll
 * @typedef {{
 *   seq: number, kind: string, round: number, text: Text, lines?: Text[], rolls?: Roll[],
 *   actor?: string, target?: string, action?: Text, cards?: string[], status?: Status,
 *   harms?: { by: string | null, to: string, amount: number }[],
 *   private?: boolean, entry?: number, undoes?: [number, number],
 * }} FightEvent
 */

/**
 * @typedef {{ id: string, label: Text, value: number, maximum: number | null, rising: boolean }} Gauge
 * @typedef {{
 *   alias: string | null, handle: string | null, control: Control, pilot: string, by_hand: boolean,
 *   circumstances: Values, character: string | null, next_side: string | null,
 * }} BehindTheScreen
 * @typedef {{
 *   name: string, side: string, status: Status, hero: boolean, visibility: Visibility,
 *   health: "unhurt" | "scratched" | "wounded" | "grave",
 *   fares: Text,
 *   conditions: string[], engaged: string[], badges: Text[],
 *   token?: string, gauges?: Gauge[], cards?: number, gm?: BehindTheScreen,
 * }} Fighter
 * @typedef {{
 *   kind: string, label: Text, places?: Text[], markers?: Record<string, number>,
 *   current?: number | null, cards?: string[],
 * }} Part
 * @typedef {{
 *   paused: boolean, guard_heroes: boolean, players_see_odds: boolean,
 *   timer: number | null, pace: number, round_limit: number,
 * }} Settings
 * @typedef {{
 *   round: number, round_name: Text | null, order: string[], fighters: Record<string, Fighter>,
 *   sheets: Record<string, Values>, board: Part[], options: Values, settings: Settings | null,
 *   outcome: { winner: string | null, text: Text } | null, closed: boolean,
 *   prompt: Prompt | null, deadline: number | null, mine: string[],
 *   actions: Record<string, Action>, menus: Record<string, Menu>,
 *   answers: Record<string, Answer | true>, hands: Record<string, string[]>,
 *   arrivals: { id: string, name: string, side: string, token?: string | null }[], gm_menu: Menu | null,
 *   suggestions: Record<string, Answer & { reason: Text }>, sequels: string[],
 * }} View
 */

/**
 * @typedef {{
 *   id: string, name: Text, sheet: Field[], options: Field[], actions: Record<string, Action>,
 *   conditions: Record<string, { label: Text, lasting: boolean, icon: string, hint?: Text }>,
 *   suits: Record<string, { label: Text, colour: string, symbol: string }>,
 *   cards: Record<string, { label: Text, suit: string, rank: Text }>,
 *   extras?: Record<string, { name: Text, sheet: Values }>, examples?: Record<string, string>,
 * }} Ruleset
 * @typedef {{ id: string, label: Text, hint: Text }} Pilot
 * @typedef {{ id: string, title: string, ruleset: string, started: number }} EncounterSummary
 * @typedef {{ id: string, role: Role, name: string, user: string | null, owns: string[] }} Seat
 * @typedef {{
 *   version: number, server: { id: string, version: string }, campaign: { id: string, name: string },
 *   seat: Seat, encounters: EncounterSummary[], key?: string | null,
 * }} Welcome
 */

export {};
