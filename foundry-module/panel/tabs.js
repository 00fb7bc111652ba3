import balance from "./balance/index.js";
import cast from "./cast/index.js";
import chronicle from "./chronicle/index.js";
import fight from "./fight/index.js";
import seats from "./gm/seats.js";
import prepared from "./prepared/index.js";
import setup from "./setup/index.js";
import { sheetTab } from "./sheet/index.js";

/** @type {import("./host.js").Tab[]} */
export const TABS = [fight, sheetTab(), setup, prepared, balance, cast, chronicle, seats];
