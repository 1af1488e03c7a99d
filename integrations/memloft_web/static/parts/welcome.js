import { button, h } from "./dom.js";
import { addEntry } from "./editor.js";
import { empty } from "./states.js";

export function importLink(selector = "a.button") {
  return h(selector, { href: "#data" }, "Import a file");
}

/** For a memory that holds nothing. */
export function welcome() {
  return empty(
    "Nothing is remembered yet",
    "Bring in your past chats from ChatGPT or Claude, or write something down. Whatever you tell an assistant that uses Memloft shows up here too.",
    h("p.actions", {}, importLink("a.button.primary"), button("button", "Write the first memory", addEntry)),
  );
}
