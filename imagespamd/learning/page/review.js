// The three views, labelling and undo.

import { campaignCard } from "./campaigns.js";
import { ask, Refused, session } from "./daemon.js";
import { badge, counted, element, keyed, notice, sheet, when, WORDS } from "./parts.js";

const $ = (id) => document.getElementById(id);
const VIEWS = { next: showNext, campaigns: showCampaigns, model: showModel };
const WHY = {
  unsure: "Of the recent pictures, the learner is least sure of this one.",
  "needs-spam": "The learner has no spam to start from. This is the likeliest.",
  "needs-ham": "The learner has no legitimate picture to start from. This is the likeliest.",
  undone: "You took back your answer about this picture.",
};
const history = []; // each step's pictures, with the labels that they had before it
let skipped = [];
let cards = [];
let busy = false;

const view = () => (Object.hasOwn(VIEWS, location.hash.slice(1)) ? location.hash.slice(1) : "next");
const say = (text) => ($("status").textContent = text);

// One thing at a time, so that a second key press cannot label a picture that nobody has seen yet.
const action = (work) => async (...values) => {
  if (busy) return;
  busy = true;
  const started = view();
  document.body.setAttribute("aria-busy", "true");
  $("error").textContent = "";
  try {
    await work(...values);
  } catch (error) {
    $("closer").close();
    if (error instanceof Refused) showSignIn();
    $("error").textContent = error.message;
  } finally {
    busy = false;
    document.body.removeAttribute("aria-busy");
    $("loading").hidden = true;
    $("undo").disabled = !history.length;
    if (view() !== started) route();
  }
};

function reveal(name) {
  $("sign-in").hidden = name !== "sign-in";
  for (const each of Object.keys(VIEWS)) $(`${each}-view`).hidden = each !== name;
  for (const node of document.querySelectorAll("[data-signed-in]")) node.hidden = name === "sign-in";
  for (const link of document.querySelectorAll("nav a")) link.ariaCurrent = link.hash === `#${view()}` ? "page" : null;
}

function showSignIn() {
  session.token = null;
  reveal("sign-in");
  $("token").focus();
}

const route = action(async (fresh) => {
  if (!session.token) return showSignIn();
  const name = view();
  $("closer").close();
  reveal(null);
  $("loading").hidden = false;
  if (fresh === true) await ask("survey");
  await VIEWS[name]();
  reveal(name);
});

async function showNext(undone) {
  const { picture, why, labelled, waiting } = await ask("next", { skipped, undone });
  const pressed = document.activeElement.closest("#question button")?.getAttribute("aria-keyshortcuts");
  $("progress").textContent = `Labelled: ${labelled.spam} spam, ${labelled.ham} legitimate. Unlabelled: ${waiting.toLocaleString("en")}.`;
  const question = picture
    ? sheet(picture, [...labelButtons(picture), keyed("k", "Skip", "", () => skip(picture.id))], WHY[why])
    : notice("Nothing to ask", "Pictures appear here as mail arrives with review turned on. Reload to look again, and to see any that you skipped.");
  await question.querySelector("img")?.fetched;
  $("question").replaceChildren(question);
  if (pressed) $("question").querySelector(`[aria-keyshortcuts="${pressed}"]`)?.focus();
}

const labelButtons = ({ id }) => [
  keyed("s", "Spam", "spam", () => label([id], "spam")),
  keyed("l", "Legitimate", "ham", () => label([id], "ham")),
];

async function showCampaigns(start = 0) {
  const { campaigns, total, days } = await ask("campaigns", { start });
  const added = campaigns.map((campaign) => campaignCard(campaign, { label, open }));
  cards = [...cards.slice(0, start), ...added];
  if (!start) $("campaign-list").replaceChildren(total ? "" : notice("No campaigns", "No picture has come twice, alike or altered."));
  $("campaign-list").append(...added.map((card) => card.node));
  if (start) added[0]?.node.focus();
  $("campaign-count").textContent = `${total} in the last ${counted(days, "day")}, largest first. Size alone says nothing: newsletters are bulk too.`;
  $("more").hidden = cards.length >= total;
}

