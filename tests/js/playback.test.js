import assert from "node:assert/strict";
import { test } from "node:test";
import { signal } from "@preact/signals-core";
import { Playback } from "../../web/model/playback.js";

test("it waits for the replay, plays to the end, stops, and starts over", () => {
  const length = signal(null);
  const playback = new Playback(length);
  playback.play();
  assert.equal(playback.moving.value, false);
  length.value = 3;
  playback.advance(0.75, 2);
  assert.deepEqual([playback.position.value, playback.turn.value], [1.5, 2]);
  playback.advance(9, 2);
  assert.deepEqual(
    [playback.turn.value, playback.playing.value, playback.moving.value],
    [3, false, false],
  );
  playback.play();
  assert.equal(playback.position.value, 0);
});

test("pausing finishes the turn under way", () => {
  const playback = new Playback(signal(9));
  playback.play();
  playback.advance(1.25, 1);
  playback.pause();
  playback.advance(5, 1);
  assert.equal(playback.position.value, 2);
});

test("steps and a link's turn stay inside the replay", () => {
  const playback = new Playback(signal(4));
  playback.step(-1);
  assert.equal(playback.turn.value, 0);
  playback.seek(99);
  playback.step(-1);
  assert.equal(playback.turn.value, 3);
});
