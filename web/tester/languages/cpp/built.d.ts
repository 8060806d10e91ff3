// What tools/compiler.py and tools/bundle.mjs supply at build time.

declare module "built:compiler" {
  /** In the site's folder compiler/. Null if the build left them out. */
  const files: Record<"clang" | "sysroot", { name: string; bytes: number }> | null;
  export default files;
}

declare module "built:compilerWorker" {
  const path: string;
  export default path;
}
