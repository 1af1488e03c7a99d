import { takeKey } from "./parts/api.js";
import { events, h, icon } from "./parts/dom.js";
import { addEntry } from "./parts/editor.js";
import { closePanel } from "./parts/panel.js";
import { showPicker } from "./parts/picker.js";
import { problem } from "./parts/states.js";

// Each is a module in views/ that exports `title`, `intro`, `symbol` and `render()`, which returns
// a list of nodes. With `renderOne(id)` it also has addresses like #conversations/ID.
const NAMES = ["brief", "changes", "conversations", "search", "entries", "profile", "tiers", "lessons", "data"];

const views = await Promise.all(NAMES.map((name) => import(`./views/${name}.js`)));
const links = views.map((view, i) => h("a", { href: `#${NAMES[i]}` }, icon(view.symbol), view.title));
const main = document.querySelector("main");

function showView() {
  const [name, id] = location.hash.slice(1).split("/");
  const chosen = Math.max(NAMES.indexOf(name), 0);
  const view = views[chosen];
  const hadFocus = main.contains(document.activeElement);
  links.forEach((link, i) => (link.ariaCurrent = i === chosen ? "page" : null));
  // Never a chat's title, which would stay in the browser's history after a delete.
  document.title = `${view.title} · Memloft`;
  const whole = () => [h("h1", { tabIndex: -1 }, view.title), h("p.intro", {}, view.intro), ...view.render()];
  main.replaceChildren(...(id && view.renderOne ? view.renderOne(id) : whole()).filter(Boolean));
  main.scrollTop = 0;
  scrollTo(0, 0);
  if (hadFocus) main.querySelector("h1").focus();
}

async function start() {
  try {
    await showPicker();
    showView();
  } catch (error) {
    main.replaceChildren(problem(error));
  }
}

document.querySelector("nav").append(...links);
document.querySelector("#add").addEventListener("click", addEntry);
document.querySelector("#skip").addEventListener("click", () => main.querySelector("h1")?.focus());
events.addEventListener("scope", () => {
  closePanel();
  history.replaceState(null, "", location.hash.split("/")[0] || "/");
  showView();
});
addEventListener("hashchange", () => {
  document.querySelector("dialog")?.close();
  closePanel();
  if (!takeKey()) return showView();
  events.dispatchEvent(new Event("user"));
  start();
});
takeKey();
start();
