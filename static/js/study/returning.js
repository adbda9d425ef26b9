// From How to play, Play goes back to the menu that was left, which still holds what was typed.

export function startReturning() {
  const play = document.getElementById("play");
  if (!(play && document.getElementById("how-to-play")) || history.length < 2) return;
  const [from] = document.referrer.split("?");
  if (from !== play.href && !from.startsWith(`${play.href}setup`)) return;
  play.addEventListener("click", (event) => {
    event.preventDefault();
    history.back();
  });
}
