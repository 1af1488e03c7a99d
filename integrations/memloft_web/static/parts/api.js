const saved = JSON.parse(sessionStorage.getItem("scope") ?? "{}");

/** Whose memory is shown. It is empty until the server has named its default. */
// A choice made under an earlier link must not override what a new link opens on.
export const scope = saved.key === localStorage.getItem("key") ? (saved.scope ?? {}) : {};

export function setScope(user, space) {
  Object.assign(scope, { user, space });
  sessionStorage.setItem("scope", JSON.stringify({ key: localStorage.getItem("key"), scope }));
}

/** Moves the key, if the address has one, into storage that only this origin can read. */
export function takeKey() {
  const key = location.hash.match(/^#key=([\w-]+)/)?.[1];
  if (key) {
    localStorage.setItem("key", key);
    history.replaceState(null, "", "/");
    setScope(undefined, undefined);
  }
  return Boolean(key);
}

/** Runs an operation of the JSON API. A failure throws an Error that is fit to show. */
export async function call(name, values) {
  return (await post(`/v1/${name}`, values)).json();
}

/** Likewise, for one of the page's own calls in calls.py. */
export async function callPage(name, values) {
  return (await post(`/api/${name}`, values)).json();
}

/** Undefined for an entry that has been deleted since its id was read. */
export function ifKept(promise) {
  return promise.catch((error) => {
    if (error.status !== 404) throw error;
  });
}

export function post(path, values = {}) {
  return send(path, JSON.stringify({ ...scope, ...values }), { "Content-Type": "application/json" });
}

/** Starts an import. The file's name goes in a header, since URLs end up in logs. */
export function upload(file, values) {
  const about = { ...scope, name: file.name.toWellFormed(), edited: Math.max(file.lastModified / 1000, 0), ...values };
  return send("/api/import", file, { "Memloft-Upload": encodeURIComponent(JSON.stringify(about)) });
}

async function send(path, body, headers) {
  const response = await fetch(path, {
    method: "POST",
    headers: { Authorization: `Bearer ${localStorage.getItem("key")}`, ...headers },
    body,
  }).catch(() => {
    throw new Error("Memloft is not running. Start `memloft ui` again, and open its new link.");
  });
  if (response.ok) return response;
  const explained = response.headers.get("Content-Type") === "application/json";
  const reason = explained ? (await response.json()).error : await response.text();
  throw Object.assign(new Error(reason), { status: response.status });
}
