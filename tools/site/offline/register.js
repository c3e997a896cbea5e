// Part of every page. Browsers allow a service worker only over HTTPS and on
// loopback, and a page opened from disk needs none.

if (location.protocol !== "file:") {
   // It fetches the other pages, so it lets this one start first.
   const delayMilliseconds = 500;
   setTimeout(() => navigator.serviceWorker?.register("offline.js").catch(
      (error) => console.warn("The site will not work offline.", error)),
   delayMilliseconds);
}

export {};
