import { callPage, scope, setScope } from "./api.js";
import { events, h } from "./dom.js";
import { notify } from "./states.js";

const users = document.querySelector("#user");
const spaces = document.querySelector("#space");
let latest = 0;
let known = [];

function options(names, chosen) {
  const all = [...new Set([...names, chosen])].filter(Boolean);
  return all.map((name) => h("option", { value: name, selected: name === chosen }, name));
}

export async function showPicker(isAfterChange) {
  const turn = ++latest;
  const choices = await callPage("choices");
  if (turn !== latest) return;
  // A project that has just been deleted is no longer one to show.
  if (isAfterChange && known.includes(choices.space) && !choices.spaces.includes(choices.space)) {
    return choose(choices.user, null);
  }
  known = choices.spaces;
  setScope(choices.user, choices.space);
  users.replaceChildren(...options(choices.users, choices.user));
  spaces.replaceChildren(
    h("option", { value: "" }, "All spaces"),
    ...options(choices.spaces, choices.space),
  );
}

function refresh(event) {
  showPicker(Boolean(event)).catch((error) => notify(error.message));
}

function choose(user, space) {
  if (user !== scope.user) events.dispatchEvent(new Event("user"));
  setScope(user, space);
  events.dispatchEvent(new Event("scope"));
  refresh();
}

users.addEventListener("change", () => choose(users.value, null));
spaces.addEventListener("change", () => choose(scope.user, spaces.value || null));
events.addEventListener("change", refresh);
