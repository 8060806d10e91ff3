/** @import { Stage } from "../../board/stage.js" */

const LIGHT = {
  wall: "#4a4558",
  pillar: "#38344a",
  rockVein: "#6b657d",
  floors: ["#fbf7ec", "#f7f1e3", "#f3ecdb"],
  sill: "#ece4d1",
  door: "#b47a45",
  doorEdge: "#6b4220",
  route: "#0b8f94",
  routeAhead: "#0b8f944d",
  routeMark: "#0a6a6e",
  walker: "#ffc53d",
  walkerEdge: "#2b2540",
};

/** @type {typeof LIGHT} */
const DARK = {
  wall: "#6a6486",
  pillar: "#7d769c",
  rockVein: "#4b4663",
  floors: ["#262433", "#23212f", "#201e2b"],
  sill: "#191822",
  door: "#b98650",
  doorEdge: "#4a2a10",
  route: "#3fe0d0",
  routeAhead: "#3fe0d050",
  routeMark: "#63d6cb",
  walker: "#ffd95e",
  walkerEdge: "#14121c",
};

/** @param {Stage} stage */
export const coloursOf = (stage) => (stage.palette.dark ? DARK : LIGHT);
