import assert from "node:assert/strict";
import test, { beforeEach } from "node:test";
import { setImmediate as settle } from "node:timers/promises";
import { Cancelled, Refusal } from "../../web/engine/calls.js";
import { provide } from "./built.js";

provide({ worker: "worker.js" });
const { Engine } = await import("../../web/engine/engine.js");

const PAST_THE_GRACE = 500;
let workers;

/** Does only what a test tells it to. */
globalThis.Worker = class {
  asked = [];
  ended = false;

  constructor() {
    workers.push(this);
  }

  postMessage({ name }) {
    this.asked.push(name);
  }

  terminate() {
    this.ended = true;
  }

  async say(type, fields) {
    this.onmessage(new MessageEvent("message", { data: { type, ...fields } }));
    await settle();
  }
};

beforeEach(() => {
  workers = [];
});

/** An engine whose clock stands still, and a way to make calls whose ends can be looked at. */
async function started(t, ready = true) {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  const engine = new Engine();
  t.after(() => engine.close());
  if (ready) await workers[0].say("ready");
  async function call(name, options) {
    const interest = new AbortController();
    const made = { drop: () => interest.abort() ?? settle() };
    engine.call(name, {}, { ...options, signal: interest.signal }).then(
      (result) => Object.assign(made, { result }),
      (error) => Object.assign(made, { error }),
    );
    await settle();
    return made;
  }
  const wait = (milliseconds) => t.mock.timers.tick(milliseconds) ?? settle();
  return { engine, call, wait, worker: workers[0] };
}

test("calls wait for Python, and then run one at a time in order", async (t) => {
  const { engine, call, worker } = await started(t, false);
  const [first, second] = [await call("read"), await call("solve")];
  await worker.say("loading", { fraction: 0.5 });
  assert.deepEqual([worker.asked, engine.loaded.value], [[], 0.5]);
  await worker.say("ready");
  assert.deepEqual(worker.asked, ["read"]);
  await worker.say("reply", { result: 1 });
  await worker.say("progress", { fraction: 0.25 });
  assert.deepEqual(engine.activity.value, { name: "solve", fraction: 0.25 });
  await worker.say("reply", { result: 2 });
  assert.deepEqual([first.result, second.result, engine.activity.value], [1, 2, null]);
});

test("a refusal is not tried again", async (t) => {
  const { call, worker } = await started(t);
  const refused = await call("read");
  await worker.say("reply", { error: { cause: "a short row", line: 2 } });
  assert.ok(refused.error instanceof Refusal);
  assert.equal(refused.error.problem.line, 2);
  assert.deepEqual(worker.asked, ["read"]);
});

test("an unwanted call never starts, and a quick one under way keeps its worker", async (t) => {
  const { engine, call, worker } = await started(t);
  const [running, queued, wanted] = [await call("read"), await call("hint"), await call("solve")];
  await queued.drop();
  await running.drop();
  assert.ok(running.error instanceof Cancelled && queued.error instanceof Cancelled);
  assert.equal(engine.activity.value.name, "solve");
  await worker.say("reply", { result: "late" });
  await worker.say("reply", { result: "solved" });
  assert.deepEqual([worker.asked, wanted.result, workers.length], [["read", "solve"], "solved", 1]);
  await assert.rejects(engine.call("read", {}, { signal: AbortSignal.abort() }), Cancelled);
});

test("a slow call that is unwanted gives way to a spare, which booted meanwhile", async (t) => {
  const { call, wait, worker } = await started(t);
  const slow = await call("solve");
  await wait(PAST_THE_GRACE);
  await workers[1].say("ready");
  assert.ok(!worker.ended);
  await slow.drop();
  await call("read");
  assert.ok(worker.ended);
  assert.deepEqual([workers.length, workers[1].asked], [2, ["read"]]);
});

test("a patient call is ended only when it is in the way", async (t) => {
  const { call, wait, worker } = await started(t);
  await (await call("facts", { patient: true })).drop();
  await wait(PAST_THE_GRACE);
  await call("facts", { patient: true });
  assert.ok(!worker.ended);
  await call("solve");
  assert.ok(worker.ended);
});

test("Cancel ends every call, a patient one too", async (t) => {
  const { engine, call, wait, worker } = await started(t);
  const calls = [await call("ties", { patient: true }), await call("solve")];
  engine.cancelAll();
  await wait(PAST_THE_GRACE);
  assert.ok(worker.ended && calls.every(({ error }) => error instanceof Cancelled));
  assert.equal(engine.activity.value, null);
});

test("a call whose worker breaks or goes silent is tried once more", async (t) => {
  const { call, wait, worker } = await started(t);
  const doomed = await call("solve");
  await wait(PAST_THE_GRACE);
  await wait(3000);
  assert.ok(worker.ended && !doomed.error);
  await workers[1].say("ready");
  assert.deepEqual(workers[1].asked, ["solve"]);
  await workers[1].say("broken", { message: "Traceback:\nMemoryError\n" });
  assert.equal(doomed.error.message, "MemoryError");
});

test("a worker that has begun may take as long as it needs", async (t) => {
  const { call, wait, worker } = await started(t);
  const long = await call("solve");
  await worker.say("began");
  await wait(600_000);
  await worker.say("reply", { result: 8 });
  assert.deepEqual([long.result, worker.ended], [8, false]);
});

test("a failed start names its cause, and calls wait for Retry", async (t) => {
  const { engine, call, wait, worker } = await started(t, false);
  const waiting = await call("read");
  await worker.say("broken", { message: "RangeError", obstacle: "memory" });
  assert.deepEqual([engine.status.value, engine.failure.value], ["failed", "memory"]);
  engine.retry();
  assert.equal(engine.failure.value, null);
  await wait(30_000);
  assert.equal(engine.failure.value, "network");
  engine.retry();
  await workers[2].say("ready");
  await workers[2].say("reply", { result: "read" });
  assert.equal(waiting.result, "read");
});

test("a bloated worker finishes its text, and is not given another", async (t) => {
  const { call, worker } = await started(t);
  for (const name of ["solve", "replay"]) {
    await call(name);
    await worker.say("reply", { heap: 500 << 20 });
  }
  await call("read");
  await workers[1].say("ready");
  assert.deepEqual([worker.asked, workers[1].asked], [["solve", "replay"], ["read"]]);
  assert.ok(worker.ended);
});
