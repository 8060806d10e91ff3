import { effect } from "@preact/signals-core";
import { engine } from "../app/asking.js";
import { embedded } from "../app/view.js";

const QUIET_MS = 1000;

/** The service worker downloads everything, so it waits until Python has loaded and gone quiet. */
export function goOfflineWhenIdle() {
  const stop = effect(() => {
    if (engine.status.value !== "ready" || engine.activity.value || embedded.value) return;
    const timer = setTimeout(async () => {
      stop();
      try {
        const registration = await navigator.serviceWorker.register("service-worker.js");
        // Registering again looks for no new release, and the browser's own look can come late.
        await registration.update();
      } catch {
        // Plain HTTP, blocked storage and a lost connection all fail here. The page works without.
      }
    }, QUIET_MS);
    return () => clearTimeout(timer);
  });
}
