import { call } from "../parts/api.js";
import { cards } from "../parts/card.js";
import { bar, h, section } from "../parts/dom.js";
import { counted } from "../parts/format.js";
import { words } from "../parts/labels.js";
import { disclosure, empty, live } from "../parts/states.js";

export const title = "Profile";
export const intro = "What holds now, and what an assistant starts from. Open a memory to correct or delete it.";
export const symbol = "M16 8a4 4 0 1 1-8 0 4 4 0 0 1 8 0M4.5 20.5c1-4 4-5.5 7.5-5.5s6.5 1.5 7.5 5.5";

const LEVELS = { low: 1 / 3, medium: 2 / 3, high: 1 };

export function render() {
  return [live(load)];
}

async function load() {
  const profile = await call("profile");
  const shown = new Set();
  const statements = (heading, entries) => {
    const fresh = entries.filter((entry) => !shown.has(entry.id) && shown.add(entry.id));
    return fresh.length && section(heading, null, cards(fresh));
  };
  const agent = [profile.agent, ...profile.agent_traits].filter(Boolean);
  const columns = [
    [
      statements("About you", profile.about),
      statements("Preferences", profile.preferences),
      statements("Facts", [...profile.facts, ...profile.knowledge]),
    ],
    [
      profile.traits.length && section("Traits", "open one for its evidence", traits(profile.traits)),
      agent.length && section("The assistant", "what it advised or undertook", h("div.rows.said", {}, agent.map(words))),
    ],
  ].filter((column) => column.some(Boolean));
  if (!columns.length) {
    return empty(
      "No profile yet",
      "It grows from facts and preferences: those you add, and those found in your conversations.",
    );
  }
  return h("div.profile", {}, columns.map((column) => h("div", {}, column)));
}

function traits(all) {
  return [...Map.groupBy(all, (each) => each.group)].flatMap(([group, members]) => [
    h("h3", {}, group),
    h("div.rows", {}, members.map(trait)),
  ]);
}

function trait({ name, level, evidence }) {
  const summary = [
    h("div", {}, h("strong", {}, name), h("p.about", {}, counted(new Set(evidence).size, "source"))),
    h("span.level", {}, level, bar(LEVELS[level])),
  ];
  const load = async () => cards((await Promise.all([...new Set(evidence)].map(entryIfKept))).filter(Boolean));
  return disclosure("details.row.trait", summary, load);
}

/** It may have been deleted since the profile was read. */
function entryIfKept(id) {
  return call("get", { id }).catch((error) => {
    if (error.status !== 404) throw error;
  });
}
