/** Whose memory is shown. It is empty until the server has named its default. */
export const scope = JSON.parse(sessionStorage.getItem("scope") ?? "{}");

export function setScope(user, space) {
  sessionStorage.setItem("scope", JSON.stringify(Object.assign(scope, { user, space })));
}

/** Moves the key, if the address has one, into storage that only this origin can read. */
export function takeKey() {
  const key = location.hash.match(/^#key=([\w-]+)/)?.[1];
  if (key) {
    localStorage.setItem("key", key);
    history.replaceState(null, "", "/");
  }
  return Boolean(key);
}

/** Calls one of the server's functions. A failure throws an Error that is fit to show. */
export async function call(name, values = {}, extra = {}) {
  const response = await fetch(`/api/${name}`, {
    method: "POST",
    headers: {
      Authorization: `Bearer ${localStorage.getItem("key")}`,
      "Content-Type": "application/json",
    },
    body: JSON.stringify({ ...scope, ...extra, arguments: values }),
  }).catch(() => {
    throw new Error("Memloft is not running. Start `memloft ui` again, and open its new link.");
  });
  if (response.ok) return response.json();
  const explained = response.headers.get("Content-Type") === "application/json";
  const reason = explained ? (await response.json()).error : await response.text();
  throw Object.assign(new Error(reason), { status: response.status });
}
