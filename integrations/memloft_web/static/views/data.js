import { callPage } from "../parts/api.js";
import { deleteProject } from "../parts/deleting.js";
import { button, h, section } from "../parts/dom.js";
import { exportBox } from "../parts/exporting.js";
import { importBox } from "../parts/importing.js";
import { live } from "../parts/states.js";

export const title = "Your data";
export const intro = "Import past chats and notes, export everything, or delete a whole project.";
export const symbol = "M8 15V4M4.5 7.5 8 4l3.5 3.5M16 9v11M12.5 16.5 16 20l3.5-3.5";

export function render() {
  return [h("div.data", {}, section("Import", null, importBox()), section("Export", null, exportBox()), live(projects))];
}

async function projects() {
  const { spaces } = await callPage("choices");
  const none = h("p.hint", {}, "There are none yet. Each repository that you use a coding client in gets one.");
  return section("Projects", "each is a space of its own", spaces.length ? h("div.rows", {}, spaces.map(project)) : none);
}

function project(name) {
  const remove = button("button.small.danger", "Delete project", () => deleteProject(name));
  const row = h("div.project", { role: "group", ariaLabel: name }, h("bdi", {}, name), remove);
  row.dataset.id = name;
  return row;
}
