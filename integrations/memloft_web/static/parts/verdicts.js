import { call } from "./api.js";
import { action } from "./states.js";

export function isOutdated(entry) {
  return Boolean(entry.replaced_by || entry.perhaps_replaced_by);
}

export function stillTrue(entry, selector = "button") {
  return action(selector, "Still true", async () => {
    const { replaced_by: later } = await call("reinstate", { id: entry.id });
    // A message is also marked when a fact drawn from it has been corrected.
    if (later) throw new Error("A fact from this message has been corrected. Edit that fact to change it back.");
    return "It is current again.";
  });
}

/** `pin` is the id to unpin, if it is pinned. */
export function pinButton(entry, pin, selector = "button") {
  return action(selector, pin ? "Unpin" : "Pin", async () => {
    await call(pin ? "unpin" : "pin", { id: pin ?? entry.id });
    return pin ? "Unpinned. It may stay in the brief on its own merit." : "Pinned to the brief.";
  });
}
