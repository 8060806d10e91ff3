// The guest that runs Python programs: boots from the bytes that it is given, then runs each task.
/** @import { Task } from "../protocol.js" */
/** @import { Supplies } from "./supplies.js" */
import { bootFromBytes } from "../../adapter/boot.js";
import { serve } from "../guest.js";
import { Machine } from "./machine.js";

serve(async (/** @type {Supplies} */ supplies, tell) => {
  const pyodide = await bootFromBytes(supplies, {
    jsglobals: {},
    // A fixed order for sets of strings makes runs repeatable.
    env: { PYTHONHASHSEED: "0", PYTHONINSPECT: "", HOME: "/home/judge" },
  });
  const machine = new Machine(pyodide, (line) => tell({ line }));
  return (/** @type {Task} */ task, reply) => reply(machine.run(task));
});
