// Written by scripts/generate.py, from the models in server/estoc/wire/. Do not edit.

export type ClientFrame =
  | Challenge
  | Hello
  | Amend
  | GiveAnswer
  | AnswerByDefault
  | GiveAnswers
  | Approve
  | GiveCare
  | ListCast
  | DeleteCharacters
  | HealCharacters
  | MatchCharacters
  | SaveCharacters
  | GetCatalogue
  | LogChat
  | Close
  | DeleteCampaign
  | DeleteNote
  | Discard
  | GetDraft
  | EditRecap
  | ExportLog
  | ExportCampaign
  | MakeFightersTest
  | GetHouseRules
  | CheckHouseRules
  | SaveHouseRules
  | UndoInterlude
  | Invite
  | ReadItems
  | AskLease
  | PreviewMove
  | AddNote
  | AskOdds
  | MakeOpposedTest
  | ReportOwners
  | Pair
  | Ping
  | GetPortrait
  | ListPrepared
  | CopyPrepared
  | DeletePrepared
  | ExportPrepared
  | ImportPrepared
  | LaunchPrepared
  | OpenPrepared
  | SavePrepared
  | Publish
  | GetRecap
  | Revoke
  | RollDice
  | CheckRoster
  | ImportRoster
  | ListRulesets
  | Rule
  | ChangeSeat
  | ListSeats
  | GoOn
  | ChangeSession
  | ListSessions
  | GetSheetGame
  | SaveSheet
  | ListSheets
  | Simulate
  | CancelSimulation
  | Start
  | StartExample
  | TryStunt
  | MakeTest
  | IssueTicket
  | Undo
  | PreviewUndo
  | Unwatch
  | Watch
  | SetWebhook;
export type ServerFrame =
  Proof | Welcome | Receipt | Refusal | Snapshot | Update | Encounters | Lease | Sheets | Progress | Chunk;

/**
 * What each request's receipt holds, by the request's type.
 */
export interface Results {
  amend: Done;
  answer: Done;
  answer_default: Done;
  answers: Done;
  approve: Done;
  care: Logged;
  cast: CastList;
  cast_delete: Done;
  cast_heal: Done;
  cast_match: Matches;
  cast_save: Saved;
  catalogue: Texts;
  chat: Noted;
  close: Done;
  delete_campaign: Done;
  delete_note: Done;
  discard: Done;
  draft: RecapDraft;
  edit_recap: Done;
  export: Exported;
  export_campaign: Exported;
  fighter_test: Tested;
  house_rules: HouseRulesText;
  house_rules_check: CheckedHouseRules;
  house_rules_save: Done;
  interlude_undo: Done;
  invite: Invitation;
  items_match: ItemsRead;
  lease: LeaseState;
  move_preview: MovePreview;
  note: Noted;
  odds: PromptOdds;
  opposed_test: Logged;
  owners: Done;
  pair: PairingCode;
  ping: Done;
  portrait: Portrait;
  prepared: PreparedList;
  prepared_copy: Kept;
  prepared_delete: Done;
  prepared_export: PreparedFile;
  prepared_import: Kept;
  prepared_launch: Launched;
  prepared_open: Opened;
  prepared_save: Kept;
  publish: Published;
  recap: Told;
  revoke: Done;
  roll: Logged;
  roster_check: RosterReading;
  roster_import: Imported;
  rulesets: Rulesets;
  ruling: Done;
  seat_change: Done;
  seats: SeatList;
  sequel: Started;
  session: Done;
  sessions: SessionList;
  sheet_game: SheetGame;
  sheet_save: Done;
  sheets: SheetList;
  simulate: Checked;
  simulate_cancel: Done;
  start: Started;
  start_example: Started;
  stunt: Done;
  test: Logged;
  ticket: Ticket;
  undo: Done;
  undo_preview: UndoPreview;
  unwatch: Done;
  watch: Done;
  webhook: Done;
}
export interface Absent {
  name: string;
  status: "active" | "fled" | "surrendered" | "out" | "removed";
}
/**
 * One of the game's own options for the GM, such as a free test. The run carries it out.
 */
export interface Act {
  /**
   * Players see its effects, and not that it was ruled.
   */
  private?: boolean;
  kind?: "act";
  action: string;
  params?: {
    [k: string]: any;
  };
}
export interface Action {
  label: Text;
  intent: "attack" | "defend" | "prepare" | "wait" | "flee" | "yield" | "other";
  hint?: Text | null;
  group?: Text | null;
}
/**
 * A note of the GM's, in the current session unless told.
 */
export interface AddNote {
  id: string;
  type: "note";
  text: string;
  /**
   * Players cannot read it.
   */
  private?: boolean;
  session?: string | null;
}
/**
 * Add a modifier to a roll, and resolve again from there with the same dice.
 */
export interface Amend {
  id: string;
  encounter: string;
  type: "amend";
  roll: string;
  value: number;
  reason?: string | null;
}
export interface Answer {
  action: string;
  params: {
    [k: string]: any;
  };
  /**
   * In `answers`: what the player says with it.
   */
  words?: string | null;
}
/**
 * Give these fighters' default answers, where they have given none. It shows the GM no hand.
 */
export interface AnswerByDefault {
  id: string;
  encounter: string;
  type: "answer_default";
  prompt: string;
  fighters: string[];
}
/**
 * Take the pilots' suggestions: all of them, or those for these fighters.
 */
export interface Approve {
  id: string;
  encounter: string;
  type: "approve";
  prompt: string;
  fighters?: string[] | null;
}
export interface Arrival {
  id: string;
  name: string;
  side: string;
  token?: string | null;
  character?: string | null;
  visibility?: "open" | "veiled" | "hidden";
  alias?: string | null;
  at?: [number, number] | null;
  orders?: Orders | null;
}
/**
 * Stand for the right to write to the tabletop, or stand down. A `lease` frame tells of each change.
 */
export interface AskLease {
  id: string;
  type: "lease";
  want?: boolean;
}
/**
 * The odds of a fighter's options in the open prompt, over one exchange.
 */
export interface AskOdds {
  id: string;
  type: "odds";
  encounter: string;
  prompt: string;
  fighter: string;
  /**
   * By default, that of his default answer.
   */
  target?: string | null;
  /**
   * The target's action. By default, his plain one.
   */
  against?: string | null;
  /**
   * For the options that take them.
   */
  params?: {
    [k: string]: any;
  };
}
/**
 * Shares run from 0 to 1. Intervals are Wilson's, at 95%.
 */
export interface Balance {
  runs: number;
  seed: number;
  search: boolean;
  /**
   * Fighters whose pilots would have searched, and did not.
   */
  held_back: string[];
  /**
   * By side.
   */
  wins: {
    [k: string]: number;
  };
  draws: number;
  /**
   * By side.
   */
  intervals: {
    /**
     * @minItems 2
     * @maxItems 2
     */
    [k: string]: [number, number];
  };
  /**
   * @minItems 2
   * @maxItems 2
   */
  draws_interval: [number, number];
  rounds: Length;
  fighters: {
    [k: string]: Risk;
  };
  even?: EvenFight | null;
  /**
   * Those who are already out of the fight.
   */
  absent?: {
    [k: string]: Absent;
  };
  /**
   * On a map: where fighters go down.
   */
  falls?: Falls | null;
}
export interface BehindTheScreen {
  alias: string | null;
  /**
   * The id by which players know him.
   */
  handle: string | null;
  control: "manual" | "suggest" | "auto";
  pilot: string;
  orders?: Orders | null;
  orders_text?: Text | null;
  by_hand: boolean;
  circumstances: {
    [k: string]: any;
  };
  character: string | null;
  next_side: string | null;
  /**
   * Entered beforehand, and not yet used.
   */
  faces?: number[];
}
/**
 * A wave takes part from the next round. Players learn of it then.
 */
export interface CallWave {
  /**
   * Players see its effects, and not that it was ruled.
   */
  private?: boolean;
  kind?: "wave";
  wave: string;
  /**
   * New cells, by fighter.
   */
  at?: {
    /**
     * @minItems 2
     * @maxItems 2
     */
    [k: string]: [number, number];
  };
}
export interface Campaign {
  id: string;
  name: string;
}
/**
 * Stop a `simulate` of this socket, which is then refused as `cancelled`. One that is over is let be.
 */
export interface CancelSimulation {
  id: string;
  type: "simulate_cancel";
  request: string;
}
export interface Card {
  label: Text;
  suit: string;
  rank: Text;
}
export interface CastList {
  characters: Character[];
}
/**
 * Before `hello`: ask the server to show that it is the one that issued a ticket.
 */
export interface Challenge {
  type: "challenge";
  challenge: string;
}
/**
 * Rename a seat, or replace all that it plays. What is left out stays as it is.
 */
