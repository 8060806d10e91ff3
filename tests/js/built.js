// Lets Node import the page's modules, which take some values from the build.
import { register } from "node:module";

const scriptAt = (code) => `data:text/javascript,${encodeURIComponent(code)}`;

/** Call it first, and then load the page's modules with `import()`. */
export function provide(values) {
  const addresses = Object.entries(values).map(([name, value]) => [
    `built:${name}`,
    scriptAt(`export default ${JSON.stringify(value)}`),
  ]);
  const hooks = `const built = new Map(${JSON.stringify(addresses)});
    export const resolve = (name, context, next) => next(built.get(name) ?? name, context);`;
  register(scriptAt(hooks));
}
