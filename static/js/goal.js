// The goal's slider. The box beside it is the field that is sent, and the two move together.
const SLOP_PX = 8;

export function showGoal() {
  const slider = document.getElementById("slider");
  const typed = Number.parseInt(document.getElementById("goal")?.value, 10);
  if (slider && typed) slider.value = typed;
}

// Browsers move the thumb as soon as a finger lands on the track. So a touch counts only once it
// has gone sideways, or has ended where it began.
export function startGoal(onChange) {
  let touch = null;

  function take() {
    document.getElementById("goal").value = document.getElementById("slider").value;
    onChange();
  }

  function input({ target }) {
    if (target.id === "goal" || touch?.way === "scroll") showGoal();
    else if (target.id === "slider" && (!touch || touch.way === "slide")) take();
  }

  function start({ target, touches: [{ screenX, screenY }] }) {
    touch = target.id === "slider" ? { x: screenX, y: screenY, way: null } : null;
  }

  function move({ changedTouches: [{ screenX, screenY }] }) {
    if (!touch || touch.way) return;
    const [across, down] = [Math.abs(screenX - touch.x), Math.abs(screenY - touch.y)];
    if (Math.max(across, down) > SLOP_PX) touch.way = across > down ? "slide" : "scroll";
    if (touch.way === "scroll") showGoal();
  }

  function end(event) {
    if (!touch) return;
    move(event);
    if (touch.way === "scroll" || event.type === "touchcancel") showGoal();
    else take();
    touch = null;
  }

  const early = { capture: true, passive: true };
  addEventListener("input", input, early);
  addEventListener("touchstart", start, early);
  addEventListener("touchmove", move, early);
  for (const type of ["touchend", "touchcancel"]) addEventListener(type, end, early);
}
