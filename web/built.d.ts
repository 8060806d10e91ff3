// Values that tools/bundle.mjs supplies at build time. Paths are relative to index.html.

declare module "built:runtime" {
  type Name = "loader" | "module" | "wasm" | "stdlib" | "wholeStdlib" | "package";
  const runtime: {
    files: Record<Name, { path: string; bytes: number }>;
    lockInfo: import("pyodide").Lockfile["info"];
  };
  export default runtime;
}

declare module "built:catalog" {
  const catalog: import("./model/types.js").Catalog;
  export default catalog;
}

declare module "built:worker" {
  const path: string;
  export default path;
}

declare module "built:release" {
  const release: { id: string; files: string[] };
  export default release;
}
