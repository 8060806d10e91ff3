// Runs in the page before its own scripts, and watches it from outside: the DOM and the canvas.
(() => {
  const byId = (id) => document.getElementById(id);
  const nextFrame = () => new Promise(requestAnimationFrame);
  const next = (type) =>
    new Promise((resolve) => addEventListener(type, resolve, { once: true, capture: true }));

  const probe = {
    /** How many times the board's canvas has been drawn, and animation frames asked for. */
    draws: 0,
    framesAsked: 0,
    /** When the frame that first drew the board was over. */
    firstBoard: null,
    /** The most WebAssembly memory that a worker has reported. */
    heap: 0,

    paste(text) {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    },

    /** The answer and the time, once there is one. An edit empties it at once. */
    answered: () =>
      new Promise((resolve) => {
        const watcher = new MutationObserver(() => {
          if (!byId("answer").textContent) return;
          watcher.disconnect();
          resolve({ at: performance.now(), answer: byId("answer").textContent });
        });
        watcher.observe(byId("answer"), { childList: true });
      }),

    /** From the next event of a type, to the end of the first frame in which `done` holds. */
    async timeFrom(type, done) {
      const { timeStamp } = await next(type);
      do await nextFrame();
      while (!done());
      await new Promise(setTimeout);
      return performance.now() - timeStamp;
    },

    /** The caption comes with the replay, which is the last part of a solution to arrive. */
    showsSolution: () => !!(byId("answer").textContent && byId("caption").textContent),

    /** Notes the time of every frame, and returns a function that stops and gives them. */
    recordFrames() {
      const times = [];
      let frame = requestAnimationFrame(function note(time) {
        times.push(time);
        frame = requestAnimationFrame(note);
      });
      return () => {
        cancelAnimationFrame(frame);
        return times;
      };
    },
  };
  window.probe = probe;

  const { clearRect } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.clearRect = function (...box) {
    if (this.canvas.id === "board" && ++probe.draws === 1) {
      requestAnimationFrame(() => {
        probe.firstBoard = performance.now();
      });
    }
    clearRect.apply(this, box);
  };

  const askForFrame = requestAnimationFrame;
  window.requestAnimationFrame = (callback) => {
    probe.framesAsked++;
    return askForFrame(callback);
  };

  window.Worker = class extends Worker {
    constructor(...parts) {
      super(...parts);
      this.addEventListener("message", ({ data }) => {
        probe.heap = Math.max(probe.heap, data.heap ?? 0);
      });
    }
  };
})();
