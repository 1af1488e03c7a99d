import { field, h } from "./dom.js";
import { splitTags } from "./format.js";

const KINDS = ["message", "fact", "preference", "summary", "lesson"];

export function dateInput() {
  return h("input", { type: "date", max: "9999-12-30" });
}

/** The first or the last moment of the chosen day, in the browser's time zone. */
export function moment(input, edge) {
  const time = edge === "end" ? "23:59:59.999" : "00:00";
  return input.value ? new Date(`${input.value}T${time}`).toISOString() : undefined;
}

/** A row of filters. `read()` gives those that are set, as the core takes them. */
export function filterRow(onchange, ...moreFields) {
  const kind = h(
    "select",
    {},
    h("option", { value: "" }, "Any"),
    KINDS.map((name) => h("option", {}, name)),
  );
  const [tags, session] = [h("input", { placeholder: "Any" }), h("input", { placeholder: "Any" })];
  const [since, until] = [dateInput(), dateInput()];
  const row = h(
    "div.filters",
    { onchange },
    field("Kind", kind),
    field("Tags", tags),
    field("Session", session),
    field("From", since),
    field("To", until),
    moreFields,
  );
  row.addEventListener("change", ({ target }) => target.classList.toggle("set", target.value !== ""));
  row.read = () => {
    const all = {
      kinds: kind.value && [kind.value],
      tags: tags.value && splitTags(tags.value),
      session: session.value,
      since: moment(since, "start"),
      until: moment(until, "end"),
    };
    return Object.fromEntries(Object.entries(all).filter(([, value]) => value));
  };
  return row;
}
