import { button, changed, events, h } from "./dom.js";
import { holdFocus } from "./focus.js";

const NOTICE_SECONDS = 6;

export function empty(title, advice, action) {
  return h("div.empty", {}, h("strong", {}, title), h("p", {}, advice), action);
}

export function problem(error) {
  const title = error.status === 401 ? "This page is locked" : "That did not work";
  return Object.assign(empty(title, error.message), { role: "alert" });
}

/** Shows what `load` resolves to, and again after each change or call of `reload()`. */
export function live(load) {
  const region = h("div.live");
  let latest = 0;
  region.reload = async () => {
    const turn = ++latest;
    region.ariaBusy = "true";
    const content = await load().catch(problem);
    // A slow answer must not overwrite the answer to a later question.
    if (turn !== latest) return;
    const returnFocus = holdFocus(region);
    region.replaceChildren(...[content].flat(Infinity).filter(Boolean));
    region.ariaBusy = null;
    returnFocus();
    region.dispatchEvent(new Event("drawn"));
  };
  region.reload();
  return region;
}

events.addEventListener("change", () => {
  document.querySelectorAll(".live").forEach((region) => region.reload());
});

/** A row that opens, and only then loads its content. It stays open when it is drawn anew. */
export function disclosure(selector, id, summary, load) {
  const details = h(selector, {}, h("summary", {}, ...summary));
  details.dataset.id = id;
  details.addEventListener("toggle", () => details.append(live(load)), { once: true });
  details.open = Boolean(document.querySelector(`details[open][data-id="${CSS.escape(id)}"]`));
  return details;
}

/** A button that changes the memory with no question asked. `work` may return what to say. */
export function action(selector, label, work) {
  const element = button(selector, label, async () => {
    if (element.ariaDisabled) return;
    element.ariaDisabled = "true";
    const said = await work().catch((error) => error.message);
    element.ariaDisabled = null;
    if (said) notify(said);
    changed();
  });
  return element;
}

/** Says what was done. A notice with details stays until it is dismissed. */
export function notify(title, details = []) {
  const notice = h("div.notice", {}, h("div", {}, h("strong", {}, title), details));
  notice.append(button("button.quiet", "Dismiss", () => notice.remove()));
  document.querySelector("#notices").replaceChildren(notice);
  if (!details.length) setTimeout(() => notice.remove(), NOTICE_SECONDS * 1000);
}

events.addEventListener("user", () => document.querySelector("#notices").replaceChildren());
