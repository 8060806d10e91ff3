// The registry of painters, by the names that Python gives the kinds.
/** @import { Painter } from "../board/scene.js" */
import { alice } from "./alice/painter.js";
import { catacombs } from "./catacombs/painter.js";
import { chain } from "./chain/painter.js";

/** @type {Record<string, Painter>} */
export const PAINTERS = { catacombs, alice, chain };
