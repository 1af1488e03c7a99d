import { call, callPage, ifKept } from "./api.js";
import { deleteEntry } from "./deleting.js";
import { button, h, section } from "./dom.js";
import { editEntry } from "./editor.js";
import { focusHome, wrapTab } from "./focus.js";
import { day, shortened } from "./format.js";
import { date, kindBadge, statusBadge, words } from "./labels.js";
import { placeOf, sourceOf, titleOf } from "./place.js";
import { live } from "./states.js";
import { isOutdated, pinButton, stillTrue } from "./verdicts.js";

const panel = document.querySelector("#panel");
// As in layout.css: the panel lies over the view, not beside it.
const covers = matchMedia("(max-width: 72rem)");
let shownId = null;
// The row that was used to open the panel, which gets the focus back.
let opener = null;

export function markIfOpen(card) {
  card.ariaCurrent = card.dataset.id === shownId ? "true" : null;
}

function show(id) {
  shownId = id;
  panel.hidden = !id;
  const isModal = Boolean(id) && covers.matches;
  Object.assign(panel, { role: isModal ? "dialog" : null, ariaModal: isModal ? "true" : null });
  document.querySelectorAll(".sidebar, main").forEach((behind) => (behind.inert = isModal));
  document.querySelectorAll(".card").forEach(markIfOpen);
}

/** Shows an entry in full, with its history, beside the view. */
export function openPanel(id) {
  if (!panel.contains(document.activeElement)) {
    opener = { control: document.activeElement, id: document.activeElement.closest("[data-id]")?.dataset.id };
  }
  panel.replaceChildren(button("button.quiet.close", "Close", closePanel), live(() => load(id)));
  show(id);
  panel.focus();
}

export function closePanel() {
  const hadFocus = panel.contains(document.activeElement);
  show(null);
  panel.replaceChildren();
  if (!hadFocus) return;
  const redrawn = document.querySelector(`[data-id="${CSS.escape(opener.id)}"] .open`);
  (opener.control.isConnected ? opener.control : redrawn)?.focus();
  focusHome();
}

covers.addEventListener("change", () => show(shownId));
addEventListener("keydown", (event) => {
  if (panel.hidden || document.querySelector("dialog[open]")) return;
  if (event.key === "Escape") closePanel();
  if (event.key === "Tab" && covers.matches) wrapTab(panel, event);
});
// What is inert takes no clicks, so one beside the panel lands on the body.
document.body.addEventListener("click", ({ target }) => target === document.body && covers.matches && closePanel());

async function load(id) {
  const entry = await ifKept(call("get", { id }));
  // It went with something else that was deleted.
  if (!entry) return shownId === id && closePanel();
  const [history, pins, source, drawn] = await Promise.all([
    call("history", { id }),
    call("pinned"),
    sourceOf(id),
    callPage("drawn", { ids: [id] }),
  ]);
  const pin = pins.find((each) => [id, source?.message.id].includes(each.id))?.id;
  const isUnproven = entry.kind === "lesson" && history.some((each) => each.id === id && each.text !== entry.text);
  return [
    h("p.about", {}, kindBadge(entry), statusBadge(entry), isUnproven && h("span.badge.replaced", {}, "unproven"), h("code", {}, entry.id)),
    h("div.whole", {}, words(entry.text)),
    h(
      "p.actions",
      {},
      isOutdated(entry) && stillTrue(entry, "button.primary"),
      button("button", "Edit", () => editEntry(entry)),
      (pin || !entry.replaced_by) && pinButton(entry, pin),
      button("button.danger", "Delete", () => deleteEntry(entry, closePanel)),
    ),
    source && origin(entry, source),
    drawn[id] && section("Drawn from it", null, h("ul.drawn", {}, drawn[id].map(statement))),
    section("History", history.length > 1 ? "newest first" : "never changed", timeline(entry, history)),
    section("Details", null, details(entry)),
  ];
}

function origin(entry, { message, conversation }) {
  const isDrawn = message.id !== entry.id;
  // The address may be the current one, and then no event would close the panel.
  const link = h("a", { href: placeOf(entry.id), onclick: closePanel }, "Open in ", h("bdi", {}, `“${titleOf(conversation)}”`));
  return section(
    isDrawn ? "From this message" : "Conversation",
    null,
    isDrawn && h("blockquote", {}, words(shortened(message.text, 400))),
    h("p.origin", {}, link),
  );
}

function statement(entry) {
  const open = button("button.open", "Open", () => openPanel(entry.id));
  return h("li", {}, h("p.about", {}, kindBadge(entry), statusBadge(entry), open), words(entry.text));
}

function timeline(shown, history) {
  const steps = history.map((step) => {
    const edited = history.some((other) => other.id === step.id && other.version > step.version);
    const status = edited ? "edited" : step.replaced_by ? "replaced" : "current";
    return h(
      `li.${status}`,
      {},
      h(
        "p.about",
        {},
        date(step.at),
        h(`span.badge.${status}`, {}, edited ? "earlier wording" : status),
        step.id !== shown.id && button("button.open", "Open", () => openPanel(step.id)),
      ),
      words(shortened(step.text, 1000)),
    );
  });
  return h("ol.timeline", {}, steps.reverse());
}

function details(entry) {
  const rows = {
    "Said by": entry.speaker ? `${entry.speaker} (${entry.source})` : entry.source,
    Space: entry.space ?? "every space",
    Session: entry.session,
    Tags: entry.tags.join(", "),
    Expires: entry.expires && day(entry.expires),
    Metadata: Object.keys(entry.metadata).length && JSON.stringify(entry.metadata, null, 2),
  };
  const given = Object.entries(rows).filter(([, value]) => value);
  return h("dl", {}, given.flatMap(([name, value]) => [h("dt", {}, name), h("dd", {}, value)]));
}
