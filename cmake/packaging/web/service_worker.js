// Keeps one whole release for playing offline. pack_site.mjs puts `release` and `files` before this.
/* eslint-env serviceworker */
/* global release, files */

// Several games may share an origin, as on a portal.
const prefix = `turncoat ${self.registration.scope} `;
const cacheName = prefix + release;

// If any file fails, so does the install, and the release before stays.
self.addEventListener("install", (event) => event.waitUntil(caches.open(cacheName).then((cache) => cache.addAll(files))));

// A new release waits until every tab has closed, or until a page that has not yet started its game asks for it.
self.addEventListener("message", () => self.skipWaiting());

self.addEventListener("activate", (event) => event.waitUntil(caches.keys().then((names) => Promise.all(
    names.filter((name) => name.startsWith(prefix) && name !== cacheName).map((name) => caches.delete(name))))));

self.addEventListener("fetch", (event) => {
    const {origin, pathname} = new URL(event.request.url);
    const isPage = [self.registration.scope, `${self.registration.scope}index.html`].includes(origin + pathname);
    // The release has a copy of the page, since the one at the top may already belong to the next.
    const kept = caches.match(isPage ? `${release}/page.txt` : event.request, {cacheName});
    event.respondWith(kept.then(async (response) => {
        if (!response) return fetch(event.request);
        return isPage ? new Response(await response.blob(), {headers: {"content-type": "text/html"}}) : response;
    }));
});
