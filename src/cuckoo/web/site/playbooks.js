// Fetches a pack's playbook for the worker, once the table wants it.

const FOLDER = "/fetched/tables"; // Where site/bridge.py looks.
const plainFetch = fetch; // The one that runtime.js puts in its place gives up on the whole site.

/** @type {Map<string, Promise<boolean>>} */
const underWay = new Map();
/** @type {Set<string>} */
const settled = new Set();

/** Says whether any has arrived. One that is lost on the way is asked for again the next time.
 * @type {(python: import("./runtime.js").Python, bridge: any, base: string) => Promise<boolean>} */
export async function fetchPlaybooks({ files }, bridge, base) {
  /** @param {string} name */
  async function fetchOne(name) {
    const stored = await plainFetch(`${base}playbooks/${name}`)
      .then((response) => {
        if (response.status === 404) settled.add(name);
        return response.ok ? response.arrayBuffer() : null;
      })
      .catch(() => null);
    underWay.delete(name);
    if (!stored) return false;
    settled.add(name);
    files.mkdirTree(FOLDER);
    files.writeFile(`${FOLDER}/${name}`, new Uint8Array(stored));
    bridge.take_in_playbooks();
    return true;
  }

  for (const name of JSON.parse(bridge.playbooks_wanted()))
    if (!settled.has(name) && !underWay.has(name)) underWay.set(name, fetchOne(name));
  return (await Promise.all(underWay.values())).includes(true);
}
