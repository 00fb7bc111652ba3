/** The line in which a player writes his own words: to go with his answer, or to describe a stunt. */

/** @import { Chooser } from "./chooser.js" */
/** @import { Fight } from "./index.js" */
import { h } from "../dom.js";
import { button } from "../icons.js";
import { GM } from "./declaration.js";

const MAX_WORDS = 200;

/**
 * @param {Fight} fight
 * @param {Chooser} chooser
 */
export function ownWords({ context: { t }, view, request }, chooser) {
  const { fighter, menu, draft } = chooser;
  const { prompt } = view;
  if (!fighter || fighter === GM || !menu || !prompt || prompt.kind === "die") return null;
  const asked = { prompt: prompt.id, fighter };

  const oninput = (/** @type {any} */ { target }) => {
    target.setCustomValidity("");
    draft.words = target.value;
    chooser.choose(fighter);
  };
  // Words that come after the choice join the sealed answer.
  const onchange = () => {
    const sealed = view.answers[fighter];
    if (typeof sealed === "object") void request("answer", { ...asked, ...sealed, words: chooser.words });
  };
  const tryStunt = async (/** @type {any} */ event) => {
    const input = event.currentTarget.parentElement.querySelector("input");
    if (!chooser.words.trim()) {
      input.setCustomValidity(t("improvised.error.no_words"));
      return input.reportValidity();
    }
    const target = [chooser.target, menu.default?.params.target].find((id) => id && id !== fighter);
    if (await request("stunt", { ...asked, words: chooser.words, target, to: chooser.destination }))
      Object.assign(draft, { words: "", destination: null });
  };

  return h(
    "div.own-words",
    { key: `${prompt.id} ${fighter}` },
    h("input", {
      type: "text",
      value: chooser.words,
      maxlength: MAX_WORDS,
      placeholder: t("panel.words.placeholder"),
      "aria-label": t("panel.words"),
      autocomplete: "off",
      oninput,
      onchange,
    }),
    view.may_stunt.includes(fighter) &&
      button(t("improvised.stunt"), tryStunt, {
        icon: "other",
        class: "small",
        title: t("panel.stunt.hint"),
      }),
  );
}
