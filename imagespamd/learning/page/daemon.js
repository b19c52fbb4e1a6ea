// Requests to the daemon. The token goes in a header and never in a cookie, so no other site can use it.

const KEY = "imagespamd-review-token";

export class Refused extends Error {}

export const session = {
  get token() {
    return sessionStorage.getItem(KEY);
  },
  set token(value) {
    if (value) sessionStorage.setItem(KEY, value);
    else sessionStorage.removeItem(KEY);
  },
};

async function request(path, options) {
  // A header holds bytes, so the token is sent as UTF-8.
  const token = String.fromCharCode(...new TextEncoder().encode(session.token));
  const response = await fetch(`api/${path}`, { ...options, headers: { Authorization: `Bearer ${token}` } }).catch(() => {
    throw new Error("The daemon does not answer. Try again once it is running.");
  });
  if (response.status === 401) throw new Refused("That is not the review token.");
  if (!response.ok) {
    const { error } = await response.json().catch(() => ({ error: `status ${response.status}` }));
    throw new Error(`That did not work: ${error}`);
  }
  return response;
}

export async function ask(name, parameters = {}) {
  return (await request(name, { method: "POST", body: JSON.stringify(parameters) })).json();
}

export async function preview(id) {
  return URL.createObjectURL(await (await request(`previews/${id}`)).blob());
}
