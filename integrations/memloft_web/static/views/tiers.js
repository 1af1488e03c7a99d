import { call, ifKept } from "../parts/api.js";
import { cards } from "../parts/card.js";
import { bar, h, section } from "../parts/dom.js";
import { counted, day, shortened } from "../parts/format.js";
import { chip, date, words } from "../parts/labels.js";
import { disclosure, empty, live } from "../parts/states.js";

export const title = "Tiers";
export const intro = "Recent exchanges settle into topics, and the hottest topics shape the profile.";
export const symbol = "m12 4 8.5 4.5L12 13 3.5 8.5ZM3.5 12.5 12 17l8.5-4.5M3.5 16.5 12 21l8.5-4.5";

const KEYWORDS = 5;

export function render() {
  return [live(load)];
}

async function load() {
  const { short_term: recent, segments, archive } = await call("tiers");
  if (!recent.length && !segments.length && !archive.length) {
    return empty(
      "No conversations yet",
      "A few seconds after a conversation is stored, its exchanges show here.",
    );
  }
  const hottest = Math.max(segments[0]?.heat ?? 0, archive[0]?.heat ?? 0, 1);
  const topics = (list) => h("div.rows", {}, list.map((segment) => topic(segment, hottest)));
  return h(
    "div.tiers",
    {},
    section(
      "Short term",
      `${counted(recent.length, "exchange")}, newest first`,
      recent.toReversed().map(page),
    ),
    h(
      "div",
      {},
      section(
        "Topics",
        "heat: visits, new exchanges and recency",
        segments.length ? topics(segments) : h("p.hint", {}, "Exchanges move here once short term is full."),
      ),
      archive.length && section("Archive", "cooled off, but still searched", topics(archive)),
    ),
  );
}

function page({ messages, at, summary, promoted }) {
  return h(
    "div.page",
    {},
    h(
      "p.about",
      {},
      date(at),
      h("bdi.gist", {}, summary),
      promoted && h("span.badge.current", {}, "read for the profile"),
    ),
    cards(messages),
  );
}

function topic(segment, hottest) {
  const figures = [counted(segment.pages, "exchange"), counted(segment.visits, "visit")];
  const summary = [
    h(
      "div",
      {},
      words(shortened(segment.summary, 200)),
      h("p.about", {}, segment.keywords.slice(0, KEYWORDS).map(chip)),
      h("p.about", {}, [...figures, `last used ${day(segment.last_used)}`].join(" · ")),
    ),
    h("span.heat", {}, h("strong", {}, segment.heat.toFixed(1)), " heat", bar(segment.heat / hottest)),
  ];
  const load = async () => ((await ifKept(call("pages", { segment: segment.number }))) ?? []).map(page);
  return disclosure("details.row.topic", `topic-${segment.number}`, summary, load);
}
