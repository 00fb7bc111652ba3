/** The load, the same for every contender. It reads its plan from a file, and prints one JSON line a phase. */
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";

import * as seats from "./seats.mjs";
import { ACTIONS, cast } from "./toy.mjs";

const plan = JSON.parse(readFileSync(process.argv[2], "utf8"));
const fighters = cast(plan.fighters);
let bytes = 0;

/** Returns a function that gives the table's next command, and resolves when all have heard of it. */
async function openTable(table) {
  let awaited = 0;
  let done;
  let turn = 0;
  const send = await seats[plan.contender](plan, table, fighters, (size) => {
    bytes += size;
    if (--awaited === 0) done();
  });
  const command = () => {
    const round = Math.floor(turn / fighters.length);
    const index = turn++ % fighters.length;
    awaited = send(fighters[index], ACTIONS[(round + index) % ACTIONS.length]);
    return awaited && new Promise((resolve) => (done = resolve));
  };
  // A first round builds the menus. Tables are then out of step, so that they do not all end one at once.
  for (let ahead = fighters.length + (table % fighters.length); ahead > 0; ahead--) await command();
  return command;
}

/** With a `rate`, each table waits for its slot; a late command's time counts from that slot. */
async function phase(name, tables, seconds, rate) {
  const latencies = [];
  const began = performance.now();
  const end = began + 1000 * seconds;
  const period = rate && (1000 * tables.length) / rate;
  bytes = 0;
  await Promise.all(
    tables.map(async (command, index) => {
      let slot = began + (period * ((index * 0.618034) % 1) || 0);
      while (performance.now() < end) {
        const early = slot > performance.now();
        if (rate && early) await sleep(slot - performance.now());
        const sent = rate && !early ? slot : performance.now();
        await command();
        latencies.push(performance.now() - sent);
        slot += period;
      }
    }),
  );
  latencies.sort((one, other) => one - other);
  const p99 = latencies[Math.floor(latencies.length * 0.99)];
  const elapsed = (performance.now() - began) / 1000;
  const odds = seats.odds.given / seats.odds.asked;
  console.log(
    JSON.stringify({ phase: name, commands: latencies.length, seconds: elapsed, p99, bytes, odds }),
  );
}

const tables = [];
for (let first = 0; first < plan.tables; first += 20) {
  const numbers = Array.from({ length: Math.min(20, plan.tables - first) }, (_, index) => first + index);
  tables.push(...(await Promise.all(numbers.map(openTable))));
}
await phase("warm", tables, plan.seconds / 4, 0);
await phase("closed", tables, plan.seconds, 0);
seats.odds.wanted = plan.odds;
if (plan.odds) await phase("starting workers", tables, plan.seconds / 2, plan.rate);
if (plan.rate) await phase("paced", tables, plan.seconds, plan.rate);
process.exit(0);
