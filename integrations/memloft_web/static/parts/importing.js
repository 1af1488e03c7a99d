import { callPage, scope, upload } from "./api.js";
import { button, changed, h, progress } from "./dom.js";
import { counted, listed, shortened } from "./format.js";
import { action } from "./states.js";

const POLL_MILLISECONDS = 400;
const USERS_OFFERED = 10;
const SINGULARS = { memories: "memory" };

export function importBox() {
  const state = h("div.state", { role: "status" });
  const input = h("input", { type: "file", hidden: true, ariaLabel: "File to import" });
  const where = scope.space ? ` It goes into the space ${scope.space}.` : "";
  // The last file, and whose memories to take from the next.
  let file;
  let whose = {};
  let isBusy = false;

  function show(...content) {
    const hadFocus = state.contains(document.activeElement);
    state.replaceChildren(...content.flat(Infinity).filter(Boolean));
    if (hadFocus) choose.focus();
  }

  async function start(chosen) {
    if (!chosen || isBusy) return;
    const values = whose;
    [file, whose, isBusy] = [chosen, {}, true];
    show(h("p", {}, `Sending ${file.name}…`), progress("Import"));
    await follow(upload(file, values), true);
  }

  async function follow(started, isOurs) {
    const [line, bar] = [h("p"), progress("Import")];
    const stop = action("button.small", "Stop", () => callPage("stop_import"));
    try {
      await started;
      let status = await callPage("import_status");
      if (!isOurs && isBusy) return;
      if (status?.running) show(line, bar, h("p", {}, stop));
      while (status?.running && state.isConnected) {
        isBusy = isOurs = true;
        const stored = amounts(status.added);
        line.textContent = `Importing ${status.name}…${stored ? ` ${stored} so far.` : ""}`;
        // Reading runs ahead of storing, so a full bar would claim too much.
        bar.show(status.read < status.size ? status.read : 0, status.size);
        await new Promise((resolve) => setTimeout(resolve, POLL_MILLISECONDS));
        status = await callPage("import_status");
      }
      if (!state.isConnected) return;
      show(status && outcome(status, again));
      if (isOurs) changed();
    } catch (error) {
      show(h("p.error", { role: "alert" }, error.message));
    }
    isBusy = false;
  }

  /** After a reload the browser no longer has the file, and must ask for it. */
  function again(values) {
    whose = values;
    if (file) start(file);
    else input.click();
  }

  const choose = button("button.primary", "Choose a file", () => {
    whose = {};
    if (!isBusy) input.click();
  });
  const box = h(
    "div.box.drop",
    {},
    h("p", {}, "An export of ChatGPT, Claude, mem0 or Memloft, a coding client's session, or a note in Markdown or text. For a folder, zip it."),
    h("p.hint", {}, `Importing a file again adds only what is missing.${where}`),
    h("p.actions", {}, choose, h("span.hint", {}, "or drop it here"), input),
    state,
  );
  input.addEventListener("change", () => {
    start(input.files[0]);
    input.value = "";
  });
  box.addEventListener("dragover", (event) => event.preventDefault());
  box.addEventListener("drop", (event) => {
    event.preventDefault();
    const { files, items } = event.dataTransfer;
    if (files.length === 1 && !items[0].webkitGetAsEntry()?.isDirectory) start(files[0]);
    else if (!isBusy) show(h("p.error", { role: "alert" }, "Drop one file at a time, or a zip of several."));
  });
  follow(null, false);
  return box;
}

function amounts(added) {
  return listed(Object.entries(added).map(([what, count]) => counted(count, SINGULARS[what] ?? what.slice(0, -1), what)));
}

function outcome({ name, user, added, report, problems, others }, again) {
  const stored = amounts(report?.added ?? added);
  const elsewhere = Object.entries(report?.users ?? {}).filter(([each]) => each !== user);
  const skipped = Object.entries(report?.skipped ?? {}).map(([reason, count]) => `${count.toLocaleString("en")} ${reason}`);
  const unknown = report?.unknown_files ?? [];
  return [
    h("p", {}, h("strong", {}, stored ? `Added ${stored}` : "Nothing was added"), " from ", h("bdi", {}, name), "."),
    problems.map((each) => h("p.error", { role: "alert" }, each)),
    elsewhere.map(([each, count]) => h("p", {}, `${count} went to the user `, h("bdi", {}, each), ".")),
    report?.removed && h("p", {}, `Removed ${counted(report.removed, "memory", "memories")} that your notes no longer have.`),
    others.length && whoseAreThey(user, others, again),
    report?.warnings.map((each) => h("p.warning", {}, each)),
    skipped.length && h("p.hint", {}, `Skipped: ${skipped.join("; ")}.`),
    unknown.length && h("p.hint", {}, `Passed over ${counted(unknown.length, "file")} of no known format: ${shortened(unknown.join(", "), 300)}`),
    stored && h("p.links", {}, h("a", { href: "#brief" }, "See the brief"), h("a", { href: "#conversations" }, "Browse the chats")),
  ];
}

function whoseAreThey(user, others, again) {
  const named = others.slice(0, USERS_OFFERED).map((name) => shortened(name, 40));
  return h(
    "div.question",
    {},
    h("p", {}, `It holds memories of ${listed(named)}, and you are viewing ${user}. Where should they go?`),
    h(
      "p.actions",
      {},
      named.map((name, i) => button("button", `I am ${name}`, () => again({ from_user: others[i] }))),
      button("button", "Keep each under their own name", () => again({ all_users: true })),
    ),
  );
}
