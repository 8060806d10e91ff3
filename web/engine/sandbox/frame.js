// One sandboxed frame and its worker, from boot to death.
/** @import { Guest, Health } from "./protocol.js" */
import page from "built:sandbox";
import { Cancelled } from "../calls.js";

const STALLED_BOOT_MS = 60_000;
const PING_MS = 3_000;
/** Stands for a reply that did not come in time. */
export const SILENCE = Symbol("silence");

export class SandboxFrame {
  /** @type {Health} */
  health = "fit";
  /** Rejects if the guest does not start. */
  ready;
  #element = document.createElement("iframe");
  #guest;
  /** @type {MessagePort | undefined} */
  #port;
  /** @type {{hear: (message: any) => void, cancel: () => void} | null} */
  #listener = null;
  // A page that is left may be kept for Back, but its workers do not come back with it.
  #onLeaving = () => this.close();

  /** @param {Promise<Guest>} guest */
  constructor(guest) {
    this.#guest = guest;
    addEventListener("pagehide", this.#onLeaving);
    this.ready = this.#startWorker(this.#open());
  }

  /**
   * Only for a frame that is ready and idle. Rejects with Cancelled if it is closed meanwhile.
   * @param {unknown} request
   * @param {number} milliseconds
   * @param {(news: unknown) => void} [onNews] hears what the guest tells before it replies
   * @returns {Promise<unknown>} the reply, which is not to be trusted, or SILENCE
   */
  async ask(request, milliseconds, onNews) {
    this.#port?.postMessage(request);
    const reply = await this.#hear(milliseconds, onNews);
    if (reply === SILENCE) return reply;
    const { health = "fit" } = Object(reply);
    if (health === "used") this.ready = this.#startWorker(Promise.resolve());
    else if (health === "fit" || health === "heavy") this.health = health;
    else this.close();
    return reply;
  }

  /**
   * The frame answers even while its worker is busy, unless the browser has ended both.
   * @returns {Promise<boolean>}
   */
  isAlive() {
    const { port1, port2 } = new MessageChannel();
    this.#send("ping", port2);
    return new Promise((resolve) => {
      port1.onmessage = () => resolve(true);
      setTimeout(resolve, PING_MS, false);
    }).finally(() => port1.close());
  }

  /** A frame's worker ends with it. */
  close() {
    this.health = "spent";
    removeEventListener("pagehide", this.#onLeaving);
    this.#port?.close();
    this.#element.remove();
    this.#listener?.cancel();
  }

  #open() {
    const frame = this.#element;
    frame.setAttribute("sandbox", "allow-scripts");
    frame.hidden = true;
    frame.srcdoc = page;
    document.body.append(frame);
    return new Promise((resolve) => frame.addEventListener("load", resolve, { once: true }));
  }

  /** @type {(message: unknown, port: MessagePort) => void} */
  #send(message, port) {
    // It has no origin to name.
    this.#element.contentWindow?.postMessage(message, "*", [port]);
  }

  /**
   * In place of the last worker, if there was one.
   * @param {Promise<unknown>} opened
   */
  #startWorker(opened) {
    const { port1, port2 } = new MessageChannel();
    this.#port?.close();
    this.#port = port1;
    port1.onmessage = ({ data }) => (this.#listener ? this.#listener.hear(data) : this.close());
    const start = async () => {
      const guest = await this.#guest;
      if (this.health === "spent") throw new Cancelled();
      opened.then(() => this.#send(guest, port2));
      const word = await this.#hear(STALLED_BOOT_MS);
      if (word !== "ready") throw new Error(typeof word === "string" ? word : "it did not start");
    };
    const ready = start();
    ready.catch(() => this.close());
    return ready;
  }

  /**
   * @param {number} milliseconds
   * @param {(news: unknown) => void} [onNews]
   * @returns {Promise<unknown>} the next message that is not news, or SILENCE
   */
  #hear(milliseconds, onNews) {
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => {
        // A late reply must not be taken for a fault, or for the reply to another request.
        this.#port?.close();
        this.health = "spent";
        this.#listener?.hear(SILENCE);
      }, milliseconds);
      /** @type {(settle: (value: any) => void, value: unknown) => void} */
      const end = (settle, value) => {
        clearTimeout(timer);
        this.#listener = null;
        settle(value);
      };
      this.#listener = {
        hear: (message) => (message?.news ? onNews?.(message.news) : end(resolve, message)),
        cancel: () => end(reject, new Cancelled()),
      };
    });
  }
}
