const SLICE_MS = 30;

/** Gives a function to await between steps of long work, so that the page can paint and respond. */
export function pacer() {
  let since = performance.now();
  return async () => {
    if (performance.now() - since < SLICE_MS) return;
    await new Promise((resolve) => setTimeout(resolve));
    since = performance.now();
  };
}
