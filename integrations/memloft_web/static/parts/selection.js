import { askToDelete } from "./deleting.js";
import { button, h } from "./dom.js";
import { counted, shortened } from "./format.js";

/**
 * Check boxes, and a bar that deletes what they mark. `field` is `ids` or `conversations`. Only
 * what is on the page counts, so nothing that a filter has hidden can go unseen.
 */
export function selection(field, one, many) {
  const chosen = new Set();
  const count = h("strong", { role: "status" });
  const boxes = () => [...document.querySelectorAll("main input.choose")];
  const bar = h(
    "div.selection",
    { hidden: true, role: "group", ariaLabel: "Selection" },
    count,
    button("button.quiet", "Select all", () => mark(boxes(), true)),
    button("button.quiet", "Clear", () => {
      boxes().find((box) => box.checked).focus();
      mark(boxes(), false);
    }),
    button("button.primary.danger", "Delete selected", () => {
      const title = `Delete ${counted(chosen.size, one, many)} for good?`;
      askToDelete(title, { [field]: [...chosen] }, () => {
        boxes().find((box) => box.checked)?.focus();
        mark(boxes(), false);
      });
    }),
  );

  function mark(some, checked) {
    some.forEach((box) => (box.checked = checked));
    tally();
  }

  function tally() {
    chosen.clear();
    boxes().forEach((box) => box.checked && chosen.add(box.value));
    bar.hidden = !chosen.size;
    count.textContent = `${chosen.size} selected`;
  }

  function box(id, text) {
    const ariaLabel = `Select: ${shortened(text, 60)}`;
    const input = h("input.choose", { type: "checkbox", value: id, checked: chosen.has(id), ariaLabel, onchange: tally });
    return h("label.chooser", { onclick: (event) => event.stopPropagation() }, input);
  }

  /** Returns the region, which holds the boxes, and the bar. */
  function around(region) {
    region.addEventListener("drawn", tally);
    return [region, bar];
  }

  return { box, around };
}
