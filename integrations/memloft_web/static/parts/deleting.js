import { callPage } from "./api.js";
import { ask } from "./dialog.js";
import { button, h } from "./dom.js";
import { counted, listed, shortened } from "./format.js";
import { date, kindBadge, words } from "./labels.js";
import { notify, problem } from "./states.js";

const AT_ONCE = 100;
const CHARACTERS = 300;
const PLURALS = { summary: "summaries" };

/** Shows all that would go, and deletes only that. `target` is as for `remove` in calls.py. */
export function askToDelete(title, target, done) {
  const preview = h("div.preview", { ariaBusy: "true" }, h("p.hint", { role: "status" }, "Finding all that would go…"));
  const confirm = h("button.primary.danger", { disabled: true }, "Delete");
  let seal;

  function show(removal) {
    seal = removal.seal;
    preview.replaceChildren(...outline(removal).filter(Boolean));
    preview.ariaBusy = null;
    confirm.disabled = false;
  }

  ask({
    title,
    content: preview,
    confirm,
    async submit() {
      confirm.textContent = "Deleting…";
      const removal = await callPage("remove", { ...target, seal }).finally(() => (confirm.textContent = "Delete"));
      if (!removal.done) {
        show(removal);
        throw new Error("The memory has changed meanwhile, so nothing was deleted. This is what would go now.");
      }
      const { ids, cuts, revived } = removal.deletion;
      const cut = cuts.length ? `, and cut it from ${counted(cuts.length, "other", "others")}` : "";
      notify(
        `Deleted ${counted(ids.length, "entry", "entries")}${cut}.`,
        revived.map((each) => words(`Current again: ${shortened(each.text, 200)}`)),
      );
    },
    done,
  });
  callPage("remove", target).then(show, (error) => preview.replaceChildren(problem(error)));
}

export function deleteEntry(entry, done) {
  askToDelete("Delete this memory for good?", { ids: [entry.id] }, done);
}

export function deleteProject(project) {
  askToDelete(`Delete the project ${shortened(project, 80)} for good?`, { project });
}

function outline({ deletion: { entries, cuts, kept, revived }, lesson_records: records }) {
  const kinds = [...Map.groupBy(entries, (each) => each.kind)];
  const amounts = kinds.map(([kind, own]) => counted(own.length, kind, PLURALS[kind]));
  if (records) amounts.push(counted(records, "record of a run or lesson", "records of runs and lessons"));
  const goes = amounts.length ? `This deletes ${listed(amounts)}.` : "No whole entry goes.";
  const inOrder = entries.toSorted((one, other) => Date.parse(one.at) - Date.parse(other.at));
  return [
    h("p", { role: "status" }, h("strong", {}, goes), " It cannot be undone."),
    h(
      "div.doomed",
      { tabIndex: 0, role: "group", ariaLabel: "What would change" },
      part("goes", "Deleted, with any earlier wordings", inOrder, line),
      part("cut", "Cut from texts that stay", cuts, cutLine),
      part("kept", "Kept, since it was also said elsewhere", kept, line),
      part("revived", "Current again", revived, line),
    ),
  ];
}

function part(name, heading, items, draw) {
  if (!items.length) return null;
  const list = h("ul");
  const more = button("button.quiet", "", () => {
    extend();
    if (more.hidden) more.closest(".doomed").focus({ preventScroll: true });
  });
  function extend() {
    list.append(...items.slice(list.children.length, list.children.length + AT_ONCE).map(draw));
    const left = items.length - list.children.length;
    Object.assign(more, { hidden: !left, textContent: `Show more (${left.toLocaleString("en")} left)` });
  }
  extend();
  return h(`div.${name}`, {}, h("h3", {}, heading), list, more);
}

function about(entry) {
  return h("p.about", {}, kindBadge(entry), date(entry.at), entry.source !== "user" && entry.source, entry.space && h("bdi", {}, entry.space));
}

function line(entry) {
  return h("li", {}, words(shortened(entry.text, CHARACTERS)), about(entry));
}

function cutLine({ entry, words: gone }) {
  const cut = gone.map((each) => h("p.words", { dir: "auto" }, h("del", {}, each)));
  return h("li", {}, cut, h("p.hint", { dir: "auto" }, `Stays: ${shortened(entry.text, CHARACTERS)}`), about(entry));
}
