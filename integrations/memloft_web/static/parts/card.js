import { button, h } from "./dom.js";
import { shortened } from "./format.js";
import { chip, date, kindBadge, statusBadge, words } from "./labels.js";
import { markIfOpen, openPanel } from "./panel.js";
import { stillTrue } from "./verdicts.js";

const CHARACTERS = 500;

export function openButton(id, text) {
  return Object.assign(button("button.open", "Open", () => openPanel(id)), { ariaLabel: `Open: ${shortened(text, 60)}` });
}

/** Makes a row of an entry. A click anywhere on it but on a control presses its Open button. */
export function openable(element, id) {
  element.dataset.id = id;
  markIfOpen(element);
  element.addEventListener("click", (event) => {
    if (event.target.closest("button, a") || !getSelection().isCollapsed) return;
    event.stopPropagation();
    const open = element.querySelector(".open");
    open.focus();
    open.click();
  });
  return element;
}

/** An entry, which opens in the panel. `text` is the part of it to show, `chosen` a selection. */
export function card(entry, { text = entry.text, aside, chosen } = {}) {
  const speaker = entry.speaker ?? (entry.source !== "user" && entry.source);
  const about = h(
    "p.about",
    {},
    kindBadge(entry),
    statusBadge(entry),
    date(entry.at),
    speaker && h("bdi", {}, speaker),
    entry.version > 1 && h("span", {}, "edited"),
    entry.space && chip(entry.space),
    entry.tags.map((tag) => chip(`#${tag}`)),
    openButton(entry.id, text),
    entry.replaced_by && entry.kind !== "message" && stillTrue(entry, "button.small"),
  );
  const body = h("div.body", {}, words(shortened(text, CHARACTERS)), about);
  const element = h("article.card", {}, chosen?.box(entry.id, text), body, aside);
  element.classList.toggle("outdated", Boolean(entry.replaced_by));
  element.classList.toggle("reply", entry.source !== "user");
  return openable(element, entry.id);
}

export function cards(entries, options) {
  return h("div.cards", {}, entries.map((entry) => card(entry, options)));
}