export interface ChangeSeat {
  id: string;
  type: "seat_change";
  seat: string;
  name?: string | null;
  plays?: ToPlay[] | null;
}
/**
 * Name a session, or close it. An empty name removes it.
 */
export interface ChangeSession {
  id: string;
  type: "session";
  session: string;
  name?: string | null;
  close?: boolean;
}
/**
 * Change the settings that are given, and keep the others.
 */
export interface ChangeSettings {
  /**
   * Players see its effects, and not that it was ruled.
   */
  private?: boolean;
  kind?: "settings";
  settings: Settings;
}
/**
 * It takes effect at the next round.
 */
export interface ChangeSide {
  /**
   * Players see its effects, and not that it was ruled.
   */
  private?: boolean;
  kind?: "side";
  fighter: string;
  side: string;
}
export interface Character {
  id: string;
  name: string;
  side: string | null;
  hero: boolean;
  gender?: ("feminine" | "masculine") | null;
  /**
   * Above 1, a model for extras, who keeps no wounds.
   */
  count: number;
  /**
   * A client has an id of its own for him.
   */
  linked: boolean;
  /**
   * Such ids, other than `id`. Any request takes them.
   */
  links?: string[];
  /**
   * A picture's id.
   */
  portrait?: string | null;
  /**
   * His player may change his sheets and portrait.
   */
  editable?: boolean;
  token: string | null;
  sheets: {
    [k: string]: {
      [k: string]: any;
    };
  };
  /**
   * By ruleset, where he has any.
   */
  wounds: {
    [k: string]: Wounds;
  };
}
/**
 * What is left out stays as it is.
 */
export interface CharacterChange {
  id?: string | null;
  name?: string | null;
  side?: string | null;
  hero?: boolean | null;
  /**
   * Null: read it from his name.
   */
  gender?: ("feminine" | "masculine") | null;
  editable?: boolean | null;
  count?: number | null;
  /**
   * Null removes a key or a sheet.
   */
  sheets?: {
    [k: string]: {
      [k: string]: any;
    } | null;
  };
  wounds?: {
    [k: string]: WoundsChange;
  };
}
/**
 * The `character` and the `name` that a fighter would be given.
 */
export interface CharacterQuery {
  id: string;
  name: string;
}
/**
 * Turn a form's values into text, or text into values. It changes nothing.
 */
export interface CheckHouseRules {
  id: string;
  type: "house_rules_check";
  ruleset: string;
  /**
   * With `values`, only its comments are kept.
   */
  text?: string;
  values?: {
    [k: string]: any;
  } | null;
  /**
   * With `values`.
   */
  pages?: {
    [k: string]: string;
  };
  /**
   * A table, and the key of an entry.
   */
  preview?: [string, string] | null;
}
/**
 * Read a cast list, and change nothing.
 */
export interface CheckRoster {
  id: string;
  ruleset: string;
  /**
   * What was pasted or typed.
   */
  text?: string | null;
  /**
   * A file's bytes, in place of `text`.
   */
  base64?: string | null;
  type: "roster_check";
}
export interface Checked {
  balance: Balance;
  /**
   * A page of HTML that stands alone, in the session's language.
   */
  report: string;
  /**
   * The other set-up's, if one was given.
   */
  versus?: Balance | null;
}
export interface CheckedHouseRules {
  text: string;
  /**
   * The game's whole data, with the house rules laid over it.
   */
  values: {
    [k: string]: any;
  };
  /**
   * The GM's notes of his book's pages, by dotted path.
   */
  pages: {
    [k: string]: string;
  };
  preview?: EntryPreview | null;
}
export interface Choice {
  value: string;
  /**
   * Fighters and cards have none.
   */
  label?: Text | null;
  /**
   * Why it cannot be chosen.
   */
  barred?: Text | null;
}
export interface Chosen {
  action: Text;
  fighters: Named[];
}
/**
 * A piece of a long text, in order, before the request's receipt.
 */
export interface Chunk {
  type: "chunk";
  id: string;
  text: string;
}
/**
 * Close a fight for good, ending it if need be. The open seed is revealed in its log.
 */
export interface Close {
  id: string;
  encounter: string;
  type: "close";
}
/**
 * The SHA-256 of each seed.
 */
export interface Commitments {
  open: string;
  secret: string;
}
export interface Condition {
  label: Text;
  lasting: boolean;
  icon: string;
  hint?: Text | null;
}
export interface Contestant {
  character: string;
  params?: {
    [k: string]: any;
  };
}
/**
 * Keep a copy under another title.
 */
export interface CopyPrepared {
  id: string;
  prepared: string;
  type: "prepared_copy";
  title: string;
}
/**
 * Delete this campaign for good, with every seat. All its fights must be closed.
 */
export interface DeleteCampaign {
  id: string;
  type: "delete_campaign";
  /**
   * The campaign's name, to confirm.
   */
  name: string;
}
/**
 * Remove these characters from the cast.
 */
export interface DeleteCharacters {
  id: string;
  type: "cast_delete";
  characters: string[];
}
/**
 * Remove a note or a line of chat.
 */
export interface DeleteNote {
  id: string;
  type: "delete_note";
  note: string;
}
/**
 * Forget a prepared encounter. Its fights stay.
 */
export interface DeletePrepared {
  id: string;
  prepared: string;
  type: "prepared_delete";
}
export interface Die {
  faces: number;
  face: number;
  /**
   * The seed that rolled it, or a hand.
   */
  source: "open" | "secret" | "entered";
  /**
   * Above 0 once the GM has had dice rolled anew.
   */
  take?: number;
  /**
   * It replaces a die that an undo threw away.
   */
  anew?: boolean;
  subtracted?: boolean;
  label?: Text | null;
}
/**
 * Erase a fight that is not closed, and take back the wounds that it gave.
 */
export interface Discard {
  id: string;
  encounter: string;
  type: "discard";
}
/**
 * An empty result.
 */
export interface Done {}
export interface DraftPart {
  id: string;
  kind: "fight" | "note";
  /**
   * A fight's title, or a note's text.
   */
  title: string;
  passages?: RecapPassage[];
  /**
   * The fight's last event, to give back with an edit.
   */
  through?: number;
  edited?: boolean;
  /**
   * The fight went on after this edit: it is not in use.
   */
  outdated?: boolean;
}
/**
 * Let an awaited stunt go, with no roll.
 */
export interface DropStunt {
  /**
   * Players see its effects, and not that it was ruled.
   */
  private?: boolean;
  fighter: string;
  kind?: "stunt_dropped";
}
/**
 * Replace the paragraphs of the players' recap, in one language.
 */
export interface EditRecap {
  id: string;
  type: "edit_recap";
  encounter: string;
  lang?: ("fr" | "en") | null;
  through?: number;
  /**
   * Null drops the edit.
   */
  passages: RecapPassage[] | null;
}
export interface EncounterSpec {
  ruleset: string;
  title?: string | null;
  options?: {
    [k: string]: any;
  };
  settings?: Settings;
  /**
   * Laid over the ruleset's and the campaign's.
   */
  house_rules?: {
    [k: string]: any;
  };
  map?: MapSpec | null;
  fighters: FighterSpec[];
  waves?: WaveSpec[];
  /**
   * For the GM alone.
   */
  notes?: string;
}
export interface EncounterSummary {
  id: string;
  title: string;
  ruleset: string;
  started: number;
}
export interface Encounters {
  type: "encounters";
  encounters: EncounterSummary[];
}
/**
 * End the fight now.
 */
export interface End {
  /**
   * Players see its effects, and not that it was ruled.
   */
  private?: boolean;
  kind?: "end";
  winner?: string | null;
}
/**
 * Replace the faces rolled by hand that a fighter has yet to use.
 */
