// Stock Pyodide with the package and the stopwatch unpacked into it.
import { loadPyodide } from "./pyodide/pyodide.mjs";

const ready = (async () => {
  const pyodide = await loadPyodide({ indexURL: new URL("pyodide/", import.meta.url).href });
  pyodide.unpackArchive(await (await fetch("python.zip")).arrayBuffer(), "zip");
  const stopwatch = pyodide.pyimport("stopwatch");
  stopwatch.warm_up();
  return { pyodide, stopwatch };
})();

self.onmessage = async ({ data }) => {
  try {
    const { pyodide, stopwatch } = await ready;
    const sample = stopwatch.sample_as_json(...data);
    self.postMessage({ sample, heap: pyodide._module.HEAP8.length });
  } catch (error) {
    self.postMessage({ error: String(error) });
  }
};
