// Serves the offline copy that src/offline/copy.ts makes, and is registered only along with it.
// It knows no version and writes nothing, so an upgrade cannot leave it out of step.

const SCOPE = self.registration.scope;
/** These are named by their contents, so a copy is never stale. */
const LASTING = /^(assets|pyodide|api\/rules)\//;
/** For these the copy only stands in for a server that cannot be reached. */
const CHANGING = /^(api\/server|api\/games\/[^/]+\/script|icon[^/]*|manifest\.webmanifest)?$/;
/** A network that carries nothing does not always say so. */
const PATIENCE = 8000;

/** From the newest whole copy. A copy gets its page last. */
async function fromCopy(address) {
  for (const name of (await caches.keys()).reverse()) {
    const copy = { cacheName: name };
    if (name.startsWith(`paizhuo ${SCOPE} `) && (await caches.match(SCOPE, copy))) {
      return caches.match(address, copy);
    }
  }
}

async function networkFirst(request, address) {
  const fresh = fetch(request);
  const silence = new Promise((resolve) => setTimeout(resolve, PATIENCE));
  const reply = await Promise.race([fresh.catch(() => null), silence]);
  // A proxy answers with 502 to 504 for a server that is down.
  if (reply && reply.status < 502) return reply;
  return (await fromCopy(address).catch(() => null)) ?? fresh;
}

async function copyFirst(request) {
  return (await fromCopy(request.url).catch(() => null)) ?? fetch(request);
}

self.addEventListener("install", () => self.skipWaiting());
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
self.addEventListener("fetch", (event) => {
  const { request } = event;
  // With "no-store" the page asks for the server's own word.
  if (request.method !== "GET" || request.cache === "no-store") return;
  if (!request.url.startsWith(SCOPE)) return;
  const path = request.url.slice(SCOPE.length).replace(/^index\.html|[?#].*/g, "");
  if (LASTING.test(path)) event.respondWith(copyFirst(request));
  else if (CHANGING.test(path)) event.respondWith(networkFirst(request, SCOPE + path));
});
