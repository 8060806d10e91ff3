// The registry of painters, by the names that Python gives the kinds. Others get the default.
/** @typedef {import("../board/scene.js").Painter} Painter */
/** @import { Illustrated, Style } from "../model/types.js" */

/** @typedef {() => Promise<Painter | ((spec: Illustrated, style: Style) => Painter)>} LoadPainter */

/** @type {Record<string, LoadPainter | undefined>} */
const PAINTERS = {
  catacombs: async () => (await import("./catacombs/painter.js")).catacombs,
  alice: async () => (await import("./alice/painter.js")).alice,
  chain: async () => (await import("./chain/painter.js")).chain,
  blizzards: async () => (await import("./blizzards/painter.js")).blizzards,
  monsters: async () => (await import("./monsters/painter.js")).monsters,
  fire: async () => (await import("./monsters/painter.js")).fire,
};

/** @type {(name: string) => ReturnType<LoadPainter>} */
export const loadPainter = async (name) =>
  PAINTERS[name]?.() ?? (await import("../board/default/painter.js")).defaultPainter;
