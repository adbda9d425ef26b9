// Fetches an answer that is still being worked out. The rest of the page, with whatever is being
// typed into it, stays as it is.
const AGAIN_MS = 1000;

export async function startWaiting() {
  let waiting = document.querySelector("[data-waiting]");
  let isUntouched = true;
  addEventListener("input", () => {
    isUntouched = false;
  });
  while (waiting) {
    await new Promise((resolve) => setTimeout(resolve, AGAIN_MS));
    const text = await fetch(waiting.dataset.waiting)
      .then((response) => response.text())
      .catch(() => "");
    const answer = new DOMParser().parseFromString(text, "text/html").getElementById("answer");
    if (answer) {
      const place = document.getElementById("answer");
      place.parentElement.className = answer.parentElement.className; // A league needs more width.
      place.replaceChildren(...answer.childNodes);
      if (!place.querySelector("[data-waiting]") && isUntouched) place.scrollIntoView();
    }
    waiting = document.querySelector("[data-waiting]");
  }
}
