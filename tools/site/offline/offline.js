// The service worker, which keeps a copy of every page. A page comes from the
// host whenever that answers, so a new release shows at once. This script then
// differs too, which makes the browser install it again and renew the copies.

const worker = /** @type {ServiceWorkerGlobalScope} */ (
   /** @type {unknown} */ (self));
const {scope} = worker.registration;
/** Other folders of the host may hold other copies of the site. */
const cachePrefix = `graphplay ${scope} `;
const cacheName = cachePrefix + RELEASE.fingerprint;
const patienceMilliseconds = 2000;

async function keepPages() {
   const cache = await caches.open(cacheName);
   for (const page of RELEASE.pages) {
      const response = await fetch(page, {cache: "no-cache"});
      if (!response.ok) {
         throw new Error(`${page} is missing`);
      }
      // A response that was redirected could not be shown later; a copy can.
      await cache.put(page, new Response(await response.blob()));
   }
   await worker.skipWaiting();
}

async function dropEarlierReleases() {
   for (const name of await caches.keys()) {
      if (name.startsWith(cachePrefix) && name !== cacheName) {
         await caches.delete(name);
      }
   }
   await worker.clients.claim();
}

/** @type {(request: Request, page: string) => Promise<Response>} */
async function fromHostOrCopy(request, page) {
   const fromHost = fetch(request, {cache: "no-cache"});
   /** @type {Response | undefined} */
   const inTime = await Promise.race([
      fromHost.catch(() => undefined),
      new Promise((resolve) => setTimeout(resolve, patienceMilliseconds)),
   ]);
   return inTime && inTime.status < 500
      ? inTime : await caches.match(page, {cacheName}) ?? fromHost;
}

worker.addEventListener("install", (event) => event.waitUntil(keepPages()));
worker.addEventListener("activate",
   (event) => event.waitUntil(dropEarlierReleases()));
worker.addEventListener("fetch", (event) => {
   const name = event.request.url.slice(scope.length).split(/[?#]/)[0] || "index";
   // Some hosts leave out the ending.
   const page = RELEASE.pages.find((each) => [name, `${name}.html`].includes(each));
   if (page && event.request.mode === "navigate") {
      event.respondWith(fromHostOrCopy(event.request, page));
   }
});

export {};
