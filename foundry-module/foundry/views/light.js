/** The status light, above the list of players. A click opens the panel. */
/** @import { Fights } from "../fights.js" */
/** @import { ServerLink } from "../link/server-link.js" */
/** @import { PanelWindow } from "./window.js" */
import { h, render, toElement } from "../../panel/dom.js";
import { keepAbovePlayers, word } from "../adapter/interface.js";
import { awaited } from "../fights.js";

/**
 * @param {ServerLink} link
 * @param {Fights} fights
 * @param {PanelWindow} panel
 */
export function showLight(link, fights, panel) {
  const holder = toElement(h("div.estoc-light"));
  const draw = () => {
    const { state, connection } = link;
    const called = connection.online && fights.underWay.some((watch) => awaited(watch).length > 0);
    const onclick = () => panel.open(connection.online || fights.underWay.length ? "fight" : "connection");
    const props = {
      type: "button",
      onclick,
      "data-state": state,
      class: { called },
      title: word(`state.${state}`),
    };
    render(
      holder,
      h("button", props, h("span", { role: "status" }, word(`light.${called ? "called" : state}`))),
    );
  };
  link.on("change", draw);
  fights.on("redraw", draw);
  keepAbovePlayers(holder);
  draw();
}