export interface EnterDice {
  /**
   * Players see its effects, and not that it was ruled.
   */
  private?: boolean;
  kind?: "dice";
  fighter: string;
  faces: number[];
}
export interface EntryPreview {
  /**
   * What players will read of it.
   */
  hint?: Text | null;
  /**
   * The duel that `odds` are for.
   */
  setting?: Text | null;
  /**
   * Its own, then those of a plain attack.
   */
  odds?: TrialOdds[];
}
export interface EvenFight {
  fighter: string;
  name: string;
  side: string;
  /**
   * The number of them that comes nearest to an even fight.
   */
  count: number;
  /**
   * False if one is already too many, or the most tried too few.
   */
  within_reach: boolean;
  /**
   * For each count.
   */
  runs: number;
  trials: Trial[];
}
export interface Event {
  /**
   * 1, 2, 3… with no gap, in this viewer's own numbering.
   */
  seq: number;
  kind:
    | "start"
    | "round"
    | "exchange"
    | "test"
    | "action"
    | "status"
    | "note"
    | "ruling"
    | "undo"
    | "end"
    | "close"
    | "move"
    | "door";
  round: number;
  text: Text;
  lines?: Text[];
  /**
   * Sentences to read in place of `text` and `lines`.
   */
  tale?: Text[];
  /**
   * To be shown before this event.
   */
  reveal?: Reveal | null;
  rolls?: Roll[];
  actor?: string | null;
  target?: string | null;
  action?: Text | null;
  harms?: Harm[];
  cards?: string[];
  status?: ("active" | "fled" | "surrendered" | "out") | null;
  /**
   * On a `move`: the cells crossed, from where he stood.
   */
  path?: [number, number][];
  /**
   * On a `door`: its index in the map's `walls`.
   */
  door?: number | null;
  /**
   * The GM alone is told.
   */
  private?: boolean;
  /**
   * For the GM: the journal entry that holds it.
   */
  entry?: number | null;
  /**
   * On an `undo`: the first and last `seq` that no longer stand.
   */
  undoes?: [number, number] | null;
}
/**
 * A backup of this campaign, in `chunk` frames. All its fights must be closed.
 */
export interface ExportCampaign {
  id: string;
  type: "export_campaign";
}
/**
 * A fight or a session, in `chunk` frames.
 */
export interface ExportLog {
  id: string;
  type: "export";
  /**
   * The id of a fight or of a session.
   */
  log: string;
  format: "md" | "html" | "jsonl" | "csv" | "discord" | "fragment";
  view?: "players" | "gm";
  lang?: ("fr" | "en") | null;
  /**
   * Leave out the blow-by-blow.
   */
  brief?: boolean;
}
/**
 * A prepared encounter as an encounter file.
 */
export interface ExportPrepared {
  id: string;
  prepared: string;
  type: "prepared_export";
}
export interface Exported {
  file_name: string;
  media_type: string;
  /**
   * To show: a proof of an open fight proves nothing.
   */
  warning?: string | null;
}
export interface Extra {
  name: Text;
  sheet: {
    [k: string]: any;
  };
}
export interface Fall {
  /**
   * @minItems 2
   * @maxItems 2
   */
  cell: [number, number];
  side: string;
  /**
   * How many of that side go down there, in a mean fight.
   */
  mean: number;
}
export interface Falls {
  map: MapSpec;
  /**
   * By fighter.
   */
  starts: {
    /**
     * @minItems 2
     * @maxItems 2
     */
    [k: string]: [number, number];
  };
  cells: Fall[];
}
export interface Fighter {
  name: string;
  /**
   * If the GM gave one, and the reader knows him.
   */
  gender?: ("feminine" | "masculine") | null;
  side: string;
  status: "active" | "fled" | "surrendered" | "out";
  hero: boolean;
  visibility: "open" | "veiled" | "hidden";
  health: "unhurt" | "scratched" | "wounded" | "grave" | "unknown";
  /**
   * Players get `unknown`, and fewer `gauges`.
   */
  health_hidden?: boolean;
  /**
   * His health while he is active, and else his status, in the game's words.
   */
  fares: Text;
  conditions: string[];
  made_up?: MadeUp[];
  engaged: string[];
  badges: Text[];
  token?: string | null;
  /**
   * His column and row on the map.
   */
  at?: [number, number] | null;
  /**
   * He is making for an exit.
   */
  fleeing?: boolean;
  /**
   * Left out for a veiled fighter.
   */
  gauges?: Gauge[] | null;
  /**
   * How many he holds.
   */
  cards?: number | null;
  gm?: BehindTheScreen | null;
}
/**
 * A fighter, or `count` alike, as a file or a client describes him.
 */
export interface FighterSpec {
  id: string;
  /**
   * The id, if left out.
   */
  name?: string | null;
  side: string;
  /**
   * Above 1: `id-1`, `id-2`…
   */
  count?: number;
  /**
   * With `count`: the number in the first one's name and alias.
   */
  first_number?: number;
  sheet?: {
    [k: string]: any;
  };
  /**
   * For other rulesets, by id.
   */
  sheets?: {
    [k: string]: {
      [k: string]: any;
    };
  };
  /**
   * Where they do not start fresh.
   */
  gauges?: {
    [k: string]: number;
  };
  conditions?: string[];
  /**
   * A player's character. By default: single, open, and with no pilot.
   */
  hero?: boolean | null;
  visibility?: "open" | "veiled" | "hidden";
  alias?: string | null;
  /**
   * For French words. By default, from his name.
   */
  gender?: ("feminine" | "masculine") | null;
  /**
   * Players see all of him but his health.
   */
  health_hidden?: boolean;
  pilot?: string | null;
  /**
   * By default `auto` with a pilot.
   */
  control?: ("manual" | "suggest" | "auto") | null;
  /**
   * For his pilot. By default he attacks.
   */
  orders?: Orders | null;
  /**
   * Ask for each of his dice.
   */
  by_hand?: boolean;
  /**
   * Faces already rolled by hand.
   */
  dice?: number[];
  token?: string | null;
  /**
   * The member of the campaign's cast whom he plays.
   */
  character?: string | null;
  /**
   * A column and a row. With `count`: a cell each, or one round which they gather. By default, beside a comrade.
   */
  at?: [number, number] | [number, number][] | null;
  /**
   * One of the encounter's `waves`, with which he comes.
   */
  wave?: string | null;
}
export interface FightersAnswer {
  action: string;
  params?: {
    [k: string]: any;
  };
}
export interface FiguresTable {
  heads: string[];
  rows: string[][];
  note: string;
}
export interface FoeOnMap {
  /**
   * In a straight line.
   */
  metres: number;
  /**
   * What it takes to come within reach of him. With `none`, no way leads to him.
   */
  approach: "beside" | "walk" | "run" | "far" | "none";
  sight: boolean;
  cover: boolean;
}
export interface FormField {
  id: string;
  kind:
    | "number"
    | "decimal"
    | "flag"
    | "text"
    | "dice"
    | "choice"
    | "list"
    | "fighter"
    | "fighters"
    | "cards"
    | "cell";
  label: Text;
  default?: any;
  required?: boolean;
  minimum?: number | null;
  maximum?: number | null;
  choices?: Choice[];
  /**
   * For `cards`: each set that may be played.
   */
  sets?: string[][];
  hint?: Text | null;
  group?: Text | null;
  gm_only?: boolean;
  /**
   * An item of this list may be `{kind, name}`.
   */
  nameable?: boolean;
  /**
   * An option that cannot change in mid-fight.
   */
  fixed?: boolean;
}
export interface Gauge {
  id: string;
  label: Text;
  value: number;
  maximum: number | null;
  /**
   * It counts harm, rather than what is left.
   */
  rising: boolean;
  /**
   * To show in place of its value and maximum.
   */
  reading?: Text | null;
}
/**
 * Every template, by key, in one language.
 */
export interface GetCatalogue {
  id: string;
  type: "catalogue";
  lang: "fr" | "en";
}
/**
 * What publishing a fight or a session would post, passage by passage.
 */
export interface GetDraft {
  id: string;
  type: "draft";
  log: string;
  lang?: ("fr" | "en") | null;
}
/**
 * The campaign's house rules for one game, as they were written and as a form.
 */
export interface GetHouseRules {
  id: string;
  type: "house_rules";
  ruleset: string;
}
/**
 * A character's portrait, for a client that has only its socket to the server.
 */
export interface GetPortrait {
  id: string;
  type: "portrait";
  character: string;
}
/**
 * A fight's recap, and its fighters' figures.
 */
export interface GetRecap {
  id: string;
  type: "recap";
  encounter: string;
  view?: "players" | "gm";
  lang?: ("fr" | "en") | null;
}
/**
 * What it takes to draw a game's sheet, and to roll from it.
 */
export interface GetSheetGame {
  id: string;
  type: "sheet_game";
  ruleset: string;
}
/**
 * Answer a prompt for a fighter, or change the answer while others are still awaited.
 */
export interface GiveAnswer {
  id: string;
  encounter: string;
  type: "answer";
  prompt: string;
  fighter: string;
  action: string;
  params?: {
    [k: string]: any;
  };
  /**
   * The player's own, sealed with the answer and told with it.
   */
  words?: string;
}
/**
 * Answer a prompt for several fighters in one command. If one answer is refused, none is taken.
 */
export interface GiveAnswers {
  id: string;
  encounter: string;
  type: "answers";
  prompt: string;
  /**
   * By fighter.
   */
  answers: {
    [k: string]: FightersAnswer;
  };
}
/**
 * Rest or treatment, for one character or several.
 */
