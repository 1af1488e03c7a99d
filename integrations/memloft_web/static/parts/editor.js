import { call, callPage, scope } from "./api.js";
import { button, events, field, h } from "./dom.js";
import { counted, shortened, splitTags } from "./format.js";
import { words } from "./labels.js";
import { notify } from "./states.js";

/** A form that stays open, with what was typed, until `submit` has worked. */
function ask({ title, content, confirm, submit, done }) {
  const error = h("p.error", { role: "alert" });
  const cancel = button("button", "Cancel", () => dialog.close());
  const form = h("form", {}, h("h2", {}, title), content, error, h("p.actions", {}, cancel, confirm));
  const dialog = h("dialog", { ariaLabel: title, onclose: () => dialog.remove() }, form);
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    confirm.disabled = true;
    try {
      await submit();
    } catch (failure) {
      error.textContent = failure.message;
      confirm.disabled = false;
      return;
    }
    dialog.close();
    done?.();
    events.dispatchEvent(new Event("change"));
  });
  document.body.append(dialog);
  dialog.showModal();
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
      const at = await callPage("now", { utc_offset_minutes: -new Date().getTimezoneOffset() });
      await call("add", { ...entry, at });
      notify("Remembered.");
    },
  });
}

export function editEntry(entry, done) {
  const [text, tags] = [textBox(entry.text), tagBox(entry.tags)];
  // A form alters line ends, and cannot hold a tag with a comma, so only changes are sent.
  const before = { text: text.value, tags: tags.value };
  ask({
    title: "Edit this memory",
    content: [
      field("Text", text),
      field("Tags", tags),
      h("p.hint", {}, "The earlier wording stays in its history. To be rid of it, delete the memory."),
    ],
    confirm: h("button.primary", {}, "Save"),
    async submit() {
      const changes = {};
      if (text.value !== before.text) changes.text = text.value;
      if (tags.value !== before.tags) changes.tags = splitTags(tags.value);
      if (!Object.keys(changes).length) return;
      await call("update", { id: entry.id, ...changes });
      notify("Saved.");
    },
    done,
  });
}

export function deleteEntry(entry, done) {
  ask({
    title: "Delete this memory for good?",
    content: [
      h("blockquote", {}, words(shortened(entry.text, 300))),
      h(
        "p.hint",
        {},
        "Its earlier wordings go too, with all that was drawn from it, the sentence that it was " +
          "drawn from, and those that restate it in replies and summaries. If it replaced a " +
          "statement, that one becomes current again.",
      ),
    ],
    confirm: h("button.primary.danger", {}, "Delete"),
    async submit() {
      const { ids, cuts, revived } = await call("delete", { id: entry.id });
      const cut = cuts.length ? `, and cut it from ${counted(cuts.length, "other", "others")}` : "";
      notify(
        `Deleted ${counted(ids.length, "entry", "entries")}${cut}.`,
        revived.map((each) => words(`Current again: ${shortened(each.text, 200)}`)),
      );
    },
    done,
  });
}
