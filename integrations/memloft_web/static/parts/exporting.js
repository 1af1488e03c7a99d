import { callPage, post, scope } from "./api.js";
import { button, checkbox, h, progress } from "./dom.js";
import { counted } from "./format.js";

const POLL_MILLISECONDS = 400;
const MILLISECONDS_TO_SAVE = 60_000;

export function exportBox() {
  const state = h("div.state", { role: "status" });
  const everyone = checkbox("Include every other user of this store");
  everyone.hidden = document.querySelector("#user").length < 2;

  async function download() {
    if (start.ariaDisabled) return;
    start.ariaDisabled = "true";
    const [line, bar] = [h("p", {}, "Exporting…"), progress("Export")];
    state.replaceChildren(line, bar);
    const poll = setInterval(async () => {
      const { written, entries } = await callPage("export_status");
      line.textContent = `Exporting… ${written.toLocaleString("en")} of ${counted(entries, "entry", "entries")}.`;
      bar.show(written, entries);
    }, POLL_MILLISECONDS);
    try {
      const isAll = everyone.control.checked;
      const response = await post("/api/export", { everyone: isAll });
      const name = `memloft-${isAll ? "everyone" : scope.user}.jsonl`;
      save(await response.blob(), name);
      const entries = counted(Number(response.headers.get("Memloft-Entries")), "entry", "entries");
      state.replaceChildren(h("p", {}, h("strong", {}, `Exported ${entries}`), " to your downloads."));
    } catch (error) {
      state.replaceChildren(h("p.error", { role: "alert" }, error.message));
    }
    clearInterval(poll);
    start.ariaDisabled = null;
  }

  const start = button("button", "Export everything", download);
  return h(
    "div.box",
    {},
    h("p", {}, "One file with all that is remembered for ", h("bdi", {}, scope.user), ", in every space, with its history. Importing it restores everything."),
    everyone,
    h("p.actions", {}, start),
    state,
  );
}

function save(content, name) {
  const href = URL.createObjectURL(content);
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), MILLISECONDS_TO_SAVE);
}
