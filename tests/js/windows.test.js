import assert from "node:assert/strict";
import test from "node:test";
import { Windows } from "../../web/model/windows.js";

const TURNS = 10;
const board = { kind: "any", rows: ["."] };
const routeOf = (moves, of = board) => ({ board: of, moves, last: moves.length, pressed: false });
const long = routeOf("E".repeat(200));

/** Windows of ten turns, and the first turn of each that was asked for. */
function served() {
  const asked = [];
  const windows = new Windows(
    async (route, first) => {
      asked.push(first);
      const length = Math.min(TURNS, route.last - first) + 1;
      return { first, ends: Array.from({ length }, (_, at) => at) };
    },
    () => {},
  );
  return { windows, asked };
}

test("playing through a route fetches each window once, ahead of need", async () => {
  const { windows, asked } = served();
  await windows.follow(long, 0);
  assert.deepEqual(asked, [0, 10]);
  for (let position = 0; position <= 200; position += 0.5) {
    assert.equal(windows.at(long, position).position, position);
    await windows.follow(long, position);
  }
  assert.deepEqual(
    asked,
    Array.from({ length: 20 }, (_, at) => TURNS * at),
  );
  await windows.follow(long, 0);
  assert.deepEqual(asked.slice(20), [0, 10], "old windows were let go");
});

test("after a jump the pieces wait where they were, and turns passed over are not fetched", async () => {
  const { windows, asked } = served();
  await windows.follow(long, 0);
  windows.at(long, 3);
  const fetching = windows.follow(long, 50);
  for (const position of [80, 120, 150]) windows.follow(long, position);
  assert.equal(windows.at(long, 150).position, 3);
  await fetching;
  assert.equal(windows.at(long, 150).position, 150);
  assert.deepEqual(asked, [0, 10, 50, 150, 160]);
});

test("stepping back fetches a whole window at a time", async () => {
  const { windows, asked } = served();
  for (let turn = 100; turn > 80; turn--) {
    await windows.follow(long, turn);
    assert.equal(windows.at(long, turn).position, turn);
  }
  assert.deepEqual(asked, [100, 110, 90, 80]);
});

test("a window serves another route only as far as their moves agree", async () => {
  const { windows, asked } = served();
  await windows.follow(routeOf("EEEE"), 0);
  assert.equal((await windows.exactly(routeOf("EESS"), 2)).window.first, 0);
  assert.equal((await windows.exactly(routeOf("EESS"), 2.5)).window.first, 2);
  await windows.exactly(routeOf("EEEE", { ...board }), 1);
  assert.deepEqual(asked, [0, 2, 1]);
});

test("a fetch that fails is tried again when next asked", async () => {
  let calls = 0;
  const fetch = async () => {
    if (!calls++) throw new Error("broken");
    return { first: 0, ends: [0, 1] };
  };
  const windows = new Windows(fetch, () => {});
  await assert.rejects(windows.follow(routeOf("E"), 0), /broken/);
  await windows.follow(routeOf("E"), 0);
  assert.equal(windows.at(routeOf("E"), 1).position, 1);
});
