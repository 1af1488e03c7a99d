import { call, callPage, scope } from "./api.js";
import { ask } from "./dialog.js";
import { field, h } from "./dom.js";
import { splitTags } from "./format.js";
import { notify } from "./states.js";

const HISTORY = "The earlier wording stays in its history. To be rid of it, delete the memory.";
const UNPROVEN = "New wording has not been tested in replay, so the lesson will count as unproven.";

function now() {
  return callPage("now", { utc_offset_minutes: -new Date().getTimezoneOffset() });
}

function textBox(value) {
  return h("textarea", { value, required: true, rows: 4, dir: "auto" });
}

function tagBox(tags) {
  return h("input", { value: tags.join(", "), placeholder: "Separated by commas" });
}

export function addEntry() {
  const [text, tags] = [textBox(""), tagBox([])];
  const kind = h("select", {}, ["fact", "preference"].map((name) => h("option", {}, name)));
  const where = scope.space ? `the space ${scope.space}` : "every space";
  ask({
    title: "Add a memory",
    content: [
      field("Text", text),
      h("div.pair", {}, field("Kind", kind), field("Tags", tags)),
      h("p.hint", {}, `For ${scope.user}, in ${where}. Write a statement that makes sense by itself.`),
    ],
    confirm: h("button.primary", {}, "Save"),
    async submit() {
      const entry = { text: text.value, kind: kind.value, tags: splitTags(tags.value) };
      await call("add", { ...entry, at: await now() });
      notify("Remembered.");
    },
  });
}

export function editEntry(entry, title = "Edit this memory") {
  const [text, tags] = [textBox(entry.text), tagBox(entry.tags)];
  // A form alters line ends, and cannot hold a tag with a comma, so only changes are sent.
  const before = { text: text.value, tags: tags.value };
  ask({
    title,
    content: [
      field("Text", text),
      field("Tags", tags),
      h("p.hint", {}, entry.kind === "lesson" ? UNPROVEN : HISTORY),
    ],
    confirm: h("button.primary", {}, "Save"),
    async submit() {
      const changes = {};
      if (text.value !== before.text) changes.text = text.value;
      if (tags.value !== before.tags) changes.tags = splitTags(tags.value);
      if (!Object.keys(changes).length) return;
      // A message keeps its place in its conversation, and what is replaced its place in history.
      if (changes.text && !entry.replaced_by) changes.at = entry.kind === "message" ? entry.at : await now();
      const isPinned = (await call("pinned")).some(({ id }) => id === entry.id);
      await call("update", { id: entry.id, ...changes });
      // A pin on a model's words lapses with an edit, but here the user has made the edit.
      if (isPinned && !entry.replaced_by) await call("pin", { id: entry.id });
      notify("Saved.");
    },
  });
}
