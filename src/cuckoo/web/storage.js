// What this browser remembers. If it refuses to, a game still works until the page is closed.

/** @type {Map<string, string>} */
const unsaved = new Map();

/** @param {string} key */
export function recall(key) {
  try {
    return unsaved.get(key) ?? localStorage.getItem(`cuckoo.${key}`) ?? "";
  } catch {
    return "";
  }
}

/** @param {string} key
 * @param {string} value The empty string forgets. */
export function remember(key, value) {
  try {
    if (value) localStorage.setItem(`cuckoo.${key}`, value);
    else localStorage.removeItem(`cuckoo.${key}`);
  } catch {
    unsaved.set(key, value);
  }
}

/** crypto.randomUUID would be shorter, but plain HTTP does not have it. */
export const newToken = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(20)), (byte) =>
    byte.toString(16).padStart(2, "0"),
  ).join("");
