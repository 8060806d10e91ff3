// A route in several legs: each has its own colour, and runs a little beside the others.
/** @import { Replay } from "../../model/types.js" */
/** @import { Point } from "../camera.js" */
/** @import { Scene } from "../scene.js" */
/** @import { Stage } from "../stage.js" */
import { clamp } from "../../model/grid.js";
import { lastTurn } from "../../model/reel.js";
import { paintNearMoves } from "../near-moves.js";
import { Art } from "./art.js";
import { paintRoute } from "./route.js";

/** How much shows of the legs that are not being walked. */
const DIMMED = 0.5;

/** @typedef {{first: number, route: Replay}} Leg */

/** @type {WeakMap<Replay, Leg[]>} */
const known = new WeakMap();

/** @type {(route: Replay) => Leg[]} */
function legsOf(route) {
  const ends = [...(route.legs ?? []), lastTurn(route)];
  const legs =
    known.get(route) ??
    ends.map((last, at) => {
      const first = ends[at - 1] ?? 0;
      /** @type {Replay} */
      const leg = {
        ...route,
        starts: route.starts.slice(first, last + 2),
        said: route.said.slice(first, last + 1),
        leaps: route.leaps
          ?.filter((turn) => first < turn && turn <= last)
          .map((turn) => turn - first),
        outcome: last === lastTurn(route) ? route.outcome : "open",
      };
      return { first, route: leg };
    });
  known.set(route, legs);
  return legs;
}

/** @type {(route: Replay | null | undefined, position: number) => number} Counted from 0. */
export const legAt = (route, position) =>
  route?.legs?.filter((turn) => turn < position && turn < lastTurn(route)).length ?? 0;

/** @type {WeakMap<Art, Art[]>} */
const arts = new WeakMap();

/** @type {(art: Art, leg: number) => Art} The same, with that leg's ribbon. */
export function artOfLeg(art, leg) {
  const { colours, legs } = art.style;
  const ribbon = { ...art.style.ribbon, ...legs.ribbon };
  const made =
    arts.get(art) ??
    legs.colours.map(
      (own) => new Art(art.spec, { ...art.style, ribbon, colours: { ...colours, ...own } }),
    );
  arts.set(art, made);
  return made[leg % made.length];
}

/** @type {typeof paintRoute} */
function paintLegs(stage, art, route, position, player = null) {
  if (!route.legs) return paintRoute(stage, art, route, position, player);
  const [legs, now] = [legsOf(route), legAt(route, position)];
  const isOver = position === lastTurn(route) && route.outcome === "won";
  const { colours, apart } = art.style.legs;
  for (const at of [...legs.keys()].sort((one, other) => +(one === now) - +(other === now))) {
    const { first, route: leg } = legs[at];
    const shift = ((at % colours.length) - 1) * apart;
    const alpha = at === now || isOver || !position ? 1 : DIMMED;
    stage.at({ x: shift, y: shift }, { alpha }, () =>
      paintRoute(stage, artOfLeg(art, at), leg, clamp(position - first, 0, lastTurn(leg)), player),
    );
  }
}

/**
 * As much of the scene's route as it asks for.
 * @type {(stage: Stage, art: Art, scene: Scene, now: number, player: Point | null | undefined) => void}
 */
export function paintRouteIn(stage, art, { route, replay, near }, now, player) {
  if (!route) return;
  const position = route === replay ? now : 0;
  if (!near) return paintLegs(stage, art, route, position, player);
  const inks = route.legs ? artOfLeg(art, legAt(route, Math.floor(position) + 1)) : art;
  paintNearMoves(stage, route, position, { colour: inks.colour(stage, "route") });
}
