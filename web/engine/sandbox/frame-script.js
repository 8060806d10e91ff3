// The sandboxed frame's only script. Its worker inherits its policy and its lack of an origin.

/** @type {Worker | undefined} */
let worker;
let address = "";

addEventListener("message", ({ source, data, ports }) => {
  if (source !== parent) return;
  if (data === "ping") return ports[0].postMessage("alive");
  worker?.terminate();
  address ||= URL.createObjectURL(new Blob([data.script], { type: "text/javascript" }));
  worker = new Worker(address);
  worker.postMessage(data.supplies, [...ports]);
});
addEventListener("pagehide", () => worker?.terminate());
