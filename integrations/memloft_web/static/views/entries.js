import { call } from "../parts/api.js";
import { cards } from "../parts/card.js";
import { filterRow } from "../parts/filters.js";
import { paged } from "../parts/paging.js";
import { selection } from "../parts/selection.js";
import { empty } from "../parts/states.js";
import { welcome } from "../parts/welcome.js";

export const title = "Entries";
export const intro = "Everything that is stored: messages as they were said, and what was drawn from them.";
export const symbol = "M9 6h11M9 12h11M9 18h11M4.5 6h.01M4.5 12h.01M4.5 18h.01";

export function render() {
  const filters = filterRow(() => list.restart());
  const chosen = selection("ids", "entry", "entries");
  const list = paged({
    one: "entry",
    many: "entries",
    async fetch(skip, most) {
      const total = await call("count", filters.read());
      // They are listed oldest first, so the first page is the end of the list.
      const older = Math.max(total - skip, 0);
      const part = { offset: Math.max(older - most, 0), limit: Math.min(older, most) };
      return { total, items: (await call("entries", { ...filters.read(), ...part })).reverse() };
    },
    draw: (entries) => cards(entries, { chosen }),
    nothing: () =>
      Object.keys(filters.read()).length ? empty("No entry passes these filters", "Clear a filter to see more.") : welcome(),
  });
  return [filters, ...chosen.around(list)];
}
