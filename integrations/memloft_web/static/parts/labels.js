import { h } from "./dom.js";
import { day } from "./format.js";

export function kindBadge(entry) {
  return h(`span.badge.${entry.kind}`, {}, entry.kind);
}

export function statusBadge(entry) {
  if (entry.replaced_by) return h("span.badge.replaced", {}, entry.kind === "message" ? "since changed" : "replaced");
  return entry.perhaps_replaced_by && h("span.badge", {}, "perhaps outdated");
}

export function date(time) {
  return h("time", { dateTime: time, title: time }, day(time));
}

/** Stored words. Their writing direction cannot spill into the text around them. */
export function words(text) {
  return h("p.words", { dir: "auto" }, text);
}

export function chip(text) {
  return h("bdi.chip", {}, text);
}