async function showModel() {
  const { models } = await ask("models");
  const active = models.find((model) => model.active);
  const row = (tag, cells) => element("tr", {}, cells.map((cell) => element(tag, {}, cell)));
  $("model-state").textContent = active ? `Model ${active.id} is in use` : "No site model is in use";
  $("rollback").disabled = !active;
  $("model-history").hidden = !models.length;
  $("model-history").replaceChildren(element("table", {},
    row("th", ["Model", "Fitted", "Learner", "Labels", "Held-back spam caught", "Held-back legitimate flagged", "State"]),
    models.map((model) => row("td", [
      model.id, when(model.created), model.learner.toUpperCase(), model.labels,
      `${model.trial.caught} of ${model.trial.spam} (${model.alone.caught} without it)`,
      `${model.trial.flagged} of ${model.trial.ham} (${model.alone.flagged} without it)`,
      model.active ? badge("ham", "In use") : badge(null, model.withdrawn ? "Withdrawn" : "Replaced"),
    ]))));
}

async function refresh(changed, undone) {
  if (view() === "next") await showNext(undone);
  if (view() !== "campaigns") return;
  for (const card of cards.filter(({ ids }) => ids.some((id) => changed.includes(id)))) {
    card.update(await ask("standings", { ids: card.ids }));
  }
}

const label = action(async (ids, kind) => {
  const { before } = await ask("label", { labels: ids.map((id) => [id, kind]) });
  history.push({ ids, before });
  $("closer").close();
  say(`Labelled ${counted(ids.length, "picture")} ${WORDS[kind]}.`);
  await refresh(ids);
});

const skip = action(async (id) => {
  skipped.push(id);
  history.push({ ids: [id] });
  say("Skipped.");
  await showNext();
});

const undo = action(async () => {
  const { ids, before } = history.at(-1);
  if (before) await ask("label", { labels: before });
  else skipped = skipped.filter((id) => id !== ids[0]);
  history.pop();
  say(before ? `Took back the label on ${counted(ids.length, "picture")}.` : "Took back the skip.");
  await refresh(ids, ids.length === 1 ? ids[0] : undefined);
});

const open = action(async (id) => {
  const picture = await ask("picture", { id });
  const forget = picture.own && keyed("r", "Remove label", "", action(async () => {
    history.push({ ids: [id], ...(await ask("label", { labels: [[id, null]] })) });
    $("closer").close();
    say("Removed the label.");
    await refresh([id]);
  }));
  $("closer-body").replaceChildren(sheet(picture, [...labelButtons(picture), forget]));
  await $("closer-body").querySelector("img")?.fetched;
  $("closer").showModal();
});

const changeModel = (name) => action(async () => {
  say("Working…");
  say((await ask(name).finally(() => say(""))).outcome);
  await showModel();
});

document.addEventListener("keydown", (event) => {
  const key = event.key?.toLowerCase();
  if (event.ctrlKey || event.metaKey || event.altKey || event.repeat || !/^[a-z]$/.test(key)) return;
  if (!session.token || !$("shortcuts").checked) return;
  const find = (scope) => scope?.querySelector(`[aria-keyshortcuts="${key}"]`);
  const scope = view() === "next" ? $("question") : document.activeElement.closest(".campaign");
  ($("closer").open ? find($("closer")) : find(scope) ?? find(document.querySelector("footer")))?.click();
});

$("sign-in").addEventListener("submit", (event) => {
  event.preventDefault();
  session.token = $("token").value.trim();
  $("token").value = "";
  route(true);
});
$("sign-out").addEventListener("click", () => {
  session.token = null;
  location.reload();
});
$("undo").addEventListener("click", undo);
$("more").addEventListener("click", action(() => showCampaigns(cards.length)));
$("refit").addEventListener("click", changeModel("refit"));
$("rollback").addEventListener("click", changeModel("rollback"));
addEventListener("hashchange", route);
route(true);
