import { call } from "../parts/api.js";
import { card } from "../parts/card.js";
import { bar, events, field, h, icon } from "../parts/dom.js";
import { dateInput, filterRow, moment } from "../parts/filters.js";
import { counted, day } from "../parts/format.js";
import { selection } from "../parts/selection.js";
import { empty, live } from "../parts/states.js";

export const title = "Search";
export const intro = "Ask as you would ask your assistant, and see why each memory ranks.";
export const symbol = "M17 10.5a6.5 6.5 0 1 1-13 0 6.5 6.5 0 0 1 13 0M15.3 15.3 20 20";

const HITS = 20;
const FIRST_REASONS = 3;

// These outlast a visit to another view, but not the user whom they are about.
let query, asOf, filters;
let results, chosen;

function clear() {
  query = h("input", { type: "search", ariaLabel: "Question", placeholder: "Where do I live?", dir: "auto" });
  asOf = dateInput();
  filters = filterRow(() => results.reload(), field("As of", asOf));
}

clear();
events.addEventListener("user", clear);

export function render() {
  chosen = selection("ids", "entry", "entries");
  results = live(search);
  const form = h("form.ask", { role: "search" }, icon(symbol), query, h("button.primary", {}, "Search"));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    results.reload();
  });
  if (!document.activeElement.closest(".picker")) queueMicrotask(() => query.focus());
  return [form, filters, ...chosen.around(results)];
}

async function search() {
  if (!query.value.trim()) {
    return empty(
      "What do you want to find?",
      "Search goes by meaning and by words. Set “As of” to see what held on an earlier day.",
    );
  }
  const when = asOf.value ? `, as of ${day(asOf.value)}` : "";
  const hits = await call("retrieve", {
    query: query.value,
    as_of: moment(asOf, "end"),
    limit: HITS,
    ...filters.read(),
  });
  if (!hits.length) {
    return empty("Nothing found", "Try other words, fewer filters, or another user or space.");
  }
  return [
    h("p.count", { role: "status" }, `${counted(hits.length, "result")}, best first${when}`),
    h("div.cards", {}, hits.map((hit) => card(hit.entry, { text: hit.excerpt, aside: why(hit), chosen }))),
  ];
}

function why(hit) {
  const reasons = Object.entries(hit.why).sort(([, a], [, b]) => Math.abs(b) - Math.abs(a));
  const rows = reasons.map(([name, part]) =>
    h(
      part < 0 ? "li.against" : "li",
      {},
      h("span", {}, name),
      bar(Math.abs(part)),
      h("span", {}, `${part < 0 ? "−" : "+"}${Math.abs(part).toFixed(2)}`),
    ),
  );
  const rest = rows.slice(FIRST_REASONS);
  return h(
    "div.why",
    { role: "group", ariaLabel: "Why it ranks", onclick: (event) => event.stopPropagation() },
    h("p.score", {}, h("strong", {}, hit.score.toFixed(2)), "score"),
    h(
      "div",
      {},
      h("ul", {}, rows.slice(0, FIRST_REASONS)),
      rest.length && h("details", {}, h("summary", {}, `${rest.length} more`), h("ul", {}, rest)),
    ),
  );
}
