// What `require` gives.
/** @import { Loop } from "./loop.js" */
import { Buffer } from "buffer";
import { EventEmitter } from "events";
import { format, inspect } from "node-inspect-extracted";
import path from "path-browserify";
import { BrowserLimit } from "./session.js";
import { Lines } from "./streams.js";

// The language and its tools look for these on any object.
const PROBED = /^(_|then$|toJSON$|default$)/;

/**
 * Using a member that we have left out is a limit of the browser, not the program's crash.
 * @template {object} Part
 * @param {string} name
 * @param {Part} part
 * @returns {Part}
 */
export function partOf(name, part) {
  return new Proxy(part, {
    get(target, key) {
      if (key in target || typeof key === "symbol" || PROBED.test(key)) {
        const member = Reflect.get(target, key);
        // A method that uses private fields cannot be called on a proxy.
        return key === Symbol.asyncIterator && member instanceof Function
          ? member.bind(target)
          : member;
      }
      throw new BrowserLimit(`The page has only a part of Node, without ${name}.${key}.`);
    },
  });
}

function assertModule() {
  /** @type {(holds: unknown, message?: string) => void} */
  const ok = (holds, message = "Assertion failed") => {
    if (!holds) throw Object.assign(new Error(message), { name: "AssertionError" });
  };
  /** @type {(test: (a: any, b: any) => boolean) => (a: unknown, b: unknown, message?: string) => void} */
  const comparing = (test) => (a, b, message) => ok(test(a, b), message);
  return Object.assign(ok, {
    ok,
    fail: (/** @type {string} */ message) => ok(false, message),
    // biome-ignore lint/suspicious/noDoubleEquals: this is what Node's does
    equal: comparing((a, b) => a == b),
    strictEqual: comparing(Object.is),
    notStrictEqual: comparing((a, b) => !Object.is(a, b)),
  });
}

/** @type {(own: {fs: Record<string, any>, process: object, console: object}, loop: Loop) => (name: string) => object} */
export function requireFrom({ fs, process, console }, loop) {
  const readline = {
    /** @type {(input: any, output?: any) => Lines} */
    createInterface: (input, output) =>
      partOf("readline", new Lines("input" in input ? input : { input, output }, loop)),
  };
  /** @type {Record<string, object>} */
  const modules = {
    assert: assertModule(),
    buffer: { Buffer },
    console,
    events: EventEmitter,
    fs,
    "fs/promises": fs.promises,
    module: { createRequire: () => require },
    os: { EOL: "\n" },
    path,
    perf_hooks: { performance },
    process,
    readline: { ...readline, promises: readline },
    "readline/promises": readline,
    url: { URL, fileURLToPath: (/** @type {string} */ url) => new URL(url).pathname },
    util: { format, inspect, TextDecoder, TextEncoder },
  };
  /** @param {string} wanted */
  function require(wanted) {
    const name = wanted.replace(/^node:/, "").replace("assert/strict", "assert");
    if (Object.hasOwn(modules, name)) return partOf(name, modules[name]);
    const known = Object.keys(modules).filter((each) => !each.includes("/"));
    throw new BrowserLimit(
      `The module ${name} is not available. The page has ${known.join(", ")}.`,
    );
  }
  return require;
}
