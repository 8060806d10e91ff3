import { element } from "../ui/dom.js";

/**
 * @param {string} label
 * @param {() => void} onclick
 * @param {string} [className]
 */
export const button = (label, onclick, className = "") =>
  element("button", { type: "button", className, onclick }, label);
