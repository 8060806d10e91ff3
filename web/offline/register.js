import { effect } from "@preact/signals-core";
import { engine } from "../app/asking.js";
import { embedded } from "../app/showing.js";

const QUIET_MS = 1000;

/** The service worker downloads everything, so it waits until Python has loaded and gone quiet. */
export function goOfflineWhenIdle() {
  const stop = effect(() => {
    if (engine.status.value !== "ready" || engine.activity.value || embedded.value) return;
    const timer = setTimeout(async () => {
      stop();
      try {
        await navigator.serviceWorker.register("service-worker.js");
      } catch {
        // Plain HTTP and blocked storage both forbid it, and the page works without.
      }
    }, QUIET_MS);
    return () => clearTimeout(timer);
  });
}
