// The sandbox in which Python programs run, each as if in a process of its own.
import { Sandbox } from "../sandbox.js";
import { pythonSupplies } from "./supplies.js";
import script from "./worker.js?sandboxed";

// The worker keeps the time limit itself, except inside one long call to a built-in.
const OVERTIME = 1.5;

export const pythonSandbox = () =>
  new Sandbox(async () => ({ script, supplies: await pythonSupplies() }), OVERTIME);
