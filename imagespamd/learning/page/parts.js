// The pieces that the views are made of. Strings only ever become text nodes: much here comes from mail.

import { preview } from "./daemon.js";

export const WORDS = { spam: "spam", ham: "legitimate" };

export function element(tag, attributes, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") node.addEventListener(name, value);
    else node.setAttribute(name, value);
  }
  node.append(...children.flat().filter((child) => child || child === 0));
  return node;
}

export const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
export const when = (seconds) =>
  new Date(seconds * 1000).toLocaleString("en-GB", { day: "numeric", month: "short", hour: "2-digit", minute: "2-digit" });
export const badge = (kind, text) => element("span", { class: `badge ${kind ?? ""}` }, text);
export const notice = (title, text) =>
  element("div", { class: "card padded" }, element("h3", {}, title), element("p", { class: "quiet" }, text));

export function keyed(key, text, kind, click) {
  const hint = element("kbd", { "aria-hidden": "true" }, key.toUpperCase());
  return element("button", { class: kind, "aria-keyshortcuts": key, click }, element("span", {}, text), hint);
}

export function image(id, alt) {
  const node = element("img", { alt, "data-id": id, load: () => URL.revokeObjectURL(node.src) });
  node.fetched = preview(id).then(
    (url) => (node.src = url),
    () => node.replaceWith(element("span", { class: "quiet" }, "No preview")),
  );
  return node;
}

const SOURCES = { clients: "Sending addresses", networks: "Networks", senders: "Envelope senders", domains: "Domains" };

export function sources(found, kinds = Object.keys(SOURCES)) {
  const groups = kinds.filter((kind) => found[kind].distinct).map((kind) =>
    element("div", {},
      element("dt", {}, SOURCES[kind], found[kind].distinct > 1 && ` (${found[kind].distinct})`),
      found[kind].most.map(([name, count]) =>
        element("dd", {}, element("bdi", {}, name), element("span", { class: "quiet" }, `${count}×`)))));
  return groups.length ? element("dl", { class: "sources" }, groups) : null;
}

export function standingOf(picture) {
  if (picture.label) return `${picture.is_copy ? "Copy of" : "Labelled"} ${WORDS[picture.label]}`;
  return picture.standing === "spam" ? "Scored as spam" : "Not labelled";
}

const part = (title, ...content) => element("div", {}, element("h4", {}, title), ...content);

export function sheet(picture, buttons, why) {
  const { score, threshold } = picture;
  const tests = Object.entries(picture.tests).sort((a, b) => b[1] - a[1]).map(([name, points]) =>
    element("tr", {},
      element("td", {}, element("code", {}, name)),
      element("td", {}, `${points > 0 ? "+" : "−"}${Math.abs(points).toFixed(1)}`)));
  const reasons = picture.reasons.map((reason) => element("li", {}, element("bdi", {}, reason)));
  const seen = picture.times_seen ? `In ${counted(picture.times_seen, "message")}, last on ${when(picture.last_seen)}` : "Only reported";
  return element("div", { class: "card sheet" },
    element("div", { class: "stage" }, image(picture.id, `A picture from mail, ${picture.width} by ${picture.height} pixels`)),
    element("div", { class: "facts" },
      element("div", { class: "actions" }, buttons),
      why && element("p", { class: "quiet" }, why),
      element("div", {},
        element("h3", { class: "verdict" },
          element("strong", {}, score.toFixed(1)),
          element("small", { class: "quiet" }, `threshold ${threshold}`),
          badge(picture.standing, standingOf(picture))),
        element("meter", { "aria-label": "Score", max: 2 * threshold, low: threshold / 2, high: threshold - 0.001, optimum: 0, value: score })),
      part("Reasons", reasons.length
        ? element("ul", {}, reasons)
        : element("p", {}, tests.length ? "Nothing stands out." : "Nothing in it counts towards spam.")),
      part("Seen", element("p", {}, seen), picture.alike > 1 && element("p", {}, `One of ${picture.alike} that look alike`)),
      sources(picture.sources, ["clients", "senders"]),
      tests.length > 0 && part("Points", element("table", {}, tests))));
}
