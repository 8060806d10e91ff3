/**
 * What the page needs to start the sandbox for visitors' programs.
 * @param {string} _web the folder of the page's sources
 * @returns {Promise<{values: unknown, scriptSources: string}>}
 */
export async function sandboxBuild(_web) {
  return { values: {}, scriptSources: "" };
}
