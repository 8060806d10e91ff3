// What tools/sandbox.mjs supplies at build time.

declare module "built:sandbox" {
  /** The frame's whole page, and its worker's whole script. */
  const sandbox: { frame: string; worker: string };
  export default sandbox;
}

declare module "*.py" {
  const source: string;
  export default source;
}
