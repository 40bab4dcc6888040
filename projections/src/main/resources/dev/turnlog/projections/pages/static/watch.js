// Notices that a game has moved on. It loads the page again unless that would lose something.
import { isChanged, markEdits } from "./forms.js";

const watch = document.querySelector("#watch");

const hasInput = (within) => [...within.querySelectorAll("input, select, textarea")].some(isChanged);

function offerNewTurn() {
  const orders = document.querySelector("#order-form");
  const keeps = orders && (hasInput(orders) || "unsent" in orders.dataset);
  const button = watch.querySelector("button");
  button.textContent = keeps ? "Show it, and keep my orders" : "Show it";
  button.onclick = () => {
    if (!keeps) return location.assign(watch.dataset.home);
    orders.append(Object.assign(document.createElement("input"), { type: "hidden", name: "keep", value: "yes" }));
    orders.submit();
  };
  button.parentElement.hidden = false;
}

// The parts that say what is in force follow the game, while what is being typed stays.
async function refresh(version) {
  const answer = await fetch(watch.dataset.home).catch(() => null);
  if (!answer?.ok) return;
  const page = new DOMParser().parseFromString(await answer.text(), "text/html");
  for (const part of document.querySelectorAll("[data-live]")) {
    const newer = page.querySelector(`[data-live="${part.dataset.live}"]`);
    if (newer) part.replaceWith(newer.cloneNode(true));
  }
  watch.dataset.version = version;
  markEdits();
  dispatchEvent(new Event("refreshed"));
}

async function look() {
  if (document.hidden) return;
  const answer = await fetch(watch.dataset.url).catch(() => null);
  if (!answer?.ok) return;
  const pulse = await answer.json();
  if (pulse.version !== watch.dataset.version && watch.dataset.reloads === "yes" && !hasInput(document)) {
    scrollTo(0, pulse.turn === watch.dataset.turn ? scrollY : 0);
    const query = new URLSearchParams(location.search);
    for (const outdated of ["turn", "done"]) query.delete(outdated);
    history.replaceState(null, "", location.pathname + (query.size ? "?" + query : ""));
    location.reload();
  } else if (pulse.turn !== watch.dataset.turn) {
    offerNewTurn();
  } else {
    if (pulse.version !== watch.dataset.version) await refresh(pulse.version);
    const awaited = document.querySelector("#awaited");
    if (awaited && awaited.textContent !== pulse.waiting) awaited.textContent = pulse.waiting;
  }
}

if (watch) {
  document.addEventListener("visibilitychange", look);
  const again = () => setTimeout(() => look().finally(again), 3000);
  again();
}
