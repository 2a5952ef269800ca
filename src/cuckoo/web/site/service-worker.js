// Keeps one whole edition of the site, and answers from it alone. A newer one waits until every
// tab has closed, or until a player asks for it on the home page.

/** The build puts `self.edition` before this, and moves it to the site's root. @type {any} */
const scope = self;
/** @type {{hash: string, folder: string, files: string[], words: Record<string, string[]>}} */
const { hash, folder, files, words } = scope.edition;
const SITE = scope.registration.scope;
const PREFIX = `cuckoo ${SITE} `;
const CACHE = PREFIX + hash;

/** @type {(address: string, options?: RequestInit) => Promise<Response>} */
async function fetchWhole(address, options) {
  const response = await fetch(address, options);
  if (!response.ok) throw new Error(`${address}: ${response.status}`);
  return response;
}

/** What is at a file's address never changes, so an older edition's copy will do.
 * @param {string} file */
async function keep(file) {
  const response = (await caches.match(file)) ?? (await fetchWhole(file));
  await (await caches.open(CACHE)).put(file, response);
}

/** Any language but English is kept only once a page speaks it. @param {string} code */
const keepWords = (code) => Promise.all((words[code] ?? []).map(keep));

async function install() {
  const page = await fetchWhole(SITE, { cache: "reload" });
  if (!(await page.clone().text()).includes(folder)) throw new Error("the host is half updated");
  const cache = await caches.open(CACHE);
  const manifest = new Request("manifest.json", { cache: "reload" });
  await Promise.all([cache.put(SITE, page), cache.add(manifest), ...files.map(keep)]);
}

async function activate() {
  const older = (await caches.keys()).filter((key) => key.startsWith(PREFIX) && key !== CACHE);
  await Promise.all(older.map((key) => caches.delete(key)));
  await scope.clients.claim();
}

/** @param {Request} request */
async function respond(request) {
  const address = request.url.split(/[?#]/)[0];
  const key = address === `${SITE}index.html` ? SITE : address;
  return (await caches.match(key, { cacheName: CACHE, ignoreVary: true })) ?? fetch(request);
}

/** @param {{postMessage: (message: string) => void}} asker */
async function takeOver(asker) {
  /** @type {{url: string}[]} */
  const tabs = await scope.clients.matchAll({ type: "window", includeUncontrolled: true });
  if (tabs.filter(({ url }) => url.startsWith(SITE)).length > 1) asker.postMessage("not alone");
  else await scope.skipWaiting();
}

/** @type {(type: string, listener: (event: any) => void) => void} */
const on = (type, listener) => scope.addEventListener(type, listener);
on("install", (event) => event.waitUntil(install()));
on("activate", (event) => event.waitUntil(activate()));
on("fetch", (event) => event.respondWith(respond(event.request)));
on("message", (event) => {
  const { data, source } = event;
  event.waitUntil(data.language ? keepWords(data.language) : takeOver(source));
});
