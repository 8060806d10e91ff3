// The two dangers: a tide of monsters, and fire.
/** @import { Art } from "../../board/default/art.js" */
/** @import { Look } from "./tide.js" */
import { ORIGIN } from "../../board/shapes.js";

/** @type {(art: Art) => Look} */
export function monstersLook(art) {
  const sprite = art.spec.sprites.square.M;
  return {
    shades: (dark) =>
      dark
        ? ["#d9557e", "#b0446f", "#8c3963", "#703258", "#5c2d4f"]
        : ["#e9688a", "#ec86a2", "#ed9cb5", "#ebacc4", "#e8b7ce"],
    wake: (dark) => [dark ? "#4f2a49" : "#e5bfd6"],
    depth: 0.001,
    figure: (stage, point, size) => art.draw(stage, sprite, point, size),
    // On the crest stands a faint monster wherever one could be.
    crest(stage, { at, age }) {
      const hopping = { x: at.x, y: at.y - 0.1 * Math.abs(Math.sin(Math.PI * age)) };
      stage.at(ORIGIN, { alpha: 0.7 }, () => art.draw(stage, sprite, hopping, 0.72));
    },
    legend: "Pink is everywhere that a monster could be by now. Green marks a way out.",
  };
}

const FLAME = new Path2D(
  "M0 0C-.24 0-.33-.17-.31-.32C-.3-.42-.24-.48-.21-.58C-.16-.53-.14-.49-.12-.44C-.13-.6-.06-.73 .05-.84C.06-.64 .31-.55 .31-.29C.31-.13 .2 0 0 0Z",
);
/** From the outside in: each tongue's colour and size. */
const TONGUES = /** @type {const} */ ([
  ["#d92b12", 1],
  ["#ff8a1e", 0.74],
  ["#ffe27a", 0.44],
]);

/** @type {Look["figure"]} It flickers with the playhead, so a paused board and an export keep still. */
function flame({ pen }, { x, y }, size, position, seed) {
  const phase = 7 * position + 2.4 * seed;
  const tall = 1 + 0.09 * Math.sin(1.7 * phase);
  pen.save();
  pen.transform(
    seed % 2 ? -size : size,
    0,
    0.12 * size * Math.sin(phase),
    size * tall,
    x,
    y + 0.38 * size,
  );
  for (const [colour, part] of TONGUES) {
    pen.save();
    pen.scale(part, part);
    pen.fillStyle = colour;
    pen.fill(FLAME);
    pen.restore();
  }
  pen.restore();
}

const BURNING_TURNS = 5;

/** @type {() => Look} */
export const fireLook = () => ({
  shades: (dark) =>
    dark
      ? ["#ffc24a", "#f7902e", "#dd5f25", "#ab3c22", "#782b20", "#552320"]
      : ["#ffdf7e", "#ffb84f", "#fb8f45", "#ee6a38", "#d4502f", "#b84029"],
  // Mostly char, with an ember here and there.
  wake: (dark) =>
    dark
      ? ["#42201f", "#3a1d1e", "#4a221f", "#42201f", "#3a1d1e", "#52251f", "#42201f", "#6e2b1e"]
      : ["#9c3828", "#933428", "#a53c28", "#9c3828", "#8d3329", "#ab4028", "#9c3828", "#c8502a"],
  depth: BURNING_TURNS,
  figure: flame,
  // A flame leaps up as its cell catches, and dies down to embers.
  crest(stage, { cell, age }, position) {
    const size = age < 0 ? 1 + age : 1 - (age / BURNING_TURNS) ** 2;
    flame(stage, stage.centre(cell), 0.92 * size, position, cell);
  },
  legend: "Flames mark the fire's front, and all behind it is burning. Green marks a way out.",
});
