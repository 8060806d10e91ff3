// Handing things to the user: the clipboard, downloads, and brief messages.
import { byId, capitalised, element } from "./dom.js";

const TOAST_MS = 3500;
const DOWNLOAD_MS = 60_000;

/** @type {ReturnType<typeof setTimeout> | undefined} */
let fading;

/** @param {string} message */
export function toast(message) {
  byId("toast").textContent = message;
  clearTimeout(fading);
  fading = setTimeout(() => byId("toast").replaceChildren(), TOAST_MS + message.length * 30);
}

/**
 * Says something to screen readers alone.
 * @param {string} message
 */
export function announce(message) {
  byId("announcer").textContent = message;
}

/**
 * @param {string} text
 * @param {string} what names it in the message, such as "link"
 * @param {string} [warning]
 */
export async function copy(text, what, warning = "") {
  try {
    await navigator.clipboard.writeText(text);
    toast(`${capitalised(what)} copied. ${warning}`.trim());
  } catch {
    const box = byId("manual-copy-text", "textarea");
    box.value = text;
    byId("manual-copy", "dialog").showModal();
    box.focus();
    box.select();
  }
}

/** @type {(name: string, blob: Blob) => void} */
export function download(name, blob) {
  const href = URL.createObjectURL(blob);
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}
