// Lets Node import the page's modules, which take some values from the build.
import { register } from "node:module";

const scriptAt = (code) => `data:text/javascript,${encodeURIComponent(code)}`;

/**
 * Call it first, and then load the page's modules with `import()`.
 * `standIns` has the code to load in place of other imports, by the name that they are given.
 */
export function provide(values, standIns = {}) {
  const built = Object.entries(values).map(([name, value]) => [
    `built:${name}`,
    `export default ${JSON.stringify(value)}`,
  ]);
  const addresses = [...built, ...Object.entries(standIns)].map(([name, code]) => [
    name,
    scriptAt(code),
  ]);
  const hooks = `const built = new Map(${JSON.stringify(addresses)});
    export const resolve = (name, context, next) => next(built.get(name) ?? name, context);`;
  register(scriptAt(hooks));
}
