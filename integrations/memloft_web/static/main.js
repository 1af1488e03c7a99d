import { takeKey } from "./parts/api.js";
import { events, h, icon } from "./parts/dom.js";
import { addEntry } from "./parts/editor.js";
import { closePanel } from "./parts/panel.js";
import { showPicker } from "./parts/picker.js";
import { problem } from "./parts/states.js";

// Each is a module in views/ that exports `title`, `intro`, `symbol` and `render()`.
// `render()` returns a list of nodes.
const NAMES = [
  "search",
  "entries",
  "tiers",
  "profile",
  "lessons",
];

const views = await Promise.all(NAMES.map((name) => import(`./views/${name}.js`)));
const links = views.map((view, i) => h("a", { href: `#${NAMES[i]}` }, icon(view.symbol), view.title));
const main = document.querySelector("main");

function showView() {
  const chosen = Math.max(NAMES.indexOf(location.hash.slice(1)), 0);
  const view = views[chosen];
  links.forEach((link, i) => (link.ariaCurrent = i === chosen ? "page" : null));
  document.title = `${view.title} · Memloft`;
  main.replaceChildren(h("h1", {}, view.title), h("p.intro", {}, view.intro), ...view.render());
  main.scrollTop = 0;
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
events.addEventListener("scope", () => {
  closePanel();
  showView();
});
addEventListener("hashchange", () => {
  closePanel();
  if (takeKey()) start();
  else showView();
});
takeKey();
start();
