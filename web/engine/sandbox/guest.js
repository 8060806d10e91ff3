// The worker's end of the sandbox. Every script that is imported with "?sandboxed" calls `serve`.

/**
 * Boots from the supplies that the page sends, then answers one request at a time.
 * A reply is an object. It may have a `health`, which is "fit" if left out.
 * @template Supplies, Request
 * @param {(supplies: Supplies, tell: (news: object) => void) =>
 *   Promise<(request: Request, reply: (message: object) => void) => void>} boot
 *   `tell` reaches the page at once, even from the middle of endless work
 */
export function serve(boot) {
  addEventListener(
    "message",
    async ({ data: supplies, ports: [port] }) => {
      try {
        const answer = await boot(supplies, (news) => port.postMessage({ news }));
        port.onmessage = ({ data }) => answer(data, (message) => port.postMessage(message));
        port.postMessage("ready");
      } catch (error) {
        port.postMessage(String(error));
      }
    },
    { once: true },
  );
}