export interface GiveCare {
  id: string;
  type: "care";
  ruleset: string;
  characters: string[];
  kind?: "rest" | "treatment";
  /**
   * How much mends: a number, dice, or `all`.
   */
  gauges?: {
    [k: string]: string | number;
  };
  /**
   * Those that are lifted.
   */
  conditions?: string[];
  secret?: boolean;
}
/**
 * Orders for these fighters, or for a whole side. Those who join next round can be given theirs.
 */
export interface GiveOrders {
  /**
   * Players see its effects, and not that it was ruled.
   */
  private?: boolean;
  kind?: "orders";
  fighters?: string[];
  side?: string | null;
  /**
   * Null takes them back, which is to attack.
   */
  orders: Orders | null;
}
/**
 * Start the fight that follows from a finished one, in one of its view's `sequels`.
 */
export interface GoOn {
  id: string;
  encounter: string;
  type: "sequel";
  ruleset: string;
  /**
   * Close the finished fight, with a note of where it goes on.
   */
  close?: boolean;
}
export interface Harm {
  by: string | null;
  to: string;
  amount: number;
}
/**
 * Clear these characters' wounds and lasting conditions.
 */
export interface HealCharacters {
  id: string;
  type: "cast_heal";
  characters: string[];
  /**
   * By default, in every game.
   */
  ruleset?: string | null;
}
/**
 * The first frame. It has one of `key`, `code` and `ticket`.
 */
export interface Hello {
  type: "hello";
  versions: number[];
  /**
   * For the `message` of refusals.
   */
  lang?: "fr" | "en";
  key?: string | null;
  code?: string | null;
  ticket?: string | null;
  /**
   * With `code`: a name for the new seat.
   */
  name?: string | null;
}
/**
 * Keep a fighter's health from players, or show it again. They know the rest of him as before.
 */
export interface HideHealth {
  /**
   * Players see its effects, and not that it was ruled.
   */
  private?: boolean;
  kind?: "hide_health";
  fighter: string;
  hidden?: boolean;
}
export interface HouseRulesText {
  text: string;
  /**
   * The game's whole data, with the house rules laid over it.
   */
  values: {
    [k: string]: any;
  };
  /**
   * The GM's notes of his book's pages, by dotted path.
   */
  pages: {
    [k: string]: string;
  };
  /**
   * The game's own data, in YAML, over which `text` is laid.
   */
  shipped: string;
  /**
   * The same, in the shape of `values`.
   */
  shipped_values: {
    [k: string]: any;
  };
  form: RulesField[];
  /**
   * By dotted path. The longest that fits a value holds.
   */
  sources: {
    [k: string]: "book" | "reading" | "second_hand" | "house_default" | "departure";
  };
}
/**
 * Keep the encounter of an encounter file.
 */
export interface ImportPrepared {
  id: string;
  type: "prepared_import";
  /**
   * The file's, which stands in for a missing title.
   */
  name?: string;
  /**
   * Its bytes.
   */
  base64: string;
  /**
   * What `/maps` made of the map or picture that it names.
   */
  map?: MapSpec | null;
}
/**
 * Add a list's characters to the cast, or update those of the same name.
 */
export interface ImportRoster {
  id: string;
  ruleset: string;
  /**
   * What was pasted or typed.
   */
  text?: string | null;
  /**
   * A file's bytes, in place of `text`.
   */
  base64?: string | null;
  type: "roster_import";
}
export interface Imported {
  added: string[];
  updated: string[];
}
export interface Interlude {
  id: string;
  at: number;
  author: string;
  ruleset: string | null;
  event: Event;
  undone: boolean;
}
export interface Invitation {
  link: string;
  ticket: string;
  expires: number;
}
/**
 * A new seat, and a link to the browser table that works once.
 */
export interface Invite {
  id: string;
  type: "invite";
  role: "gm" | "player" | "spectator";
  name?: string | null;
  /**
   * Fighters' ids, tokens or characters.
   */
  owns?: string[];
  plays?: ToPlay[];
}
/**
 * For the lease's holder: a ticket for a user of the tabletop, whose seat is made or updated.
 */
export interface IssueTicket {
  id: string;
  type: "ticket";
  user: string;
  name: string;
  role?: "gm" | "player" | "spectator";
  owns?: string[];
}
export interface ItemsRead {
  /**
   * As a sheet takes them: a kind, or `{kind, name}`.
   */
  items: any[];
  /**
   * The names that are of no kind, or of several.
   */
  unplaced: string[];
}
/**
 * Newcomers take part from the next round. Players learn of them then.
 */
export interface Join {
  /**
   * Players see its effects, and not that it was ruled.
   */
  private?: boolean;
  kind?: "join";
  fighters: FighterSpec[];
}
/**
 * Have an awaited stunt rolled. The view's `stunts` lists what the GM may pick.
 */
export interface JudgeStunt {
  /**
   * Players see its effects, and not that it was ruled.
   */
  private?: boolean;
  fighter: string;
  kind?: "stunt";
  /**
   * For the game's free test.
   */
  params?: {
    [k: string]: any;
  };
  difficulty?: "easy" | "risky" | "daring";
  wins: Stake;
  costs?: Stake;
  /**
   * By default, the one that the player named.
   */
  target?: string | null;
  /**
   * Where a `move` ends on a map. Likewise.
   */
  to?: [number, number] | null;
}
export interface Kept {
  prepared: string;
  warnings?: Text[];
}
/**
 * Start it, with the cast as it is today. It stays among the prepared.
 */
export interface LaunchPrepared {
  id: string;
  prepared: string;
  type: "prepared_launch";
  /**
   * Those of a tabletop's scene, among which to find its fighters.
   */
  tokens?: SceneToken[] | null;
  /**
   * That scene as it is now, in place of the saved map.
   */
  map?: MapSpec | null;
  seed?: number | null;
}
export interface Launched {
  encounter: string;
  /**
   * Those that its fighters have.
   */
  tokens: string[];
  /**
   * The names of those for whom no token was found.
   */
  tokenless: string[];
}
export interface Lease {
  type: "lease";
  held: boolean;
}
export interface LeaseState {
  held: boolean;
}
/**
 * In rounds still to play.
 */
export interface Length {
  mean: number;
  median: number;
  /**
   * Nine fights in ten are over by then.
   */
  p90: number;
  /**
   * By number of rounds.
   */
  shares: {
    [k: string]: number;
  };
}
/**
 * The campaign's characters.
 */
export interface ListCast {
  id: string;
  type: "cast";
}
/**
 * The campaign's prepared encounters.
 */
export interface ListPrepared {
  id: string;
  type: "prepared";
}
/**
 * The games, with their forms, and the pilots.
 */
export interface ListRulesets {
  id: string;
  type: "rulesets";
}
/**
 * The campaign's seats.
 */
export interface ListSeats {
  id: string;
  type: "seats";
}
/**
 * The campaign's game sessions, with those of their fights and notes that match.
 */
export interface ListSessions {
  id: string;
  type: "sessions";
  since?: string | null;
  until?: string | null;
  fighter?: string;
  text?: string;
  /**
   * The one in which logs are searched.
   */
  lang?: ("fr" | "en") | null;
  before?: number | null;
}
/**
 * The sheets of those whom this seat plays; for the GM, the heroes'.
 */
export interface ListSheets {
  id: string;
  type: "sheets";
  /**
   * For the GM: these too.
   */
  characters?: string[];
  /**
   * Send a frame `sheets` whenever the result changes.
   */
  follow?: boolean;
}
/**
 * A public message of the tabletop's chat. One `id` is logged once, whichever seat sends it.
 */
export interface LogChat {
  id: string;
  type: "chat";
  author: string;
  text: string;
}
export interface Logged {
  /**
   * Null for a player's secret roll.
   */
  interlude: Interlude | null;
}
/**
 * A condition of the GM's own, or one that a stunt gave.
 */
export interface MadeUp {
  /**
   * As the ruling `made_up` takes it.
   */
  name: string;
  modifier: number;
  text: Text;
}
/**
 * The game's own test, for a fighter, with his fight's dice and into its log.
 */
export interface MakeFightersTest {
  id: string;
  type: "fighter_test";
  encounter: string;
  fighter: string;
  params?: {
    [k: string]: any;
  };
  secret?: boolean;
}
/**
 * One character's test against another's.
 */
export interface MakeOpposedTest {
  id: string;
  type: "opposed_test";
  ruleset: string;
  sides: Contestant[];
  secret?: boolean;
}
/**
 * The game's own test, for a character.
 */
export interface MakeTest {
  id: string;
  type: "test";
  character: string;
  ruleset: string;
  params?: {
    [k: string]: any;
  };
  /**
   * The GM alone sees the result.
   */
  secret?: boolean;
}
/**
 * Give a fighter a condition of the GM's own, in place of any of that name, or take it away.
 */
