import { button, events, h } from "./dom.js";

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
    region.replaceChildren(...[content].flat().filter(Boolean));
    region.ariaBusy = null;
  };
  region.reload();
  return region;
}

events.addEventListener("change", () => {
  document.querySelectorAll(".live").forEach((region) => region.reload());
});

/** A row that opens, and only then loads its content. */
export function disclosure(selector, summary, load) {
  const details = h(selector, {}, h("summary", {}, ...summary));
  details.addEventListener("toggle", () => details.append(live(load)), { once: true });
  return details;
}

/** Says what was done. A notice with details stays until it is dismissed. */
export function notify(title, details = []) {
  const notice = h("div.notice", {}, h("div", {}, h("strong", {}, title), details));
  notice.append(button("button.quiet", "Dismiss", () => notice.remove()));
  document.querySelector("#notices").replaceChildren(notice);
  if (!details.length) setTimeout(() => notice.remove(), NOTICE_SECONDS * 1000);
}

events.addEventListener("scope", () => document.querySelector("#notices").replaceChildren());
