// Safari keeps a page for Back over plain HTTP, whatever its headers say.
const STORE = "pig-forgotten";

export function startForgetting() {
  addEventListener("submit", ({ target }) => {
    if (!target.matches("[data-forgets]")) return;
    localStorage.setItem(STORE, Date.now());
    sessionStorage.clear();
  });
  addEventListener("pageshow", ({ persisted }) => {
    if (persisted && localStorage.getItem(STORE) > performance.timeOrigin) location.replace("");
  });
}
