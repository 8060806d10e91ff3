// What tools/sandbox.mjs supplies at build time.

declare module "built:sandbox" {
  /** The frame's whole page. */
  const page: string;
  export default page;
}

declare module "*?sandboxed" {
  /** That file and all that it imports, as one classic script for the sandbox's worker. */
  const script: string;
  export default script;
}

declare module "*.py" {
  const source: string;
  export default source;
}
