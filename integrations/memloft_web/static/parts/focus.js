const CONTROLS = "a[href], button, input, select, textarea, summary";

function controlsIn(element) {
  return [...element.querySelectorAll(CONTROLS)].filter((each) => !each.disabled && each.checkVisibility());
}

/** The panel if it is open, else the view's heading. */
export function focusHome() {
  document.querySelector("#panel:not([hidden])")?.focus();
  if (document.activeElement === document.body) document.querySelector("h1")?.focus();
}

/**
 * Call it before a region is drawn anew, and its result afterwards. The focus returns to the same
 * control of the same row (`data-id`), or of the row that has taken that one's place.
 */
export function holdFocus(region) {
  const active = document.activeElement;
  if (!region.contains(active)) return () => {};
  const rows = () => [...region.querySelectorAll("[data-id]")];
  const row = active.closest("[data-id]");
  const place = rows().indexOf(row);
  const position = controlsIn(place < 0 ? region : row).indexOf(active);
  return () => {
    const now = rows();
    const same = now.find((each) => each.dataset.id === row?.dataset.id);
    const controls = controlsIn(place < 0 ? region : (same ?? now[place] ?? now.at(-1) ?? region));
    const alike = controls.find((each) => each.tagName === active.tagName && each.textContent === active.textContent);
    // Another control might be one that deletes, so a row that is gone gives way to a namesake only.
    const target = alike ?? (same || place < 0 ? controls[position] : null) ?? controls[0];
    if (target) target.focus({ preventScroll: Boolean(same) });
    else focusHome();
  };
}

/** Takes Tab from an element's last control to its first, and Shift+Tab back. */
export function wrapTab(element, event) {
  const controls = controlsIn(element);
  const edges = event.shiftKey ? [element, controls[0]] : [controls.at(-1)];
  if (edges.includes(document.activeElement) || !element.contains(document.activeElement)) {
    event.preventDefault();
    controls.at(event.shiftKey ? -1 : 0).focus();
  }
}
