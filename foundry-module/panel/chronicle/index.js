/** The chronicle: the campaign's sessions, and any past fight told or replayed. */

/** @import { EncounterSummary } from "../../client/types.js" */
/** @import { Tab } from "../host.js" */
import { PastFight } from "./past-fight.js";
import { Sessions } from "./sessions.js";

/** @type {Tab} */
export default {
  id: "chronicle",
  label: "chronicle.tab",
  create(context) {
    /** @type {PastFight | null} */
    let fight = null;
    const page = () => fight ?? sessions;
    /** @param {EncounterSummary | null} chosen */
    const show = (chosen) => {
      fight = chosen ? new PastFight(context, chosen, () => show(null)) : null;
      void page().load();
      context.refresh();
    };
    const sessions = new Sessions(context, show);
    const shown = () => {
      const wanted = context.wantedRecap;
      context.wantedRecap = null;
      if (wanted) show(wanted);
      else void page().load();
    };
    return { render: () => page().render(), shown };
  },
};
