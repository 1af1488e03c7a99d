import { callPage } from "../parts/api.js";
import { openable, openButton } from "../parts/card.js";
import { button, h } from "../parts/dom.js";
import { counted, shortened } from "../parts/format.js";
import { chip, date, statusBadge, words } from "../parts/labels.js";
import { action, empty, live } from "../parts/states.js";
import { stillTrue } from "../parts/verdicts.js";

export const title = "Changes";
export const intro = "Where a statement seems to replace an earlier one. Confirm that it does, or say that the earlier one is still true.";
export const symbol = "M4 8h15l-3.5-3.5M20 16H5l3.5 3.5";

const AT_ONCE = 50;

export function render() {
  let limit = AT_ONCE;
  const region = live(async () => {
    const { total, changes } = await callPage("changes", { limit });
    if (!total) return empty("Nothing to check", "When a statement is replaced, or perhaps outdated, it shows here until you answer.");
    const more = button("button", "Show more", () => {
      limit += AT_ONCE;
      region.reload();
    });
    return [
      h("p.count", { role: "status" }, `${counted(total, "change")} to check, newest first`),
      h("div.changes", {}, changes.map(change)),
      changes.length < total && h("p.actions", {}, more),
    ];
  });
  return [region];
}

function change({ earlier, later }) {
  const confirm = action("button.small", "Confirm", async () => {
    await callPage("confirm", { earlier: earlier.id, later: later.id });
    return "Confirmed. The earlier statement is kept as history.";
  });
  const effect = earlier.replaced_by ? "The earlier one now counts as history. Is that right?" : "Does the later one replace the earlier?";
  const element = h(
    "article.change",
    {},
    h("div.sides", {}, side("Earlier", earlier), side("Later", later)),
    h(
      "div.verdict",
      {},
      h("p.about", {}, statusBadge(earlier), effect),
      h("p.tools", { role: "group", ariaLabel: shortened(earlier.text, 60) }, confirm, stillTrue(earlier, "button.small")),
    ),
  );
  element.dataset.id = `change-${earlier.id}`;
  return element;
}

function side(name, entry) {
  const about = h("p.about", {}, h("strong", {}, name), date(entry.at), entry.space && chip(entry.space), openButton(entry.id, entry.text));
  return openable(h("div.card", {}, h("div.body", {}, about, words(shortened(entry.text, 400)))), entry.id);
}
