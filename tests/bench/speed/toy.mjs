/** The small game that the peers play: sealed declarations, then one opposed d20 a pair. */

export const SEATS = 5;
const HEROES = 0.4;
const MODIFIERS = { attaque: 0, feinte: -2, se_fendre: 0, esquive: 0 };
export const ACTIONS = Object.keys(MODIFIERS);

/** Four in ten are heroes, shared among seats 1 to 4. The GM, in seat 0, answers for the guards. */
export function cast(size) {
  const heroes = Math.round(size * HEROES);
  return Array.from({ length: size }, (_, index) => {
    const hero = index < heroes;
    return {
      id: `f${index}`,
      name: hero ? `Mousquetaire ${index}` : `Garde ${index}`,
      side: hero ? "roi" : "cardinal",
      seat: hero ? 1 + (index % (SEATS - 1)) : 0,
      target: hero ? `f${heroes + index}` : `f${(index - heroes) % heroes}`,
      // Nobody falls or flees, so that every round has the same number of fighters.
      sheet: {
        agilite: 5,
        perception: 5,
        endurance: 20,
        bravoure: 20,
        bagarre: 3,
        escrime: 5,
        pv: 9999,
        armes: ["rapiere"],
      },
    };
  });
}

export function opening(size) {
  const fighters = cast(size).map((each) => ({
    ...each,
    pv: each.sheet.pv,
    status: "active",
    conditions: [],
    bonus: 0,
  }));
  return {
    round: 1,
    fighters: Object.fromEntries(fighters.map((each) => [each.id, each])),
    sealed: {},
    events: [],
  };
}

/** Returns whether this was the round's last declaration. */
export function declare(state, { fighter, action, target }, die) {
  state.sealed[fighter] = { action, target };
  if (Object.keys(state.sealed).length < Object.keys(state.fighters).length) return false;
  const roll = (each) => {
    const terms = [
      die(20),
      each.sheet.agilite,
      each.sheet.escrime,
      MODIFIERS[state.sealed[each.id].action],
      each.bonus,
    ];
    return { fighter: each.id, terms, total: terms.reduce((sum, term) => sum + term) };
  };
  const guards = Object.values(state.fighters).filter((each) => each.side === "cardinal");
  state.events = guards.map((guard) => {
    const rolls = [roll(guard), roll(state.fighters[state.sealed[guard.id].target])];
    const loser = state.fighters[rolls[rolls[0].total > rolls[1].total ? 1 : 0].fighter];
    const damage = die(10) + 3;
    loser.pv -= damage;
    return { rolls, wounded: loser.id, damage, pv: loser.pv };
  });
  state.round += 1;
  state.sealed = {};
  return true;
}

export function sealedFor(state, seat, fighter) {
  return seat === 0 || state.fighters[fighter].seat === seat ? state.sealed[fighter] : true;
}