export interface MakeUpCondition {
  /**
   * Players see its effects, and not that it was ruled.
   */
  private?: boolean;
  kind?: "made_up";
  fighter: string;
  name: string;
  /**
   * Added to each of his tests.
   */
  modifier?: number;
  /**
   * Counting this one. Null for the whole fight.
   */
  rounds?: number | null;
  active?: boolean;
}
export interface MapSpec {
  /**
   * Columns, rows.
   *
   * @minItems 2
   * @maxItems 2
   */
  size: [number, number];
  /**
   * In metres.
   */
  cell?: number;
  grid?: "square" | "hex-rows" | "hex-columns";
  /**
   * For hexes: Foundry's even grid, in place of its odd one.
   */
  even?: boolean;
  walls?: WallSpec[];
  /**
   * Where a fugitive is gone. By default, the edge.
   */
  exits?: [number, number][] | null;
  /**
   * The id of a picture that covers the map.
   */
  picture?: string | null;
  /**
   * The tabletop's scene that it stands for.
   */
  scene?: string | null;
}
/**
 * Which member of the cast each of these would take his sheets from. It changes nothing.
 */
export interface MatchCharacters {
  id: string;
  type: "cast_match";
  characters: CharacterQuery[];
}
export interface Matches {
  /**
   * Ids, in the same order. Null for a newcomer.
   */
  members: (string | null)[];
}
export interface Menu {
  options: Option[];
  fields: FormField[];
  default?: Answer | null;
}
/**
 * Put fighters on these cells, whatever lies between.
 */
export interface Move {
  /**
   * Players see its effects, and not that it was ruled.
   */
  private?: boolean;
  kind?: "move";
  at: {
    /**
     * @minItems 2
     * @maxItems 2
     */
    [k: string]: [number, number];
  };
}
export interface MovePreview {
  /**
   * Where he can go with an action.
   */
  walk: [number, number][];
  /**
   * Where else he can go with `courir`.
   */
  run: [number, number][];
  foes: {
    [k: string]: FoeOnMap;
  };
  /**
   * What the answer would do, if everybody else stood still.
   */
  move: PlannedMove | null;
  /**
   * Why the answer would be refused.
   */
  refused: Text | null;
}
/**
 * A fighter in a text, as the reader knew him at the time.
 */
export interface Named {
  fighter: string;
  name: string;
  /**
   * If the GM gave one, and the reader knows him.
   */
  gender?: ("feminine" | "masculine") | null;
}
export interface Noted {
  note: string;
  session: string;
}
/**
 * A prepared encounter, whose characters have the names that they have today.
 */
export interface OpenPrepared {
  id: string;
  prepared: string;
  type: "prepared_open";
}
export interface Opened {
  encounter: EncounterSpec;
  /**
   * The heroes whom a launch would add to it today.
   */
  party: FighterSpec[];
}
export interface Option {
  /**
   * A key of the view's `actions`.
   */
  id: string;
  /**
   * Indexes into the menu's `fields`.
   */
  fields?: number[];
  barred?: Text | null;
  note?: Text | null;
}
export interface OptionOdds {
  win: number;
  tie: number;
  loss: number;
  damage_dealt: number;
  damage_taken: number;
  /**
   * Bounds the three chances: for certain with dice, at 95% with cards.
   */
  error: number;
}
export interface Order {
  kind?: "attack" | "gang_up" | "hold" | "guard" | "skirmish" | "ambush" | "flee";
  /**
   * Whom to `attack` or `guard`.
   */
  fighter?: string | null;
  /**
   * What to `hold`, or where to `flee`.
   */
  cell?: [number, number] | null;
}
/**
 * An order, which gives way to `then` for good once `when` holds.
 */
export interface Orders {
  kind?: "attack" | "gang_up" | "hold" | "guard" | "skirmish" | "ambush" | "flee";
  /**
   * Whom to `attack` or `guard`.
   */
  fighter?: string | null;
  /**
   * What to `hold`, or where to `flee`.
   */
  cell?: [number, number] | null;
  when?: OrdersCondition | null;
  then?: Order | null;
}
/**
 * An order, or a condition that switches orders.
 */
export interface OrdersChoice {
  /**
   * Its `kind`.
   */
  id: string;
  label: Text;
  hint: Text;
  /**
   * What the GM picks for it.
   */
  takes: ("foe" | "friend" | "fighter" | "cell" | "round") | null;
  /**
   * The key under which that is sent.
   */
  key: string | null;
  required: boolean;
  /**
   * A cell always needs one.
   */
  needs_map: boolean;
}
export interface OrdersCondition {
  kind: "falls" | "fired" | "hurt" | "engaged" | "round";
  /**
   * Who `falls`.
   */
  fighter?: string | null;
  round?: number | null;
}
export interface Outcome {
  winner: string | null;
  text: Text;
}
/**
 * A fresh pairing code, for another GM's seat in this campaign.
 */
export interface Pair {
  id: string;
  type: "pair";
}
export interface PairingCode {
  code: string;
  expires: number;
}
/**
 * A piece of the board: a `track` of places, a `spread` of cards, or a `note`.
 */
export interface Part {
  kind: "track" | "spread" | "note";
  label: Text;
  places?: Text[];
  markers?: {
    [k: string]: number;
  };
  current?: number | null;
  cards?: string[];
}
export interface PastFight {
  id: string;
  title: string;
  ruleset: string;
  started: number;
  status: "running" | "finished" | "closed";
  winner: string | null;
  /**
   * 0 until it has finished.
   */
  rounds: number;
  /**
   * The first line of its log that holds the text searched for.
   */
  excerpt: string | null;
}
export interface PastSession {
  id: string;
  number: number;
  name: string | null;
  started: number;
  /**
   * It was closed, or nothing has happened for hours.
   */
  over: boolean;
  encounters: PastFight[];
  /**
   * The last 200 at most. An export has them all.
   */
  notes: SessionNote[];
  /**
   * How many more there are.
   */
  earlier_notes: number;
}
export interface Pilot {
  id: string;
  label: Text;
  hint: Text;
}
/**
 * Check that the server still answers.
 */
export interface Ping {
  id: string;
  type: "ping";
}
export interface PlannedMove {
  /**
   * From where he stands.
   */
  path: [number, number][];
  /**
   * It would take his whole action.
   */
  runs: boolean;
  notes: Text[];
}
export interface Played {
  name: string;
  character?: string | null;
  encounter?: string | null;
  fighter?: string | null;
}
export interface Portrait {
  /**
   * A `data:` URL.
   */
  url: string | null;
}
export interface PreparedFighter {
  name: string;
  side: string;
  count: number;
  wave: string | null;
}
export interface PreparedFile {
  name: string;
  text: string;
  /**
   * The name of the map's picture, to be saved beside it.
   */
  picture: string | null;
}
export interface PreparedList {
  /**
   * In the order of their titles.
   */
  prepared: PreparedSummary[];
}
export interface PreparedSummary {
  id: string;
  title: string;
  ruleset: string;
  fighters: PreparedFighter[];
  has_map: boolean;
  /**
   * Their first lines.
   */
  notes: string;
  saved: number;
  /**
   * When its latest fight began, unless that was discarded.
   */
  launched: number | null;
}
/**
 * Where a fighter can go, and where an answer to the open prompt would take him. It seals nothing.
 */
export interface PreviewMove {
  id: string;
  type: "move_preview";
  encounter: string;
  prompt: string;
  fighter: string;
  action?: string | null;
  params?: {
    [k: string]: any;
  };
}
/**
 * What an `undo` would take away.
 */
export interface PreviewUndo {
  id: string;
  encounter: string;
  type: "undo_preview";
  entry?: number | null;
}
/**
 * News of a long request, before its receipt.
 */
export interface Progress {
  type: "progress";
  id: string;
  done: number;
  total: number;
}
export interface Prompt {
  /**
   * Empty while the fight waits on something that this seat cannot see.
   */
  id: string;
  kind: string;
  text: Text;
  /**
   * Who is asked. `@gm` is the GM.
   */
  fighters: string[];
  reaction?: boolean;
}
export interface PromptOdds {
  /**
   * By action. Those that are no contest are left out.
   */
  options: {
    [k: string]: OptionOdds;
  };
}
export interface Proof {
  type: "proof";
  proof: string;
}
/**
 * Post the players' version of a fight or a session to the webhook.
 */
export interface Publish {
  id: string;
  type: "publish";
  log: string;
  lang?: ("fr" | "en") | null;
  /**
   * Ids of fights and of notes.
   */
  leave_out?: string[];
  figures?: boolean;
  /**
   * Leave out the blow-by-blow.
   */
  brief?: boolean;
  /**
   * Post even what was posted before.
   */
  again?: boolean;
}
export interface Published {
  messages: number;
  /**
   * How many passages had been posted before.
   */
  skipped: number;
}
/**
 * The weapons or the like that these names stand for, such as an actor's items. It changes nothing.
 */
