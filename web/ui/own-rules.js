// The ways into the editor of rules, which is loaded when one is first taken.
/** @import { Spec } from "../model/types.js" */
import { computed, effect, signal } from "@preact/signals-core";
import { mishap } from "../app/actions.js";
import { ownKind, spec, unrun } from "../app/document.js";
import { tabShelf } from "../app/storage.js";
import { bind, byId, onClick } from "./dom.js";

/** @typedef {{write: () => void, change: (kind: Spec) => void}} Workshop */

/** Whether the editor is open. */
export const writing = signal(false);
/** Where the page's one alert belongs while it is about the rules in the editor. */
export const placeOfMistake = signal(/** @type {HTMLElement | null} */ (null));

/** @param {() => Promise<{workshop: Workshop}>} load */
export function mountOwnRules(load) {
  /** @param {(workshop: Workshop) => void} [use] */
  async function withWorkshop(use) {
    const loaded = await load().catch(() => null);
    if (loaded) use?.(loaded.workshop);
    // Browsers remember a failed import for the life of the page.
    else
      mishap.value = "The editor could not be loaded. Check your connection, and reload the page.";
  }
  onClick("write-rules", () => withWorkshop(({ write }) => write()));
  onClick("change-rules", () => {
    byId("rules", "dialog").close();
    withWorkshop(({ change }) => change(spec.peek()));
  });
  const changeable = computed(() => spec.value.play === "steer" || !!spec.value.own);
  bind("change-rules", () => ({ hidden: !changeable.value }));
  effect(() => {
    byId("write-rules").setAttribute("aria-expanded", String(writing.value));
    byId("write-rules").classList.toggle("in-force", !!ownKind.value);
    document.body.classList.toggle("unrun", unrun.value);
    if (unrun.value) withWorkshop();
  });
  // A reload finds the editor as it was; a link opens on its own puzzle.
  const wasWriting = tabShelf.read("rules")?.open && (window.history.state || !location.hash);
  if (wasWriting) withWorkshop();
}
