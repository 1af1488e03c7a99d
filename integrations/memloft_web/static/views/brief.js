import { call, callPage, scope } from "../parts/api.js";
import { openable, openButton } from "../parts/card.js";
import { deleteEntry } from "../parts/deleting.js";
import { button, checkbox, h, section } from "../parts/dom.js";
import { addEntry, editEntry } from "../parts/editor.js";
import { counted, shortened } from "../parts/format.js";
import { chip, date, statusBadge, words } from "../parts/labels.js";
import { placeOf } from "../parts/place.js";
import { disclosure, empty, live } from "../parts/states.js";
import { isOutdated, pinButton, stillTrue } from "../parts/verdicts.js";
import { welcome } from "../parts/welcome.js";

export const title = "Brief";
export const intro = "What your assistant is told about you at the start of every conversation.";
export const symbol = "M7 3.5h7l4.5 4.5v11a1.5 1.5 0 0 1-1.5 1.5H7A1.5 1.5 0 0 1 5.5 19V5A1.5 1.5 0 0 1 7 3.5M9 12h6M9 16h4";

// By the names in brief/block.py, which words them for the model.
const HEADINGS = {
  RULES: "Your rules",
  SAFETY: "Health and safety",
  ABOUT: "Who you are",
  PINNED: "Pinned",
  KNOWN: "Also known",
  STOPPED: "Where work stopped",
};

export function render() {
  const coding = checkbox("As a coding client gets it: personal facts only if pinned", () => region.reload());
  const region = live(() => load(!coding.control.checked));
  return [scope.space && coding, region];
}

async function load(personal) {
  const [brief, { total }] = await Promise.all([callPage("brief", { personal }), callPage("changes", { limit: 0 })]);
  if (!brief.lines.length && !(await call("count"))) return welcome();
  const sections = [...Map.groupBy(brief.lines, (each) => each.section)].map(([name, lines]) =>
    section(HEADINGS[name], null, h("div.cards", {}, lines.map(line))),
  );
  const leftOut = brief.left_out.map((entry) => line({ entry, text: shortened(entry.text, 300), pin: entry.id }));
  return h(
    "div.brief",
    {},
    total && h("a.callout", { href: "#changes" }, h("span", {}, `${counted(total, "statement")} may have gone out of date`), h("strong", {}, "Check →")),
    sections.length ? sections : nothingYet(),
    leftOut.length && section("Pinned, but left out", "replaced, too long, or for one project", h("div.cards", {}, leftOut)),
    brief.text && h("div.rows", {}, verbatim(brief)),
  );
}

function nothingYet() {
  return empty(
    "The brief is empty",
    "Nothing that is stored matters in every conversation. A project's own rules and facts show when you choose its space.",
    button("button", "Write something for it", addEntry),
  );
}

function line({ entry, text, pin }) {
  const about = h(
    "p.about",
    {},
    pin && h("span.badge.pinned", {}, "pinned"),
    statusBadge(entry),
    date(entry.at),
    entry.source !== "user" && `from the ${entry.source}`,
    entry.space && chip(entry.space),
    entry.session && h("a", { href: placeOf(entry.id) }, "See where"),
    openButton(entry.id, text),
  );
  const actions = h(
    "p.tools",
    { role: "group", ariaLabel: shortened(text, 60) },
    isOutdated(entry) && stillTrue(entry, "button.small"),
    button("button.small", "Correct", () => editEntry(entry, "Correct this line")),
    pinButton(entry, pin, "button.small"),
    button("button.small.danger", "Remove", () => deleteEntry(entry)),
  );
  return openable(h("article.card.line", {}, h("div.body", {}, words(text), about), actions), entry.id);
}

function verbatim({ text, tokens }) {
  const summary = [h("div", {}, "Exactly as the model reads it"), h("span.hint", {}, counted(tokens, "token"))];
  return disclosure("details.row", "verbatim", summary, async () => h("pre", {}, text));
}
