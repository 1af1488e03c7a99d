const DAY = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeZone: "UTC" });

/** The day as it was where the words were said, which is the day that a model is told. */
export function day(time) {
  const date = time.slice(0, 10);
  return date === "1970-01-01" ? "undated" : DAY.format(new Date(date));
}

export function counted(number, one, many = `${one}s`) {
  return `${number.toLocaleString("en")} ${number === 1 ? one : many}`;
}

export function listed(parts) {
  return new Intl.ListFormat("en-GB").format(parts);
}

export function shortened(text, most) {
  return text.length > most ? `${text.slice(0, most).toWellFormed()}…` : text;
}

export function splitTags(written) {
  return written.split(",").map((tag) => tag.trim()).filter(Boolean);
}
