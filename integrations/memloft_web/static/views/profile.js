import { call, callPage, ifKept } from "../parts/api.js";
import { cards, openable, openButton } from "../parts/card.js";
import { bar, h, section } from "../parts/dom.js";
import { counted } from "../parts/format.js";
import { words } from "../parts/labels.js";
import { action, disclosure, empty, live } from "../parts/states.js";

export const title = "Profile";
export const intro = "All that holds now, of which the brief is the most important part. Open a memory to correct it.";
export const symbol = "M16 8a4 4 0 1 1-8 0 4 4 0 0 1 8 0M4.5 20.5c1-4 4-5.5 7.5-5.5s6.5 1.5 7.5 5.5";

const LEVELS = { low: 1 / 3, medium: 2 / 3, high: 1 };

export function render() {
  return [live(load)];
}

async function load() {
  const [profile, { stances, dismissed }] = await Promise.all([call("profile"), callPage("persona")]);
  const shown = new Set();
  const statements = (heading, entries) => {
    const fresh = entries.filter((entry) => !shown.has(entry.id) && shown.add(entry.id));
    return fresh.length && section(heading, null, cards(fresh));
  };
  const fixed = profile.agent && h("div.said", {}, words(profile.agent), h("p.about", {}, "From the setting tiers.agent_profile"));
  const agent = [fixed, ...stances.map(stance)].filter(Boolean);
  const columns = [
    [
      statements("About you", profile.about),
      statements("Preferences", profile.preferences),
      statements("Facts", [...profile.facts, ...profile.knowledge]),
    ],
    [
      (profile.traits.length || dismissed.length) &&
        section("Traits", "open one for its evidence", traits(profile.traits), dismissed.length && dismissedTraits(dismissed)),
      agent.length && section("The assistant", "what it advised or undertook", h("div.cards.stances", {}, agent)),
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
  const load = async () => {
    const kept = await Promise.all([...new Set(evidence)].map((id) => ifKept(call("get", { id }))));
    return [cards(kept.filter(Boolean)), h("p.actions", {}, dismissal("Dismiss this trait", name, true))];
  };
  return disclosure("details.row.trait", `trait-${name}`, summary, load);
}

function dismissal(label, trait, dismissed) {
  return action("button.small", label, async () => {
    await callPage("dismiss", { trait, dismissed });
    return dismissed ? "Dismissed. It stays out of your profile." : "It can show in your profile again.";
  });
}

function dismissedTraits(names) {
  const row = (name) => h("div.project", { role: "group", ariaLabel: name }, name, dismissal("Bring back", name, false));
  const summary = [h("div.hint", {}, counted(names.length, "dismissed trait"))];
  return h("div.rows.dismissed", {}, disclosure("details.row", "dismissed", summary, async () => names.map(row)));
}

function stance({ id, text }) {
  return openable(h("article.card", {}, h("div.body", {}, words(text), h("p.about", {}, openButton(id, text)))), id);
}
