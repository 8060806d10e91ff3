// The registry of painters, by the names that Python gives the kinds. Others get the default.
/** @import { Painter } from "../board/scene.js" */
/** @import { Spec, Style } from "../model/types.js" */
import { defaultPainter } from "../board/default/painter.js";
import { alice } from "./alice/painter.js";
import { blizzards } from "./blizzards/painter.js";
import { catacombs } from "./catacombs/painter.js";
import { chain } from "./chain/painter.js";
import { fire, monsters } from "./monsters/painter.js";

/** @type {Record<string, Painter | ((spec: Spec, style: Style) => Painter) | undefined>} */
const PAINTERS = { catacombs, alice, chain, blizzards, monsters, fire };

/** @type {WeakMap<Spec, Painter>} */
const made = new WeakMap();

/** @type {(spec: Spec, style: Style) => Painter} */
export function painterFor(spec, style) {
  const entry = made.get(spec) ?? PAINTERS[spec.name] ?? defaultPainter;
  const painter = typeof entry === "function" ? entry(spec, style) : entry;
  made.set(spec, painter);
  return painter;
}
