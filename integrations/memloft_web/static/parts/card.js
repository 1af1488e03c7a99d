import { button, h } from "./dom.js";
import { shortened } from "./format.js";
import { chip, date, kindBadge, words } from "./labels.js";
import { markIfOpen, openPanel } from "./panel.js";

const CHARACTERS = 500;

/** An entry, which opens in the panel. `text` is the part of it to show. */
export function card(entry, { text = entry.text, aside } = {}) {
  const open = button("button.open", "Open", () => openPanel(entry.id));
  open.ariaLabel = `Open: ${shortened(text, 60)}`;
  const speaker = entry.speaker ?? (entry.source !== "user" && entry.source);
  const about = h(
    "p.about",
    {},
    kindBadge(entry),
    entry.replaced_by && h("span.badge.replaced", {}, "replaced"),
    entry.perhaps_replaced_by && h("span.badge", {}, "perhaps outdated"),
    date(entry.at),
    speaker && h("bdi", {}, speaker),
    entry.version > 1 && h("span", {}, "edited"),
    entry.space && chip(entry.space),
    entry.tags.map((tag) => chip(`#${tag}`)),
    open,
  );
  const element = h("article.card", {}, h("div", {}, words(shortened(text, CHARACTERS)), about), aside);
  element.classList.toggle("outdated", Boolean(entry.replaced_by));
  element.classList.toggle("reply", entry.source !== "user");
  element.dataset.id = entry.id;
  markIfOpen(element);
  element.addEventListener("click", ({ target }) => {
    if (target !== open && getSelection().isCollapsed) {
      open.focus();
      open.click();
    }
  });
  return element;
}

export function cards(entries) {
  return h("div.cards", {}, entries.map((entry) => card(entry)));
}
