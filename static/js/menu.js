// Small comforts for the setup menu.
import { showGoal, startGoal } from "./goal.js";

const FADE_MS = 150;
const PRIVATE = /^(name|new|plays|reset|replaces|linked|shown|csrf)/;

export function showMenuValues() {
  showGoal();
  showHouseRules();
  showSeats();
}

export async function closeMenu() {
  const menu = document.querySelector(".menu");
  if (!menu || matchMedia("(prefers-reduced-motion)").matches) return;
  menu.classList.add("menu--leaving");
  await new Promise((resolve) => setTimeout(resolve, FADE_MS));
}

export function startMenu(signal) {
  startGoal(showLink);
  addEventListener("input", showHouseRules);
  addEventListener("input", showLink);
  addEventListener("input", noteTyped);
  addEventListener("input", outdateAdvice);
  addEventListener("click", addOrRemove);
  addEventListener("change", ({ target }) => {
    if (target.matches(".entrant__seat") && target.value === "empty") vacate(target);
    showSeats();
  });
  addEventListener("click", chooseWho);
  addEventListener("click", cancel, { signal });
  addEventListener("toggle", showLanguages, true);
  addEventListener("keydown", ({ key, isComposing }) => {
    if (key === "Escape" && !isComposing) document.getElementById("cancel")?.click();
  });
}

function fields() {
  return [...new FormData(document.querySelector(".menu form") ?? undefined)];
}

// Each part of the house rules' summary lists, in data-when, the field values that make it true.
function showHouseRules() {
  const values = fields();
  if (values.some(([name, value]) => /^start/.test(name) && /[^0\s]/.test(value))) {
    values.push(["starts", "y"]);
  }
  const chosen = values.map(([name, value]) => `${name}=${value.trim()}`);
  for (const part of document.querySelectorAll("[data-when]")) {
    part.hidden = !part.dataset.when.split(" ").every((value) => chosen.includes(value));
  }
}

// For browsers whose styles cannot tell which option is chosen.
function showSeats() {
  for (const list of document.querySelectorAll(".entrant__seat")) {
    list.closest(".entrant").classList.toggle("entrant--empty", list.value === "empty");
  }
}

function showLink() {
  const link = document.getElementById("link");
  if (!link) return;
  const shared = new URLSearchParams(fields().filter(([name]) => !PRIVATE.test(name)));
  link.value = `${link.value.split("?")[0]}?${shared}`;
  for (const help of document.querySelectorAll(".menu__help")) help.search = shared;
}

// A head start that was typed is meant for that row, even if it is the one that was there.
function noteTyped({ target }) {
  const [, row] = /^start(\d)$/.exec(target.name) ?? [];
  if (row) noteShown(target.form, row, (each) => each.replace(/^\d+/, ""));
}

function noteShown({ elements: { shown } }, row, change) {
  const rows = shown.value.split(" ");
  shown.value = rows.map((each, at) => (at === row - 1 ? change(each) : each)).join(" ");
}

// What Make it even said is true only of the game as it stood, and its head starts of those seats.
function outdateAdvice({ target }) {
  const advice = document.getElementById("evened");
  if (!advice || /^(name|dice|coach|apart)/.test(target.name)) return;
  advice.remove();
  if (!/^seat/.test(target.name)) return;
  for (const box of target.form.querySelectorAll(".house [name^=start]")) box.value = "0";
  showHouseRules();
}

// The tiles are one choice, though another phone is a field of its own.
function chooseWho({ target }) {
  if (!target.matches(".mode__radio")) return;
  const { apart, seat2 } = target.form.elements;
  if (target !== apart) apart.checked = false;
  else if (seat2 instanceof RadioNodeList) seat2.value = "human";
  showHouseRules();
  showLink();
}

function addOrRemove({ target }) {
  const button = target.closest(".entrant__add, .entrant__remove");
  if (!button) return;
  const [row, adds] = [button.closest(".entrant"), button.matches(".entrant__add")];
  row.querySelector("select").value = adds ? "human" : "empty";
  if (!adds) vacate(row);
  showSeats();
  const offers = [...document.querySelectorAll(".entrant__add")];
  (adds ? row.querySelector("input") : offers.find((each) => each.offsetParent)).focus();
  showLink();
}

// Whoever fills the row next is a newcomer, unless their name says otherwise.
function vacate(part) {
  const row = part.closest(".entrant");
  const [name, marker] = ["[name^=name]", "[name^=new]"].map((field) => row.querySelector(field));
  if (!marker) return;
  marker.value = "y";
  name.placeholder = marker.dataset.default;
  if (name.value === name.defaultValue) name.value = "";
  const [{ form }, number] = [marker, marker.name.slice(-1)];
  form.elements[`start${number}`].value = "0";
  form.elements[`plays${number}`].value = "steady";
  noteShown(form, number, (each) => each && "0:steady");
}

function showLanguages({ target }) {
  if (target.matches(".languages[open]")) target.scrollIntoView({ block: "nearest" });
}

async function cancel(event) {
  if (event.target.id !== "cancel") return;
  event.preventDefault();
  await closeMenu();
  location.assign(event.target.href);
}
