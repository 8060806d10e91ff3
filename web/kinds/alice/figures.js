// The pieces, each drawn about the origin to fit a square of 1.
/** @import { Point } from "../../board/camera.js" */
/** @import { Stage } from "../../board/stage.js" */
import { chevron, circle, moved, ORIGIN } from "../../board/shapes.js";

const LIGHT = {
  squares: ["#faf6ea", "#dcd9c8"],
  rim: "#4a4558",
  alice: { body: "#ffffff", edge: "#1f5fd0", trail: "#1f5fd0" },
  mirror: { body: "#8f1d63", edge: "#3c0a2a", trail: "#b02a7a" },
  knight: { body: "#c9491d", edge: "#4f1a08" },
  rook: { body: "#6c6880", edge: "#2f2c3d" },
  memory: { body: "#ffd04d", edge: "#7a4d00" },
  exit: { body: "#bfe8cf", edge: "#157a46" },
  lane: "#e2603030",
};

/** @type {typeof LIGHT} */
const DARK = {
  squares: ["#353347", "#292737"],
  rim: "#5b5675",
  alice: { body: "#f2f7ff", edge: "#4f92ff", trail: "#7db1ff" },
  mirror: { body: "#5e1242", edge: "#ff8fce", trail: "#ff8fce" },
  knight: { body: "#ff8a55", edge: "#3d1505" },
  rook: { body: "#8b86a6", edge: "#14121c" },
  memory: { body: "#ffd95e", edge: "#5c3a00" },
  exit: { body: "#1c4a35", edge: "#5fd99a" },
  lane: "#ff8a5530",
};

/** @param {Stage} stage */
export const coloursOf = (stage) => (stage.palette.dark ? DARK : LIGHT);

// Outlines are in hundredths of a square.
const PAWN = new Path2D(
  "M-24 34V28Q-24 22-16 19Q-8 10-7-4H-14Q-17-9-9-12A14.5 14.5 0 1 1 9-12Q17-9 14-4H7Q8 10 16 19Q24 22 24 28V34Z",
);
const ROOK = new Path2D(
  "M-26 34V25L-18 19L-15-9L-23-15V-32H-13V-24H-5V-32H5V-24H13V-32H23V-15L15-9L18 19L26 25V34Z",
);
const ROOK_BANDS = new Path2D("M-15-9H15M-18 19H18");
const KNIGHT = new Path2D(
  "M-24 34V27L-20 23C-27 0-21-22-3-28L0-38L7-28C15-24 20-13 29-3Q31 4 23 7Q19 7 15 2Q9 2 4-3C4 8 16 12 18 23L24 27V34Z",
);
const MANE = new Path2D("M-20 23H18M-13 13C-16 0-14-12-6-19");
const GEM = new Path2D("M-15-21H15L27-6L0 27L-27-6Z");
const FACETS = new Path2D("M-27-6H27M-15-21L-9-6L0 27L9-6L15-21");
const ARCH = new Path2D("M-36 41V-6A36 36 0 0 1 36-6V41Z");
const INNER_ARCH = new Path2D("M-22 41V-4A22 22 0 0 1 22-4V41");
const SHADOW = new Path2D("M-29 35A29 6 0 1 0 29 35A29 6 0 1 0-29 35");

/** @typedef {{body: string, edge: string}} Inks */

/** @type {(stage: Stage, point: Point, inks: Inks, outline: Path2D, more?: () => void) => void} */
function figure(stage, point, { body, edge }, outline, more) {
  stage.at(point, { size: 0.01 }, () => {
    if (outline !== GEM && outline !== ARCH) stage.fill(SHADOW, "#00000028");
    stage.fill(outline, body);
    stage.stroke(outline, edge, 4);
    more?.();
  });
}

/** @type {(stage: Stage, point: Point, who: "alice" | "mirror") => void} */
export function pawn(stage, point, who) {
  figure(stage, point, coloursOf(stage)[who], PAWN);
  const [letter, ink] = who === "alice" ? ["A", "#1f5fd0"] : ["B", "#ffffff"];
  stage.label(
    letter,
    { x: point.x, y: point.y + 0.22 },
    Math.min(stage.atLeast(0.19, 9), 0.28),
    ink,
  );
}

/** @type {(stage: Stage, point: Point) => void} */
export function rook(stage, point) {
  const inks = coloursOf(stage).rook;
  figure(stage, point, inks, ROOK, () => stage.stroke(ROOK_BANDS, inks.edge, 3));
}

/** @type {(stage: Stage, point: Point) => void} */
export function exit(stage, point) {
  const inks = coloursOf(stage).exit;
  figure(stage, point, inks, ARCH, () => stage.stroke(INNER_ARCH, inks.edge, 2.5));
}

/** @type {(stage: Stage, point: Point, order: number, collected: boolean) => void} */
export function memory(stage, point, order, collected) {
  const inks = coloursOf(stage).memory;
  stage.at(ORIGIN, { alpha: collected ? 0.4 : 1 }, () =>
    figure(stage, point, inks, GEM, () => order || stage.stroke(FACETS, inks.edge, 2)),
  );
  const ink = collected ? stage.palette.ink : "#3d2600";
  if (order) stage.label(String(order), { x: point.x, y: point.y - 0.03 }, 0.28, ink);
}

/** @type {(stage: Stage, point: Point, heading: Point) => void} */
export function knight(stage, point, heading) {
  const inks = coloursOf(stage).knight;
  stage.at(point, { size: 0.92 }, () => {
    if (heading.x < 0) stage.pen.scale(-1, 1);
    figure(stage, ORIGIN, inks, KNIGHT, () => {
      stage.stroke(MANE, inks.edge, 2.5);
      stage.fill(circle({ x: 8, y: -16 }, 2.8), inks.edge);
    });
  });
  stage.haloed(chevron(moved(point, heading, 0.45), heading, 0.1), inks.body, 0.06);
}
