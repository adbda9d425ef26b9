// Play leads back to what was left: the menu with all that was typed, or the board of that game.

export function startReturning() {
  const play = document.getElementById("play");
  const [from] = document.referrer.split("?");
  const isFromHome = from === play.href || from.startsWith(`${play.href}setup`);
  const board = history.length > 1 && sessionStorage.getItem("pig-board");
  if (board === "menu" && isFromHome) {
    play.addEventListener("click", (event) => {
      event.preventDefault();
      history.back();
    });
  } else if (board?.startsWith?.("/") && !play.matches("[aria-current]")) {
    play.href = board;
  }
}
