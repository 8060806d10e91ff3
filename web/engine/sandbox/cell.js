// One sandboxed frame and its worker, from boot to death.
/** @import { Health, Outcome, Supplies, Task } from "./protocol.js" */
import sandbox from "built:sandbox";
import { bareOutcome, outcomeIn } from "./protocol.js";

const STALLED_BOOT_MS = 60_000;
// The worker keeps the time limit itself, except inside one long call to a built-in.
const OVERTIME_MS = 1_500;
const SILENCE = Symbol("silence");

export class Cell {
  /** @type {Health} */
  health = "fit";
  /** Rejects if Python does not start. */
  ready;
  #frame = document.createElement("iframe");
  #channel = new MessageChannel();
  /** @type {((message: unknown) => void) | null} */
  #listener = null;

  /** @param {Promise<Supplies>} supplies */
  constructor(supplies) {
    this.#channel.port1.onmessage = ({ data }) => {
      if (this.#listener) this.#listener(data);
      else this.close();
    };
    this.ready = this.#boot(supplies);
    this.ready.catch(() => this.close());
  }

  /**
   * Only for a cell that is ready and idle.
   * @param {Task} task
   * @returns {Promise<Outcome>}
   */
  async run(task) {
    this.#channel.port1.postMessage(task);
    const reply = await this.#hear(task.timeLimit * 1000 + OVERTIME_MS);
    const outcome = outcomeIn(reply, task);
    const { health } = Object(reply);
    if (outcome && this.health !== "spent" && ["fit", "heavy"].includes(health)) {
      this.health = health;
    } else {
      this.close();
    }
    if (reply === SILENCE) return { ...bareOutcome("time", ""), seconds: task.timeLimit };
    return outcome ?? bareOutcome("browser-limit", "The browser's Python stopped making sense.");
  }

  /** A frame's workers end with it. */
  close() {
    this.health = "spent";
    this.#channel.port1.close();
    this.#frame.remove();
    this.#listener?.(SILENCE);
  }

  /** @param {Promise<Supplies>} supplies */
  async #boot(supplies) {
    const message = { script: sandbox.worker, supplies: await supplies };
    const frame = this.#frame;
    frame.setAttribute("sandbox", "allow-scripts");
    frame.hidden = true;
    frame.srcdoc = sandbox.frame;
    // It has no origin to name.
    const supply = () => frame.contentWindow?.postMessage(message, "*", [this.#channel.port2]);
    frame.addEventListener("load", supply, { once: true });
    document.body.append(frame);
    const word = await this.#hear(STALLED_BOOT_MS);
    if (word !== "ready") throw new Error(typeof word === "string" ? word : "it did not start");
  }

  /**
   * @param {number} milliseconds
   * @returns {Promise<unknown>} the next message, or SILENCE
   */
  #hear(milliseconds) {
    return new Promise((resolve) => {
      const timer = setTimeout(() => this.#listener?.(SILENCE), milliseconds);
      this.#listener = (message) => {
        clearTimeout(timer);
        this.#listener = null;
        resolve(message);
      };
    });
  }
}
