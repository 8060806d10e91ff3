// The playhead. It glides towards a target turn, and whoever owns a clock calls `advance`.
/** @import { ReadonlySignal } from "@preact/signals-core" */
import { batch, computed, signal } from "@preact/signals-core";
import { clamp } from "./grid.js";

const QUICKEST_STEP_SECONDS = 0.25;

export class Playback {
  #position = signal(0);
  #target = signal(0);
  speed = signal(1);

  /** @param {ReadonlySignal<number | null>} length the last turn; null until the replay arrives */
  constructor(length) {
    this.length = length;
    /** Between two whole turns while pieces move. */
    this.position = computed(() => Math.min(this.#position.value, length.value ?? Infinity));
    this.playing = computed(() => this.#target.value === Infinity);
    this.#goal = computed(() => Math.min(this.#target.value, length.value ?? Infinity));
    this.moving = computed(
      () =>
        length.value !== null && (this.playing.value || this.position.value !== this.#goal.value),
    );
    /** The turn that the caption, slider and link name. */
    this.turn = computed(() =>
      this.playing.value ? Math.ceil(this.position.value) : this.#goal.value,
    );
  }

  #goal;

  /** @param {number} turn */
  seek(turn) {
    batch(() => {
      this.#position.value = turn;
      this.#target.value = turn;
    });
  }

  /** @param {number} turn */
  glideTo(turn) {
    batch(() => {
      this.#position.value = this.position.peek();
      this.#target.value = turn;
    });
  }

  /** @param {number} turns */
  step(turns) {
    this.glideTo(clamp(this.turn.peek() + turns, 0, this.length.peek() ?? 0));
  }

  play() {
    batch(() => {
      if (this.position.peek() === this.length.peek()) this.#position.value = 0;
      this.#target.value = Infinity;
    });
  }

  pause() {
    if (this.playing.peek()) this.glideTo(this.turn.peek());
  }

  /** Goes to the end, even of a replay that has yet to arrive. */
  finish() {
    this.seek(this.length.peek() ?? Number.MAX_SAFE_INTEGER);
  }

  toggle() {
    if (this.playing.peek()) this.pause();
    else this.play();
  }

  /**
   * @param {number} seconds
   * @param {number} pace turns a second at normal speed
   */
  advance(seconds, pace) {
    const [position, goal] = [this.position.peek(), this.#goal.peek()];
    const gap = Math.abs(goal - position);
    // Steps that come quickly must not leave the picture behind the caption.
    const hurry = this.playing.peek() ? 0 : Math.ceil(gap) ** 2 / QUICKEST_STEP_SECONDS;
    const reach = seconds * Math.max(pace * this.speed.peek(), hurry);
    if (reach < gap) this.#position.value = position + Math.sign(goal - position) * reach;
    else if (this.playing.peek()) this.seek(goal);
    else this.#position.value = goal;
  }
}
