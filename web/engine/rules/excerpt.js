const KEPT = 4000;
const GAP = "\n… (more was printed here) …\n";

/**
 * What rules have printed, cut to its start and its end once it is long.
 * @param {string} text
 */
export const excerpt = (text) =>
  text.length > 2 * KEPT + GAP.length ? text.slice(0, KEPT) + GAP + text.slice(-KEPT) : text;
