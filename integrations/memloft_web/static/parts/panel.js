import { call } from "./api.js";
import { button, h, section } from "./dom.js";
import { deleteEntry, editEntry } from "./editor.js";
import { day, shortened } from "./format.js";
import { date, kindBadge, words } from "./labels.js";
import { live } from "./states.js";

const panel = document.querySelector("#panel");
let shownId = null;
// The entry whose card was used to open the panel, which gets the focus back.
let openerId = null;

export function markIfOpen(card) {
  card.ariaCurrent = card.dataset.id === shownId ? "true" : null;
}

function show(id) {
  shownId = id;
  panel.hidden = !id;
  document.querySelectorAll(".card").forEach(markIfOpen);
}

/** Shows an entry in full, with its history, beside the view. */
export function openPanel(id) {
  if (!panel.contains(document.activeElement)) openerId = id;
  panel.replaceChildren(
    button("button.quiet.close", "Close", closePanel),
    live(async () => contents(...(await Promise.all([call("get", { id }), call("history", { id })])))),
  );
  show(id);
  panel.focus();
}

export function closePanel() {
  const hadFocus = panel.contains(document.activeElement);
  show(null);
  panel.replaceChildren();
  if (hadFocus) document.querySelector(`.card[data-id="${CSS.escape(openerId)}"] .open`)?.focus();
}

addEventListener("keydown", (event) => {
  if (event.key === "Escape" && !document.querySelector("dialog")) closePanel();
});

function contents(entry, history) {
  return [
    h("p.about", {}, kindBadge(entry), h("code", {}, entry.id)),
    h("div.whole", {}, words(entry.text)),
    h(
      "p.actions",
      {},
      button("button", "Edit", () => editEntry(entry, () => panel.focus())),
      button("button.danger", "Delete", () => deleteEntry(entry, closePanel)),
    ),
    section("History", history.length > 1 ? "newest first" : "never changed", timeline(entry, history)),
    section("Details", null, details(entry)),
  ];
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
