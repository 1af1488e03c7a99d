import { button, h } from "./dom.js";
import { counted } from "./format.js";
import { live } from "./states.js";

const PAGE = 50;

/**
 * A long list, newest first. `fetch(skip, most)` gives `{ total, items }`. The region's `restart()`
 * goes back to the first page.
 */
export function paged({ fetch, draw, nothing, one, many }) {
  let skip = 0;
  const region = live(load);
  region.restart = () => turnTo(0);

  function turnTo(start) {
    skip = start;
    return region.reload();
  }

  function pageButton(label, start) {
    return button("button", label, async () => {
      await turnTo(start);
      region.querySelector("[data-id] :is(.open, a)")?.focus();
    });
  }

  async function load() {
    const { total, items } = await fetch(skip, PAGE);
    if (!total) return nothing();
    if (!items.length && skip) {
      skip -= PAGE;
      return load();
    }
    const end = skip + items.length;
    const range = items.length < total ? `${skip + 1} to ${end} of ` : "";
    return [
      h("p.count", { role: "status" }, `${range}${counted(total, one, many)}, newest first`),
      draw(items),
      h("p.actions", {}, skip && pageButton("Newer", skip - PAGE), end < total && pageButton("Older", end)),
    ];
  }

  return region;
}
