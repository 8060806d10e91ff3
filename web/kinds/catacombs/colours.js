/** @import { Stage } from "../../board/stage.js" */

const LIGHT = {
  wall: "#4a4558",
  rockVein: "#6b657d",
  floor: "#fbf7ec",
  sill: "#ede5d3",
  door: "#b47a45",
  doorEdge: "#8a572b",
  route: "#0b8f94",
  routeAhead: "#0b8f944d",
  routeMark: "#0a6a6e",
  walker: "#ffc53d",
  walkerEdge: "#2b2540",
};

/** @type {typeof LIGHT} */
const DARK = {
  wall: "#6a6486",
  rockVein: "#4b4663",
  floor: "#23212f",
  sill: "#302d3f",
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
