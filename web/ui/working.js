// Progress while Python loads or works, with Cancel and Retry.
import { computed, effect, signal } from "@preact/signals-core";
import { cancelWork, engine, setback, tryAgain } from "../app/asking.js";
import { allSolved, boards, solutions } from "../app/document.js";
import { embedded } from "../app/showing.js";
import { bind, bindText, byId, grouped, onClick } from "./dom.js";

const QUIET_MS = 400;
/** @type {Record<string, string | undefined>} */
const LABELS = {
  read: "Reading",
  solve: "Solving",
  generate: "Generating",
  replay: "Preparing playback",
  pieces: "Preparing playback",
  check: "Checking",
};

const waiting = computed(() => !!engine.activity.value && engine.activity.value.name !== "facts");
const slow = signal(false);
const loading = computed(() => engine.status.value === "loading" && !setback.value);
export const failedToLoad = computed(() => engine.status.value === "failed");
const stopped = computed(() => failedToLoad.value || !!setback.value);

const work = computed(() => {
  if (failedToLoad.value) return { label: "The solver did not load.", fraction: null };
  if (setback.value)
    return { label: setback.value.cancelled ? "Cancelled." : "Stopped.", fraction: null };
  if (loading.value) return { label: "Loading Python", fraction: engine.loaded.value * 0.9 };
  const { name = "", fraction = null } = engine.activity.value ?? {};
  const count = boards.value?.length ?? 0;
  if (count < 2 || allSolved.value || name === "generate")
    return { label: LABELS[name] ?? "Working", fraction };
  const done = solutions.value.filter(Boolean).length;
  return {
    label: `Solved ${grouped(done)} of ${grouped(count)}`,
    fraction: (done + (fraction ?? 0)) / count,
  };
});

export function mountWorking() {
  // Between one call and the next there is an instant with none, which must not restart the wait.
  const busy = signal(false);
  effect(() => {
    const now = waiting.value;
    const timer = setTimeout(() => {
      busy.value = now;
    });
    return () => clearTimeout(timer);
  });
  effect(() => {
    slow.value = false;
    if (!busy.value) return;
    const timer = setTimeout(() => {
      slow.value = true;
    }, QUIET_MS);
    return () => clearTimeout(timer);
  });

  bind("working", () => ({ hidden: !(slow.value || loading.value || stopped.value) }));
  bind("progress", () => ({ hidden: stopped.value }));
  bind("cancel", () => ({ hidden: stopped.value || !busy.value }));
  bind("retry", () => ({ hidden: !stopped.value }));
  bindText("working-label", () => work.value.label);
  effect(() => {
    const [bar, { fraction }] = [byId("progress", "progress"), work.value];
    if (fraction === null) bar.removeAttribute("value");
    else bar.value = fraction;
  });
  // An embedded page has no side panel to show it in.
  embedded.subscribe((now) => byId(now ? "caption" : "answer").after(byId("working")));
  onClick("cancel", cancelWork);
  onClick("retry", tryAgain);
  addEventListener("online", () => failedToLoad.peek() && tryAgain());
}
