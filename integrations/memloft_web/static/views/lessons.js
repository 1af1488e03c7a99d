import { call, ifKept } from "../parts/api.js";
import { deleteEntry } from "../parts/deleting.js";
import { bar, button, h, icon, section } from "../parts/dom.js";
import { editEntry } from "../parts/editor.js";
import { counted, day, shortened } from "../parts/format.js";
import { chip, date, words } from "../parts/labels.js";
import { disclosure, empty, live } from "../parts/states.js";

export const title = "Lessons";
export const intro = "What agents have learned from their runs. Only what helped in replay is used.";
export const symbol = "M9.5 20.5h5M9 17v-1.8a6.5 6.5 0 1 1 6 0V17Z";

const BADGES = { active: "span.badge.current", edited: "span.badge.replaced" };
const CHART = { width: 600, height: 100 };

export function render() {
  return [live(load), live(audit)];
}

async function load() {
  const lessons = await call("lessons/list", { status: null });
  if (!lessons.length) {
    return empty("No lessons yet", "An agent offers them with memory.lessons.admit.");
  }
  const group = (name, note, list) => list.length && section(name, note, h("div.rows", {}, list.map(row)));
  return [
    group("In use", "heaviest first", lessons.filter(({ status }) => status === "active")),
    group("Not in use", "never recalled as proven", lessons.filter(({ status }) => status !== "active")),
  ];
}

async function audit() {
  const { lines, packages } = await call("lessons/verify");
  const checked = `${counted(packages, "package")} and ${counted(lines, "log line")}`;
  return lines && h("p.hint.audit", {}, `The audit log verifies: ${checked}.`);
}

function row({ id, text, status, weight, space, at }) {
  const badge = h(BADGES[status] ?? "span.badge", {}, status === "edited" ? "edited: unproven" : status);
  const summary = [
    h("div", {}, words(shortened(text, 400)), h("p.about", {}, badge, date(at), space && chip(space), id)),
    status !== "edited" && weight && h("span.heat", {}, h("strong", {}, weight.toFixed(2)), " weight", bar(weight)),
  ];
  return disclosure("details.row.topic", id, summary, async () => {
    // Only a lesson that is in use, or was until it was edited, is an entry too.
    const [explained, history] = await Promise.all([call("lessons/explain", { id }), ifKept(call("history", { id }))]);
    return [history && controls(history, status), evidence(explained)];
  });
}

function controls(history, status) {
  const entry = history.at(-1);
  return h(
    "div.controls",
    {},
    h("p.tools", {}, button("button.small", "Edit", () => editEntry(entry)), button("button.small.danger", "Delete", () => deleteEntry(entry))),
    status === "edited" && [h("p.hint", {}, "The evidence below is for the earlier wording:"), h("blockquote", {}, words(history[0].text))],
  );
}

function evidence({ decision, replays, weights, merged }) {
  return h(
    "div.evidence",
    {},
    h("p", {}, decision?.reason ?? "Its admission was interrupted. The same call resumes it."),
    decision && h("p.hint", {}, cost(decision)),
    decision?.admitted && [h("h3", {}, "Weight over time"), chart(weights)],
    replays.length && [h("h3", {}, "Score in each replay"), table(replays)],
    merged.length && [h("h3", {}, "Merged into it"), ...merged.map(({ text }) => words(text))],
  );
}

function cost({ replays, failures, tokens, held_out: heldOut }) {
  const where = heldOut ? "held-out tasks" : "its own source task only";
  return `${counted(replays, "replay")} on ${where} · ${failures.length} failed · ${counted(tokens, "token")}`;
}

/** One step for each change, on a scale from 0 to 1. */
function chart(changes) {
  const step = CHART.width / changes.length;
  const steps = changes.map(
    ({ weight }, i) => `${i ? "V" : "M0 "}${CHART.height * (1 - weight)}H${step * (i + 1)}`,
  );
  const drawing = icon(steps.join(""));
  drawing.setAttribute("viewBox", `0 0 ${CHART.width} ${CHART.height}`);
  drawing.setAttribute("preserveAspectRatio", "none");
  const ends = [changes[0], changes.at(-1)].map(({ at, weight }) =>
    h("span", {}, `${weight.toFixed(2)} on ${day(at)}`),
  );
  return h("figure.weights", {}, drawing, h("figcaption.hint", {}, ends));
}

function table(replays) {
  const arms = [...new Set(["without", "with", ...replays.map(({ arm }) => arm)])];
  const rows = [...Map.groupBy(replays, ({ task }) => task.prompt)].map(([prompt, own]) =>
    h(
      "tr",
      {},
      h("td", {}, words(shortened(prompt, 200))),
      arms.map((arm) => h("td", {}, own.filter((replay) => replay.arm === arm).map(result))),
    ),
  );
  const heading = h("tr", {}, ["task", ...arms].map((name) => h("th", { scope: "col" }, name)));
  return h("div.replays", {}, h("table", {}, h("thead", {}, heading), h("tbody", {}, rows)));
}

function result({ score, error, output }) {
  if (error) return h("bdi.failed", {}, error);
  return h("span.scored", { title: output }, String(Number(score.toFixed(2))));
}