export interface ReadItems {
  id: string;
  type: "items_match";
  ruleset: string;
  field: string;
  names: string[];
}
export interface RecapDraft {
  parts: DraftPart[];
  /**
   * The campaign has an address. No request gives it back.
   */
  webhook: boolean;
}
export interface RecapPassage {
  text: string;
  left_out?: boolean;
}
export interface Receipt {
  type: "receipt";
  id: string;
  result: {
    [k: string]: any;
  };
}
export interface Refusal {
  type: "refusal";
  /**
   * Null if the frame was no request, or its id could not be read.
   */
  id: string | null;
  code: string;
  text: Text;
  message: string;
  /**
   * The path to the faulty value.
   */
  place?: (string | number)[];
  /**
   * With the code `version`: the server's.
   */
  versions?: number[];
}
export interface Remove {
  /**
   * Players see its effects, and not that it was ruled.
   */
  private?: boolean;
  kind?: "remove";
  fighter: string;
}
/**
 * For the lease's holder: the tokens that each of these users owns now.
 */
export interface ReportOwners {
  id: string;
  type: "owners";
  owners: {
    [k: string]: string[];
  };
}
/**
 * Choices that were sealed until the last was in.
 */
export interface Reveal {
  heading: Text;
  choices: Chosen[];
}
/**
 * Remove a seat with its keys and tickets, and close its sockets.
 */
export interface Revoke {
  id: string;
  type: "revoke";
  seat: string;
}
export interface Risk {
  name: string;
  side: string;
  hero: boolean;
  down: number;
  maimed: number;
  fled: number;
  surrendered: number;
  /**
   * @minItems 2
   * @maxItems 2
   */
  down_interval: [number, number];
  /**
   * @minItems 2
   * @maxItems 2
   */
  maimed_interval: [number, number];
}
export interface Roll {
  fighter: string;
  name: string;
  gender?: ("feminine" | "masculine") | null;
  label: Text;
  /**
   * If so, all that follows is left out.
   */
  veiled?: boolean;
  id?: string | null;
  dice?: Die[];
  terms?: Term[];
  /**
   * Dice plus terms; the dice alone if `under`.
   */
  total?: number | null;
  goal?: number | null;
  /**
   * The terms make the goal, which the dice must not pass.
   */
  under?: boolean;
  /**
   * The game's remarks: passed or failed, and why.
   */
  notes?: Text[];
}
/**
 * Any dice, such as 2d6+1.
 */
export interface RollDice {
  id: string;
  type: "roll";
  dice: string;
  label?: string | null;
  secret?: boolean;
}
export interface RosterFighter {
  name: string;
  side: string | null;
  count: number;
  hero: boolean;
  gender?: ("feminine" | "masculine") | null;
  sheet: {
    [k: string]: any;
  };
}
export interface RosterReading {
  fighters: RosterFighter[];
  /**
   * The names that the cast already has.
   */
  updated: string[];
  /**
   * The headers of columns of notes.
   */
  ignored: string[];
}
/**
 * Make a ruling.
 */
export interface Rule {
  id: string;
  encounter: string;
  type: "ruling";
  ruling:
    | SetGauge
    | SetCondition
    | MakeUpCondition
    | SetStatus
    | Join
    | CallWave
    | TimeWave
    | Remove
    | ChangeSide
    | SetVisibility
    | HideHealth
    | SetControl
    | GiveOrders
    | SetCircumstances
    | SetPlaces
    | SetToken
    | EnterDice
    | SetOptions
    | ChangeSettings
    | Move
    | SetDoor
    | SetWalls
    | SetMap
    | Act
    | JudgeStunt
    | DropStunt
    | End;
}
/**
 * One value of a game's data, or a part that holds others.
 */
export interface RulesField {
  id: string;
  kind:
    | "group"
    | "table"
    | "rows"
    | "number"
    | "decimal"
    | "flag"
    | "text"
    | "dice"
    | "name"
    | "description"
    | "choice"
    | "choices"
    | "other";
  label: Text;
  hint?: Text | null;
  /**
   * It may be null.
   */
  optional?: boolean;
  /**
   * What it is where house rules do not give it.
   */
  default?: any;
  /**
   * Of a number, or of the count of `rows`.
   */
  minimum?: number | null;
  maximum?: number | null;
  /**
   * For a `table`, the entries that the game ships.
   */
  choices?: Choice[];
  /**
   * A `choice` that may be a whole number instead.
   */
  or_number?: boolean;
  /**
   * The keys of the sheet that `dice` may add.
   */
  scores?: Choice[];
  /**
   * `dice` that cannot be a plain number.
   */
  thrown?: boolean;
  /**
   * Of a `group`.
   */
  fields?: RulesField[];
  /**
   * Each entry of a `table`, or each row.
   */
  item?: RulesField | null;
  /**
   * For `rows` of a fixed count.
   */
  row_labels?: Text[];
  /**
   * What a new entry, row or optional group starts as.
   */
  blank?: any;
}
export interface Ruleset {
  id: string;
  name: Text;
  sheet: FormField[];
  options: FormField[];
  actions: {
    [k: string]: Action;
  };
  conditions: {
    [k: string]: Condition;
  };
  suits: {
    [k: string]: Suit;
  };
  cards: {
    [k: string]: Card;
  };
  extras?: {
    [k: string]: Extra;
  };
  /**
   * Titles by name.
   */
  examples?: {
    [k: string]: string;
  };
}
export interface Rulesets {
  /**
   * With the campaign's house rules.
   */
  rulesets: Ruleset[];
  pilots: Pilot[];
  orders?: OrdersChoice[];
  order_conditions?: OrdersChoice[];
}
/**
 * Add characters, or change them.
 */
export interface SaveCharacters {
  id: string;
  type: "cast_save";
  characters: CharacterChange[];
}
/**
 * Replace the campaign's house rules for one game. Fights under way keep theirs.
 */
export interface SaveHouseRules {
  id: string;
  ruleset: string;
  /**
   * What was pasted or typed.
   */
  text?: string | null;
  /**
   * A file's bytes, in place of `text`.
   */
  base64?: string | null;
  type: "house_rules_save";
}
/**
 * Keep an encounter for later. It is checked as `start` would, but may have only one side.
 */
export interface SavePrepared {
  id: string;
  type: "prepared_save";
  encounter: EncounterSpec;
  /**
   * The one that it replaces.
   */
  prepared?: string | null;
}
/**
 * Change a sheet or a portrait. A player may, if his character is `editable`.
 */
export interface SaveSheet {
  id: string;
  type: "sheet_save";
  character: string;
  ruleset: string;
  /**
   * Merged key by key. Null removes a key.
   */
  sheet?: {
    [k: string]: any;
  };
  /**
   * A PNG, JPEG or WebP picture in base64. An empty text removes it.
   */
  portrait?: string | null;
}
export interface Saved {
  ids: string[];
}
export interface SceneToken {
  token: string;
  name: string;
  /**
   * As a fighter's: its actor's id, if it is linked.
   */
  character?: string | null;
  sheet?: {
    [k: string]: any;
  };
  at?: [number, number] | null;
}
export interface Seat {
  id: string;
  role: "gm" | "player" | "spectator";
  name: string;
  /**
   * His id on the tabletop.
   */
  user: string | null;
  owns: string[];
}
export interface SeatList {
  seats: Seat[];
  /**
   * By seat: characters, and fighters of open fights.
   */
  plays: {
    [k: string]: Played[];
  };
  /**
   * The seats with a socket on this server.
   */
  online: string[];
}
export interface ServerInfo {
  id: string;
  version: string;
}
export interface SessionList {
  /**
   * Newest first.
   */
  sessions: PastSession[];
  /**
   * If there are more, ask again with this.
   */
  before: number | null;
}
export interface SessionNote {
  id: string;
  at: number;
  kind: "note" | "chat" | "event";
  author: string;
  text: string;
  private: boolean;
}
/**
 * Standing values for the parameters that are the GM's, such as a threshold. Null clears one.
 */
export interface SetCircumstances {
  /**
   * Players see its effects, and not that it was ruled.
   */
  private?: boolean;
  kind?: "circumstances";
  fighter: string;
  values: {
    [k: string]: boolean | number | string | null;
  };
}
export interface SetCondition {
  /**
   * Players see its effects, and not that it was ruled.
   */
  private?: boolean;
  kind?: "condition";
  fighter: string;
  condition: string;
  active?: boolean;
}
/**
 * Who answers for these fighters, and who rolls their dice. What is left out does not change.
 */
