// The sandboxed frame's only script. Its worker inherits its policy and its lack of an origin.
addEventListener("message", ({ source, data, ports }) => {
  if (source !== parent) return;
  const script = URL.createObjectURL(new Blob([data.script], { type: "text/javascript" }));
  const worker = new Worker(script);
  // Listening also keeps the worker from being collected.
  addEventListener("pagehide", () => worker.terminate());
  worker.postMessage(data.supplies, [...ports]);
});
