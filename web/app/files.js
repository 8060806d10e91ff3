import catalog from "built:catalog";
import { Refusal } from "../engine/calls.js";
import { mishap, openText } from "./actions.js";
import { engine, noteFailure } from "./asking.js";
import { PAST_THE_LIMIT } from "./document.js";

const CHUNK = 8192;

/**
 * Opens a file as the text. Python works out its encoding, as it does on the command line.
 * @param {File} file
 */
export async function openFile(file) {
  /** @param {string} cause */
  const refuse = (cause) => {
    mishap.value = `${file.name} was not opened: ${cause}.`;
  };
  if (file.size > catalog.limits.bytes) return refuse(`it is ${PAST_THE_LIMIT}`);
  try {
    const bytes = new Uint8Array(await file.arrayBuffer());
    let data = "";
    for (let at = 0; at < bytes.length; at += CHUNK)
      data += String.fromCharCode(...bytes.subarray(at, at + CHUNK));
    openText(await engine.call("decode", { data }));
  } catch (error) {
    if (error instanceof Refusal) refuse(error.message);
    else if (error instanceof DOMException) refuse("it could not be read");
    else noteFailure(error);
  }
}