export interface SetControl {
  /**
   * Players see its effects, and not that it was ruled.
   */
  private?: boolean;
  kind?: "control";
  fighters: string[];
  control?: ("manual" | "suggest" | "auto") | null;
  pilot?: string | null;
  by_hand?: boolean | null;
  hero?: boolean | null;
  gender?: ("feminine" | "masculine") | null;
}
/**
 * Open, close, lock or conceal a door.
 */
export interface SetDoor {
  /**
   * Players see its effects, and not that it was ruled.
   */
  private?: boolean;
  kind?: "door";
  /**
   * Its index in the map's `walls`.
   */
  door: number;
  state: "open" | "closed" | "locked" | "secret";
}
export interface SetGauge {
  /**
   * Players see its effects, and not that it was ruled.
   */
  private?: boolean;
  kind?: "gauge";
  fighter: string;
  gauge: string;
  value: number;
}
/**
 * Go on with another map, or with none. Whoever is given no cell stands by a comrade.
 */
export interface SetMap {
  /**
   * Players see its effects, and not that it was ruled.
   */
  private?: boolean;
  kind?: "map";
  map: MapSpec | null;
  at?: {
    /**
     * @minItems 2
     * @maxItems 2
     */
    [k: string]: [number, number];
  };
}
/**
 * Change some of the game's options.
 */
export interface SetOptions {
  /**
   * Players see its effects, and not that it was ruled.
   */
  private?: boolean;
  kind?: "options";
  options: {
    [k: string]: any;
  };
}
/**
 * Where fighters stand on the tabletop, as x, y and height in metres, in a fight with no map.
 */
export interface SetPlaces {
  /**
   * Players see its effects, and not that it was ruled.
   */
  private?: boolean;
  kind?: "places";
  places: {
    [k: string]: [number, number, number] | null;
  };
}
/**
 * Put somebody out, have him flee or yield, or bring him back into the fight.
 */
export interface SetStatus {
  /**
   * Players see its effects, and not that it was ruled.
   */
  private?: boolean;
  kind?: "status";
  fighter: string;
  status: "active" | "fled" | "surrendered" | "out";
}
/**
 * Give a fighter, or an arrival, another token or none. With `name`, he is called so from now on.
 */
export interface SetToken {
  /**
   * Players see its effects, and not that it was ruled.
   */
  private?: boolean;
  kind?: "token";
  fighter: string;
  token: string | null;
  name?: string | null;
}
export interface SetVisibility {
  /**
   * Players see its effects, and not that it was ruled.
   */
  private?: boolean;
  kind?: "visibility";
  fighter: string;
  visibility: "open" | "veiled" | "hidden";
  alias?: string | null;
}
/**
 * Replace the map's walls, and its exits if they are given. An undo leaves them as they are.
 */
export interface SetWalls {
  /**
   * Players see its effects, and not that it was ruled.
   */
  private?: boolean;
  kind?: "walls";
  walls: WallSpec[];
  /**
   * Null for the map's edge.
   */
  exits?: [number, number][] | null;
}
/**
 * Set the campaign's Discord webhook. An empty address removes it.
 */
export interface SetWebhook {
  id: string;
  type: "webhook";
  address: string;
}
/**
 * How the table is run, whatever the game.
 */
export interface Settings {
  /**
   * Only the GM may answer; pilots and timers wait.
   */
  paused?: boolean;
  /**
   * Ask the GM before a hero goes down.
   */
  guard_heroes?: boolean;
  players_see_odds?: boolean;
  /**
   * Seconds until defaults answer.
   */
  timer?: number | null;
  /**
   * Seconds that pilots alone take to answer.
   */
  pace?: number;
  /**
   * After it the fight is a draw.
   */
  round_limit?: number;
  /**
   * Pilots on `suggest` put every question to the GM.
   */
  consult?: boolean;
  /**
   * Pilots answer for everybody, and no die is asked for by hand.
   */
  unattended?: boolean;
}
export interface Sheet {
  ruleset: string;
  name: string;
  /**
   * By field, with the defaults.
   */
  values: {
    [k: string]: any;
  };
  /**
   * By field, for those that are lists.
   */
  items: {
    [k: string]: SheetItem[];
  };
  gauges: SheetGauge[];
  conditions: string[];
  /**
   * The fight under way that all this is from.
   */
  fight?: SheetFight | null;
  /**
   * Left out for a fighter who is not of the cast.
   */
  character?: string | null;
  links?: string[];
  hero?: boolean;
  portrait?: string | null;
  /**
   * By this seat.
   */
  editable?: boolean;
  /**
   * The sheet as the cast keeps it.
   */
  given?: {
    [k: string]: any;
  };
}
export interface SheetFight {
  encounter: string;
  fighter: string;
  title: string;
}
export interface SheetGame {
  ruleset: Ruleset;
  /**
   * The `params` of a test that this seat may give.
   */
  test: FormField[];
  /**
   * The one of them that an opposed test does without.
   */
  difficulty: string | null;
  /**
   * The sheet's fields that are a gauge's maximum.
   */
  ceilings?: string[];
}
export interface SheetGauge {
  id: string;
  label: Text;
  value: number;
  maximum: number | null;
  /**
   * It counts harm, rather than what is left.
   */
  rising: boolean;
  /**
   * To show in place of its value and maximum.
   */
  reading?: Text | null;
  lasting: boolean;
}
export interface SheetItem {
  kind: string;
  /**
   * Its own, if it has one.
   */
  name: string | null;
  effect: Text | null;
}
export interface SheetList {
  sheets: Sheet[];
  /**
   * The latest, newest first.
   */
  interludes: Interlude[];
}
/**
 * For a socket that asked for `sheets` with `follow`.
 */
export interface Sheets {
  sheets: Sheet[];
  /**
   * The latest, newest first.
   */
  interludes: Interlude[];
  type: "sheets";
}
/**
 * Play a fight many times, with `progress` frames. It has one of `encounter` and `draft`.
 */
export interface Simulate {
  id: string;
  type: "simulate";
  /**
   * A fight under way, from the start of its round.
   */
  encounter?: string | null;
  /**
   * A fight that has not begun.
   */
  draft?: EncounterSpec | null;
  /**
   * By default, enough for ±3 points.
   */
  runs?: number | null;
  seed?: number | null;
  /**
   * Let pilots look ahead, which is far slower.
   */
  search?: boolean;
  /**
   * Also find how many like this fighter make it even.
   */
  even?: string | null;
  /**
   * Check this too, with the same runs and seed.
   */
  versus?: Versus | null;
}
export interface Snapshot {
  type: "snapshot";
  encounter: string;
  stream: "seat" | "public";
  title: string;
  ruleset: Ruleset;
  commitments: Commitments;
  view: View;
  /**
   * Those after `since`.
   */
  events: Event[];
  /**
   * It changes when the fight is restored from a backup.
   */
  history?: string;
  /**
   * The number of the last event so far.
   */
  seq: number;
}
export interface Stake {
  kind: "bonus" | "condition" | "disarm" | "damage" | "move" | "nothing";
  /**
   * By default, the game's usual one.
   */
  amount?: number | null;
  /**
   * For a `bonus` or a `condition`.
   */
  name?: string | null;
  /**
   * For those two, counting this one.
   */
  rounds?: number;
}
/**
 * Start a fight.
 */
export interface Start {
  id: string;
  type: "start";
  encounter: EncounterSpec;
  /**
   * The log says that it was chosen.
   */
  seed?: number | null;
}
/**
 * Start one of a ruleset's examples. Its heroes wait for answers; the others are piloted.
 */
export interface StartExample {
  id: string;
  type: "start_example";
  ruleset: string;
  name: string;
}
export interface Started {
  encounter: string;
}
/**
 * One that awaits the GM. He alone gets more than `fighter` and `words`.
 */
export interface Stunt {
  fighter: string;
  words: string;
  target?: string | null;
  to?: [number, number] | null;
  menu?: StuntMenu | null;
}
/**
 * What the GM may pick in the ruling `stunt`.
 */
