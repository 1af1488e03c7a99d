import { call, callPage, ifKept } from "./api.js";
import { openable, openButton } from "./card.js";
import { askToDelete } from "./deleting.js";
import { button, h } from "./dom.js";
import { counted, day, shortened } from "./format.js";
import { chip, kindBadge, statusBadge, words } from "./labels.js";
import { openPanel } from "./panel.js";
import { placeOf, sourceOf, titleOf } from "./place.js";
import { selection } from "./selection.js";
import { empty, live } from "./states.js";

const AT_ONCE = 50;
const CHARACTERS = 4000;
const SPEAKERS = { user: "You", assistant: "Assistant", tool: "Tool" };

/** A conversation in order, opened at the message that this entry is or was drawn from. */
export function transcript(id) {
  const heading = h("h1", { tabIndex: -1, dir: "auto" }, "Conversation");
  const summary = h("div.summary");
  const chosen = selection("ids", "message");
  const reach = { before: AT_ONCE, after: AT_ONCE };
  // If the message that it is open at gets deleted, it stays open at the nearest of these.
  let anchors = [id];
  let marked;

  async function locate() {
    for (const anchor of anchors) {
      const source = await ifKept(sourceOf(anchor));
      if (source !== undefined) return source;
    }
  }

  function more(label, side) {
    const further = button("button", label, () => {
      reach[side] += 4 * AT_ONCE;
      region.reload();
    });
    return h("p.actions.further", {}, further);
  }

  const region = live(async () => {
    const source = await locate();
    if (!source) {
      heading.textContent = "Conversation";
      summary.replaceChildren();
      return empty("This conversation is not here", "It has been deleted, or belongs to another user or space.");
    }
    const { message, conversation } = source;
    const found = await call("around", { id: message.id, before: reach.before + 1, after: reach.after + 1 });
    const place = found.findIndex((each) => each.id === message.id);
    const shown = found.slice(Math.max(place - reach.before, 0), place + reach.after + 1);
    const drawn = await callPage("drawn", { ids: shown.map((each) => each.id) });
    anchors = [...found.slice(place), ...found.slice(0, place).reverse()].map((each) => each.id);
    // The list opens a conversation at its first message, which is then nothing to point out.
    marked ??= id !== conversation.id && message.id;
    if (region.isConnected) history.replaceState(null, "", placeOf(message.id === marked ? id : message.id));
    heading.textContent = titleOf(conversation);
    summary.replaceChildren(...header(conversation));
    return [
      place > reach.before && more("Show earlier messages", "before"),
      h("ol.transcript", {}, shown.map((each, i) => turn(each, shown[i - 1], drawn[each.id] ?? [], each.id === marked, chosen))),
      found.length - place - 1 > reach.after && more("Show later messages", "after"),
    ];
  });
  region.addEventListener("drawn", () => arrive(region), { once: true });
  const back = h("a.back", { href: "#conversations" }, "← All conversations");
  return [back, h("div.heading", {}, heading), summary, ...chosen.around(region)];
}

function arrive(region) {
  const message = region.querySelector(".marked");
  message?.querySelector(".open").focus({ preventScroll: true });
  message?.scrollIntoView({ block: message.offsetHeight > innerHeight / 2 ? "start" : "center" });
}

function header(conversation) {
  const { id, messages, space } = conversation;
  const title = `Delete the conversation “${shortened(titleOf(conversation), 80)}” for good?`;
  const remove = () => askToDelete(title, { conversations: [id] }, () => location.replace("#conversations"));
  return [
    h("p.about", {}, counted(messages, "message"), space && chip(space)),
    button("button.small.danger", "Delete conversation", remove),
  ];
}

function turn(message, previous, facts, isMarked, chosen) {
  const speaker = h("bdi.speaker", {}, message.speaker ?? SPEAKERS[message.source]);
  const about = h("p.about", {}, speaker, statusBadge(message), message.version > 1 && h("span", {}, "edited"), openButton(message.id, message.text));
  const body = h("div.body", {}, about, words(shortened(message.text, CHARACTERS)), facts.length && h("div.facts", {}, facts.map(fact)));
  const element = h(`article.card.turn.${message.source}`, {}, chosen.box(message.id, message.text), body);
  element.classList.toggle("marked", isMarked);
  const isNewDay = !previous || day(previous.at) !== day(message.at);
  return h("li", {}, isNewDay && h("p.day", {}, day(message.at)), openable(element, message.id));
}

function fact(entry) {
  const content = [kindBadge(entry), statusBadge(entry), h("bdi", {}, shortened(entry.text, 200))];
  return button("button.fact", content, () => openPanel(entry.id));
}
