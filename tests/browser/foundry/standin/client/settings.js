/** World settings are documents that every player can read. Client settings are the browser's, whoever logs in. */
import { ApplicationV2 } from "./applications.js";
import { Hooks, only, strict } from "./core.js";
import { classes, collection } from "./documents.js";

const registered = new Map();
const menus = new Map();
const stored = (key) => collection("Setting").find((setting) => setting.key === key);

function configOf(key) {
  if (!registered.has(key)) throw new Error(`"${key}" is not a registered game setting`);
  return registered.get(key);
}

export const settings = strict("game.settings", {
  settings: registered,
  menus,
  register(namespace, name, config) {
    only("A setting", config, "name", "hint", "scope", "config", "type", "default", "onChange");
    if (!["world", "client"].includes(config.scope)) throw new Error(`No scope ${config.scope}`);
    registered.set(`${namespace}.${name}`, config);
  },
  registerMenu(namespace, name, config) {
    only("A menu", config, "name", "label", "hint", "icon", "type", "restricted");
    if (!(config.type.prototype instanceof ApplicationV2))
      throw new Error("A menu's type must be an application");
    menus.set(`${namespace}.${name}`, config);
  },
  get(namespace, name) {
    const key = `${namespace}.${name}`;
    const config = configOf(key);
    const json = config.scope === "client" ? localStorage.getItem(key) : stored(key)?.value;
    return json ? JSON.parse(json) : structuredClone(config.default);
  },
  async set(namespace, name, value) {
    const key = `${namespace}.${name}`;
    const config = configOf(key);
    const json = JSON.stringify(value);
    if (config.scope === "client") {
      localStorage.setItem(key, json);
      config.onChange?.(value);
    } else if (stored(key)) await stored(key).update({ value: json });
    else await classes.Setting.create({ key, value: json });
    return value;
  },
});

for (const hook of ["createSetting", "updateSetting"]) {
  Hooks.on(hook, ({ key, value }) => registered.get(key)?.onChange?.(JSON.parse(value)));
}