export interface StuntMenu {
  /**
   * Its `params`.
   */
  fields: FormField[];
  difficulties: Choice[];
  wins: Choice[];
  costs: Choice[];
  /**
   * What else each win makes use of.
   */
  needs: {
    [k: string]: "target" | "to";
  };
}
export interface Suggestion {
  action: string;
  params: {
    [k: string]: any;
  };
  /**
   * In `answers`: what the player says with it.
   */
  words?: string | null;
  reason: Text;
  /**
   * Whom he goes for.
   */
  target?: string | null;
  /**
   * From his cell, if all others stood still.
   */
  path?: [number, number][];
  /**
   * The move takes his whole action.
   */
  runs?: boolean;
  /**
   * He is hidden, and players would see him.
   */
  reveals?: boolean;
  /**
   * What he means to do at his turn, if that is later.
   */
  plan?: Text | null;
}
export interface Suit {
  label: Text;
  colour: string;
  /**
   * The `d` of an SVG path, in a box of 100 by 100.
   */
  symbol: string;
}
export interface Term {
  label: Text;
  /**
   * Left out where it is a veiled fighter's score.
   */
  value?: number | null;
  rule?: string | null;
}
export interface Tested {
  /**
   * As in the fight's log. Null for a player's secret test.
   */
  event: Event | null;
}
/**
 * A key in the catalogue, and the parameters of its template.
 */
export interface Text {
  key: string;
  params?: {
    [k: string]: number | string | Named | Text | (number | string | Named | Text)[];
  };
}
export interface Texts {
  texts: {
    [k: string]: string;
  };
}
export interface Ticket {
  ticket: string;
  challenge: string;
  /**
   * What this server, and no other, answers to `challenge`.
   */
  proof: string;
}
/**
 * Set the round in which a wave comes by itself.
 */
export interface TimeWave {
  /**
   * Players see its effects, and not that it was ruled.
   */
  private?: boolean;
  kind?: "wave_round";
  wave: string;
  /**
   * Null: it waits for the GM's call.
   */
  round: number | null;
}
/**
 * A `character`, in every fight; or the `fighter` of one `encounter`.
 */
export interface ToPlay {
  character?: string | null;
  encounter?: string | null;
  fighter?: string | null;
}
/**
 * In plain text.
 */
export interface Told {
  title: string;
  subtitle: string;
  paragraphs: string[];
  figures: FiguresTable;
  /**
   * As the fight had it. Null if its game is not installed.
   */
  ruleset: Ruleset | null;
}
export interface Trial {
  count: number;
  /**
   * Their side's share.
   */
  wins: number;
  losses: number;
  /**
   * @minItems 2
   * @maxItems 2
   */
  interval: [number, number];
}
export interface TrialOdds {
  label: Text;
  /**
   * The chance of winning all of its exchanges.
   */
  success: number;
  /**
   * The mean, for each round that it takes.
   */
  damage_dealt: number;
  damage_taken: number;
}
/**
 * Describe a stunt for a fighter whom the prompt asks. It takes back his answer, and awaits the GM.
 */
export interface TryStunt {
  id: string;
  encounter: string;
  type: "stunt";
  prompt: string;
  fighter: string;
  /**
   * Null takes the stunt back.
   */
  words: string | null;
  target?: string | null;
  /**
   * Where he means to end up, on a map.
   */
  to?: [number, number] | null;
}
/**
 * Go back to just before an entry: by default, the last that still stands and holds an event.
 */
export interface Undo {
  id: string;
  encounter: string;
  type: "undo";
  entry?: number | null;
  dice?: "keep" | "anew";
}
/**
 * Strike a roll, or take back a rest or a treatment. Wounds taken since stay.
 */
export interface UndoInterlude {
  id: string;
  type: "interlude_undo";
  interlude: string;
}
export interface UndoPreview {
  /**
   * Those that would no longer stand: the first 500.
   */
  events: Event[];
  /**
   * How many further events would go.
   */
  more?: number;
  /**
   * How many answers would go with them.
   */
  answers: number;
  /**
   * The first entry to go. Name it in `undo`, lest the fight move on meanwhile.
   */
  entry: number;
}
/**
 * Stop a watch.
 */
export interface Unwatch {
  id: string;
  encounter: string;
  type: "unwatch";
  stream?: "seat" | "public";
}
export interface Update {
  type: "update";
  encounter: string;
  stream: "seat" | "public";
  changes: View;
  events?: Event[];
}
/**
 * Another set-up: a `draft`, or the same fight, after some `rulings`.
 */
export interface Versus {
  title?: string | null;
  draft?: EncounterSpec | null;
  rulings?: (
    | SetGauge
    | SetCondition
    | MakeUpCondition
    | SetStatus
    | Join
    | CallWave
    | TimeWave
    | Remove
    | ChangeSide
    | SetVisibility
    | HideHealth
    | SetControl
    | GiveOrders
    | SetCircumstances
    | SetPlaces
    | SetToken
    | EnterDice
    | SetOptions
    | ChangeSettings
    | Move
    | SetDoor
    | SetWalls
    | SetMap
    | Act
    | JudgeStunt
    | DropStunt
    | End
  )[];
}
/**
 * A fight as one seat knows it. A snapshot has all its sections; an update, those that changed.
 */
export interface View {
  round?: number;
  round_name?: Text | null;
  order?: string[];
  fighters?: {
    [k: string]: Fighter | null;
  };
  sheets?: {
    [k: string]: {
      [k: string]: any;
    } | null;
  };
  board?: Part[];
  /**
   * The state of its doors is in `doors`.
   */
  map?: MapSpec | null;
  /**
   * This game only shows the map.
   */
  map_ignored?: boolean | null;
  /**
   * By index in the map's `walls`.
   */
  doors?: {
    [k: string]: "open" | "closed" | "locked" | "secret";
  } | null;
  options?: {
    [k: string]: any;
  };
  settings?: Settings | null;
  outcome?: Outcome | null;
  closed?: boolean;
  prompt?: Prompt | null;
  /**
   * When the timer ends, in seconds since 1970.
   */
  deadline?: number | null;
  /**
   * The fighters for whom this seat may answer.
   */
  mine?: string[];
  actions?: {
    [k: string]: Action | null;
  };
  menus?: {
    [k: string]: Menu | null;
  };
  answers?: {
    [k: string]: Answer | true | null;
  };
  stunts?: Stunt[];
  /**
   * Those of `mine` who may try a stunt now.
   */
  may_stunt?: string[];
  hands?: {
    [k: string]: string[] | null;
  };
  /**
   * For the GM: who joins next round.
   */
  arrivals?: Arrival[];
  /**
   * For the GM: reinforcements in reserve.
   */
  waves?: Wave[] | null;
  /**
   * For the GM: the encounter's notes.
   */
  notes?: string | null;
  /**
   * The fight is gone from the server.
   */
  discarded?: boolean | null;
  /**
   * For the GM: ids that no newcomer may take.
   */
  removed?: string[];
  /**
   * For the GM: the options of the ruling `act`.
   */
  gm_menu?: Menu | null;
  /**
   * For the GM.
   */
  suggestions?: {
    [k: string]: Suggestion | null;
  };
  /**
   * For the GM: rulesets in which it can go on.
   */
  sequels?: string[];
}
/**
 * Its ends are in cells from the top left corner, and may be decimals.
 */
export interface WallSpec {
  /**
   * @minItems 2
   * @maxItems 2
   */
  from: [number, number];
  /**
   * @minItems 2
   * @maxItems 2
   */
  to: [number, number];
  kind?: "wall" | "door" | "window" | "low";
  open?: boolean;
  locked?: boolean;
  /**
   * To players it is a wall, until it opens.
   */
  secret?: boolean;
  /**
   * A door's id on the tabletop.
   */
  id?: string | null;
}
/**
 * Get a `snapshot`, before the receipt, and then each `update`. It replaces an earlier watch.
 */
export interface Watch {
  id: string;
  encounter: string;
  type: "watch";
  /**
   * The last `seq` already seen.
   */
  since?: number;
  /**
   * `public` is the spectator's view, whoever asks.
   */
  stream?: "seat" | "public";
  /**
   * For the GM: show the heroes' hands.
   */
  peek?: boolean;
}
export interface Wave {
  name: string;
  /**
   * In which it comes by itself.
   */
  round: number | null;
  /**
   * Empty once it has set off.
   */
  fighters: Arrival[];
}
/**
 * Its fighters are those whose `wave` is its name.
 */
export interface WaveSpec {
  name: string;
  /**
   * Without it, they wait for the GM's call.
   */
  round?: number | null;
}
export interface Welcome {
  type: "welcome";
  version: number;
  server: ServerInfo;
  campaign: Campaign;
  seat: Seat;
  /**
   * Those that are open, the newest last.
   */
  encounters: EncounterSummary[];
  /**
   * The server's clock, in seconds since 1970.
   */
  time?: number | null;
  /**
   * In exchange for a code or a ticket. Keep it.
   */
  key?: string | null;
  /**
   * Open later sockets with `?affinity=` and this.
   */
  affinity?: string | null;
}
export interface Wounds {
  /**
   * All those that last, hurt or not.
   */
  gauges: Gauge[];
  conditions: string[];
}
export interface WoundsChange {
  gauges?: {
    [k: string]: number;
  };
  conditions?: string[] | null;
}
