import { call } from "../parts/api.js";
import { cards } from "../parts/card.js";
import { button, h } from "../parts/dom.js";
import { addEntry } from "../parts/editor.js";
import { filterRow } from "../parts/filters.js";
import { counted } from "../parts/format.js";
import { empty, live } from "../parts/states.js";

export const title = "Entries";
export const intro = "Everything that is stored: messages as they were said, and what was drawn from them.";
export const symbol = "M9 6h11M9 12h11M9 18h11M4.5 6h.01M4.5 12h.01M4.5 18h.01";

const PAGE = 50;

export function render() {
  // Where each page up to the one shown starts.
  let starts = [0];
  const filters = filterRow(() => turnTo([0]));
  const list = live(load);

  function turnTo(pages) {
    starts = pages;
    return list.reload();
  }

  function pageButton(label, pages) {
    return button("button", label, async () => {
      await turnTo(pages);
      list.querySelector("button")?.focus();
    });
  }

  async function load() {
    const [skip, chosen] = [starts.at(-1), filters.read()];
    const total = await call("count", chosen);
    // They are listed oldest first, so the first page is the end of the list.
    const older = Math.max(total - skip, 0);
    const part = { offset: Math.max(older - PAGE, 0), limit: Math.min(older, PAGE) };
    const entries = (await call("entries", { ...chosen, ...part })).reverse();
    if (!entries.length && skip) {
      starts = starts.slice(0, -1);
      return load();
    }
    if (!total) return nothing(Object.keys(chosen).length);
    const end = skip + entries.length;
    const range = entries.length < total ? `${skip + 1} to ${end} of ` : "";
    return [
      h("p.count", { role: "status" }, `${range}${counted(total, "entry", "entries")}, newest first`),
      cards(entries),
      h(
        "p.actions",
        {},
        skip && pageButton("Newer", starts.slice(0, -1)),
        end < total && pageButton("Older", [...starts, end]),
      ),
    ];
  }

  return [filters, list];
}

function nothing(isFiltered) {
  if (isFiltered) return empty("No entry passes these filters", "Clear a filter to see more.");
  return empty(
    "Nothing is remembered yet",
    "Talk to an assistant that uses Memloft, or bring in past chats with `memloft import`.",
    button("button", "Write the first memory", addEntry),
  );
}
