// web/app with no browser. This machine's Python answers in place of Pyodide, through the same bridge.
import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { after, beforeEach } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { provide } from "./built.js";
import { catalog, inPackage, python } from "./catalog.js";

const BRIDGE = `
import sys
from clockmaze.page.bridge import handle
for line in sys.stdin:
    print(handle(*line.split(" ", 1)), flush=True)
`;

globalThis.Worker = class {
  #child = spawn(python, ["-X", "utf8", "-c", BRIDGE], {
    ...inPackage,
    stdio: ["pipe", "pipe", "inherit"],
  });

  constructor() {
    const replies = createInterface({ input: this.#child.stdout });
    replies.on("line", (line) => this.#say({ type: "reply", ...JSON.parse(line) }));
    this.#child.on("exit", () => this.#say({ type: "broken", message: "Python ended" }));
    queueMicrotask(() => this.#say({ type: "ready" }));
  }

  postMessage({ name, request }) {
    this.#child.stdin.write(`${name} ${JSON.stringify(request)}\n`);
    queueMicrotask(() => this.#say({ type: "began" }));
  }

  terminate() {
    this.#child.kill();
  }

  #say(data) {
    this.onmessage(new MessageEvent("message", { data }));
  }
};

provide(
  { catalog, worker: "worker.js" },
  // Painters need a canvas.
  { "../kinds/index.js": "export const loadPainter = async () => ({})" },
);
const MODULES = [
  "actions",
  "asking",
  "checking",
  "document",
  "drawing",
  "game",
  "layers",
  "pasting",
  "playing",
  "recall",
  "replay",
  "view",
  "view-actions",
];
const modules = await Promise.all(MODULES.map((name) => import(`../../web/app/${name}.js`)));

/** Everything that those modules export. */
export const app = Object.assign({}, ...modules);

/** Waits until Python has answered every question. */
export async function settled() {
  do await pause(2);
  while (app.engine.activity.value);
}

export async function opened(text) {
  app.openText(text);
  await settled();
}

beforeEach(() => {
  app.autoplay.value = false;
  app.chooseTab("solve");
});
after(() => app.engine.close());
