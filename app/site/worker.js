// Keeps the hosted app on the device, so that it opens with no network. `app/site.js` fills in the version and the files.
//
// A new version is fetched whole and then waits. It takes over when the person says so, or once the app has been closed
// everywhere, so a reload in the middle of an event still gets the version that the event began with.

const [VERSION, FILES] = JSON.parse("{contents}");
// Other copies may be on the same host.
const PREFIX = `placings ${registration.scope} `;

// A host's cache may still have the last version, which must not be kept under this one's name.
addEventListener("install", (event) => {
  const requests = FILES.map(([path, integrity]) => new Request(path, { cache: "reload", integrity }));
  event.waitUntil(caches.open(PREFIX + VERSION).then((cache) => cache.addAll(requests)));
});

addEventListener("activate", (event) => {
  const isOld = (name) => name.startsWith(PREFIX) && name !== PREFIX + VERSION;
  const tidy = caches.keys().then((names) => Promise.all(names.filter(isOld).map((name) => caches.delete(name))));
  event.waitUntil(tidy.then(() => clients.claim()));
});

addEventListener("message", () => skipWaiting());

addEventListener("fetch", (event) => {
  const address = event.request.url.replace(/[?#].*/, "").replace(/\/index\.html$/, "/");
  const kept = caches.match(address, { cacheName: PREFIX + VERSION, ignoreVary: true });
  event.respondWith(kept.then((response) => response ?? fetch(event.request)));
});
