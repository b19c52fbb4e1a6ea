// A campaign as a grid. A label goes only to pictures that are on show and ticked: a cluster can hold a stray.

import { badge, counted, element, image, keyed, sources, standingOf, when, WORDS } from "./parts.js";

const AT_FIRST = 8;
const STANDINGS = { spam: "Spam", ham: "Legitimate", mixed: "Mixed", unjudged: "Not judged" };

export function campaignCard(campaign, { label, open }) {
  const grid = element("ul", { class: "grid" });
  const standing = element("span", {});
  const ticked = () => [...grid.querySelectorAll("input:checked")].map((box) => Number(box.value));
  const buttons = [["s", "spam"], ["l", "ham"]].map(([key, kind]) => keyed(key, "", kind, () => label(ticked(), kind)));
  const rest = element("button", { class: "plain", click: showRest },
    campaign.pictures.length < campaign.distinct ? `Show ${campaign.pictures.length}` : "Show all");
  rest.hidden = campaign.pictures.length <= AT_FIRST;

  function tile(picture) {
    const name = `picture ${campaign.pictures.indexOf(picture) + 1}`;
    return element("li", {},
      element("button", { click: () => open(picture.id) }, image(picture.id, `Enlarge ${name}`)),
      element("input", { type: "checkbox", checked: "", value: picture.id, "aria-label": `Include ${name}`, change: count }),
      element("span", { class: "mark" }));
  }

  function count() {
    for (const button of buttons) {
      button.firstChild.textContent = `Label ${ticked().length} ${WORDS[button.className]}`;
      button.disabled = !ticked().length;
    }
  }

  function showRest() {
    grid.append(...campaign.pictures.slice(AT_FIRST).map(tile));
    grid.children[AT_FIRST].firstChild.focus();
    rest.hidden = true;
    update(campaign);
  }

  function update(latest) {
    Object.assign(campaign, latest);
    standing.replaceChildren(badge(campaign.standing, STANDINGS[campaign.standing]));
    grid.querySelectorAll(".mark").forEach((mark, index) => {
      const picture = campaign.pictures[index];
      mark.replaceChildren(picture.label ? badge(picture.label, standingOf(picture)) : "");
    });
    count();
  }

  grid.append(...campaign.pictures.slice(0, AT_FIRST).map(tile));
  update(campaign);
  const node = element("article", { class: "card campaign", tabindex: -1 },
    element("div", { class: "heading" },
      element("h3", {}, counted(campaign.messages, "message")),
      standing,
      element("span", { class: "quiet" }, `${counted(campaign.distinct, "picture")} · last on ${when(campaign.last_seen)}`),
      element("div", { class: "actions" }, rest, buttons)),
    grid,
    sources(campaign.sources));
  return { node, update, ids: campaign.pictures.map((picture) => picture.id) };
}
