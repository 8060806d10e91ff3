// How much of the route the board shows.
import { signal } from "@preact/signals-core";
import { spec } from "./document.js";

/** By kind: whether the visitor chose the whole route. Until they choose, the painter decides. */
export const wholeRouteChoices = signal(/** @type {Record<string, boolean | undefined>} */ ({}));

/** @param {boolean} whole */
export function chooseWholeRoute(whole) {
  wholeRouteChoices.value = { ...wholeRouteChoices.peek(), [spec.peek().name]: whole };
}
