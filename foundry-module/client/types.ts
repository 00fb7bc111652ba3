/**
 * The protocol's types, for JSDoc comments: `@import { View } from "./types.js"`. No browser loads this file.
 * They are generated, in `protocol.d.ts`. Here are only the names of their parts, and what a client derives.
 */
import type * as Wire from "./protocol.js";

export type * from "./protocol.js";

export type Values = Record<string, any>;
export type Language = Wire.GetCatalogue["lang"];
export type Role = Wire.Seat["role"];
export type Stream = Wire.Update["stream"];
export type Visibility = Wire.Fighter["visibility"];
export type Field = Wire.FormField;
/** `Event` would hide the browser's own. */
export type FightEvent = Wire.Event;

/** A view as a `Watch` holds it: every section is there, and no entry is the null that removes it. */
export type View = { [Name in keyof Wire.View]-?: Section<Exclude<Wire.View[Name], undefined>> };

type Section<Sent> = string extends keyof Sent ? Record<string, NonNullable<Sent[keyof Sent]>> : Sent;
