// How a run is going, and what it found. All that a program printed is shown as plain text.
/** @import { ReadonlySignal } from "@preact/signals-core" */
/** @import { Failure, Findings, Progress } from "./stress.js" */
import { effect } from "@preact/signals-core";
import { showFailure } from "../app/actions.js";
import { pageAddress } from "../app/sharing.js";
import { button, byId, element } from "../ui/dom.js";
import { copy } from "../ui/handover.js";

const INVITATION =
  "Your code runs on generated tests, here in your browser. The first one that it gets wrong is " +
  "shrunk to a small board.";

/**
 * @param {string} title
 * @param {string} text
 * @param {string} className
 */
function exhibit(title, text, className) {
  const shown = text.replace(/\n$/, "") || element("em", { className: "muted" }, "nothing");
  return element(
    "figure",
    { className: `tester-exhibit ${className}` },
    element("figcaption", {}, title),
    // It may scroll, so the keyboard must be able to reach it.
    element("pre", { tabIndex: 0 }, shown),
  );
}

/** @param {Failure} failure */
function actions({ input, actual, fragment }) {
  const show = () => {
    showFailure(input, actual);
    // On a phone the board is far above.
    byId("board").scrollIntoView({ block: "nearest" });
  };
  const href = `${pageAddress()}#${fragment}`;
  return element(
    "div",
    { className: "row" },
    button("Show on the board", show),
    button("Copy input", () => copy(input, "input")),
    element("a", { href, target: "_blank", rel: "noopener" }, "Link to this board"),
  );
}

/** @param {Failure} failure */
function evidence(failure) {
  return [
    element(
      "div",
      { className: "tester-exhibits" },
      exhibit(`Input (${failure.size})`, failure.input, "given"),
      exhibit("Expected", failure.expected, "expected"),
      exhibit("Printed", failure.actual, "actual"),
    ),
    ...(failure.stderr ? [exhibit("Debug output", failure.stderr, "debug")] : []),
  ];
}

/**
 * A test that takes long counts its seconds, so that it does not look hung.
 * @param {HTMLElement} label
 * @param {Progress | null} step
 */
function showWithTimeTaken(label, step) {
  label.textContent = step?.label ?? "";
  if (!step?.timeLimit) return;
  const limit = Math.ceil(step.timeLimit);
  let seconds = 0;
  const ticking = setInterval(() => {
    if (++seconds > 1) label.textContent = `${step.label}: ${seconds} s of ${limit}`;
  }, 1000);
  return () => clearInterval(ticking);
}

/**
 * @param {ReadonlySignal<Progress | null>} progress
 * @param {ReadonlySignal<Findings | null>} findings
 * @param {(line: number) => void} goTo
 */
export function resultView(progress, findings, goTo) {
  const output = element("output", { ariaLabel: "Test result" });
  const invitation = element("p", { className: "muted" }, INVITATION);
  const bar = element("progress", { ariaLabel: "Progress of the tests" });
  const label = element("span", {});
  const meter = element("div", { className: "tester-meter" }, label, bar);
  const details = element("div", { className: "tester-details" });
  const node = element("div", { className: "tester-result" }, output, invitation, meter, details);

  effect(() => {
    meter.hidden = !progress.value;
    invitation.hidden = Boolean(progress.value || findings.value);
    bar.value = progress.value?.progress ?? 0;
  });
  effect(() => showWithTimeTaken(label, progress.value));
  effect(() => {
    const found = findings.value;
    node.dataset.result = found?.result ?? "";
    output.replaceChildren(...(found ? summary(found) : []));
    details.replaceChildren(...(found ? particulars(found, goTo) : []));
  });
  return node;
}

/** @param {Findings} findings */
function summary({ headline, reason, line }) {
  const place = line ? `Line ${line}: ` : "";
  const cause = reason ? [" ", element("span", {}, place + reason)] : [];
  return [element("strong", {}, headline), ...cause];
}

/**
 * @param {Findings} findings
 * @param {(line: number) => void} goTo
 */
function particulars({ verdict, failure, notes, reason, line }, goTo) {
  const remarks = notes.map((note) => element("p", { className: "muted" }, note));
  if (!failure) return remarks;
  const buttons = actions(failure);
  if (line) buttons.prepend(button(`Go to line ${line}`, () => goTo(line)));
  // The summary's reason says more of a crash than the general explanation does.
  const explanation = element(
    "p",
    { hidden: verdict === "crash" && !!reason },
    failure.explanation,
  );
  return [explanation, ...evidence(failure), buttons, ...remarks];
}
