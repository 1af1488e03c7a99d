/**
 * Carries "change" after a write, and "scope" when the user or space is switched. Before that comes
 * "user" if it is another user, or another link.
 */
export const events = new EventTarget();

export function changed() {
  events.dispatchEvent(new Event("change"));
}

/**
 * An element, such as h("p.note", { title }, text). A string child becomes a text node: nothing
 * in this page parses markup, and its Content-Security-Policy would refuse to.
 */
export function h(selector, properties = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  element.classList.add(...classes);
  element.append(...children.flat(Infinity).filter(Boolean));
  return Object.assign(element, properties);
}

export function button(selector, label, onclick) {
  return h(selector, { type: "button", onclick }, label);
}

let fields = 0;

export function field(label, control) {
  control.id = `field-${++fields}`;
  return h("div.field", {}, h("label", { htmlFor: control.id }, label), control);
}

export function checkbox(label, onchange) {
  return h("label.check", {}, h("input", { type: "checkbox", onchange }), label);
}

/** It has no value until `show` is given one above 0. */
export function progress(label) {
  const element = h("progress", { ariaLabel: label });
  element.show = (value, max) => (value ? Object.assign(element, { max, value }) : element.removeAttribute("value"));
  return element;
}

/** A line drawing on a 24 by 24 grid. */
export function icon(outline) {
  const [svg, path] = ["svg", "path"].map((tag) =>
    document.createElementNS("http://www.w3.org/2000/svg", tag),
  );
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.ariaHidden = "true";
  path.setAttribute("d", outline);
  svg.append(path);
  return svg;
}

/** A bar that is filled to `share`, from 0 to 1. The number beside it says the same. */
export function bar(share) {
  const element = h("span.bar", { ariaHidden: "true" });
  element.style.setProperty("--share", Math.min(Math.max(share, 0), 1));
  return element;
}

export function section(title, note, ...content) {
  return h("section", {}, h("h2", {}, title, note && [" ", h("small", {}, note)]), ...content);
}
