import { rememberData } from "../shared/storage.js";

/** Starts a game or a Cup, after a warning if anyone is away.
 * @param {import("../shared/device.js").Device} device */
export async function start(device, cup = false) {
  const { rules: settings, rules_name, own_rules, practice } = device.state.table;
  // A Cup's games have other rules than the host's, so these are noted before it.
  if (cup && !practice) rememberData("last_rules.1", { settings, rules_name, own_rules });
  if (device.away.length) await (await import("./away.js")).warnOfAway(device, cup);
  else device.send({ type: "start", cup });
}
