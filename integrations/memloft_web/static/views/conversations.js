import { callPage } from "../parts/api.js";
import { h, icon } from "../parts/dom.js";
import { counted, shortened } from "../parts/format.js";
import { chip, date } from "../parts/labels.js";
import { paged } from "../parts/paging.js";
import { placeOf, titleOf } from "../parts/place.js";
import { selection } from "../parts/selection.js";
import { empty } from "../parts/states.js";
import { transcript } from "../parts/transcript.js";
import { importLink } from "../parts/welcome.js";

export const title = "Conversations";
export const intro = "Every chat that is remembered, as it was said.";
export const symbol = "M6 4.5h12A2.5 2.5 0 0 1 20.5 7v7a2.5 2.5 0 0 1-2.5 2.5h-6.5L7 20v-3.5H6A2.5 2.5 0 0 1 3.5 14V7A2.5 2.5 0 0 1 6 4.5";

/** With a message's id in the address, its conversation takes the whole view. */
export const renderOne = transcript;

export function render() {
  const wanted = h("input", { type: "search", ariaLabel: "Find by title", placeholder: "Find by title", dir: "auto" });
  const chosen = selection("conversations", "conversation");
  const list = paged({
    one: "conversation",
    async fetch(offset, limit) {
      const { total, conversations } = await callPage("conversations", { containing: wanted.value, offset, limit });
      return { total, items: conversations };
    },
    draw: (conversations) => h("div.cards", {}, conversations.map((each) => row(each, chosen))),
    nothing: () =>
      wanted.value.trim()
        ? empty("No title has these words", "Search looks through the messages too.")
        : empty("No conversations yet", "Talk to an assistant that uses Memloft, or bring in your past chats.", importLink()),
  });
  wanted.addEventListener("input", list.restart);
  return [h("div.ask.slim", { role: "search" }, icon(symbol), wanted), ...chosen.around(list)];
}

function row(conversation, chosen) {
  const { id, title, opening, at, messages, space } = conversation;
  const name = titleOf(conversation);
  const body = h(
    "div.body",
    {},
    h("a.title", { href: placeOf(id), dir: "auto" }, name),
    title && h("p.opening", { dir: "auto" }, shortened(opening, 160)),
    h("p.about", {}, date(at), counted(messages, "message"), space && chip(space)),
  );
  const element = h("article.card.chat", {}, chosen.box(id, name), body);
  element.dataset.id = id;
  return element;
}
