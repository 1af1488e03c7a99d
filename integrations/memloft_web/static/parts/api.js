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

/** Runs an operation of the JSON API. A failure throws an Error that is fit to show. */
export function call(name, values) {
  return post(`/v1/${name}`, values);
}

/** Likewise, for one of the page's own calls in calls.py. */
export function callPage(name, values) {
  return post(`/api/${name}`, values);
}

async function post(path, values = {}) {
  const response = await fetch(path, {
    method: "POST",
    headers: {
      Authorization: `Bearer ${localStorage.getItem("key")}`,
      "Content-Type": "application/json",
    },
    body: JSON.stringify({ ...scope, ...values }),
  }).catch(() => {
    throw new Error("Memloft is not running. Start `memloft ui` again, and open its new link.");
  });
  if (response.ok) return response.json();
  const explained = response.headers.get("Content-Type") === "application/json";
  const reason = explained ? (await response.json()).error : await response.text();
  throw Object.assign(new Error(reason), { status: response.status });
}
