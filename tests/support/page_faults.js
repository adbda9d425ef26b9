// Lists sideways scrolling, controls under 44 px, and text that is under 12 px, broken or cut.
() => {
  const LONGEST_ORDINARY_WORD = 12;
  const isUnseen = (node) =>
    node && (getComputedStyle(node).clipPath === "inset(50%)" || isUnseen(node.parentElement));
  const isShown = (node) =>
    node.getClientRects().length > 0 &&
    getComputedStyle(node).visibility === "visible" &&
    !node.closest("details:not([open]) > :not(summary)") &&
    !isUnseen(node);

  const faults = [document.documentElement, ...document.querySelectorAll(".menu__sheet")]
    .filter((node) => node.scrollWidth > node.clientWidth)
    .map(() => "scrolls sideways");
  for (const node of document.querySelectorAll("button, select, summary, input, a[href]")) {
    const { width, height } = (node.closest("label") ?? node).getBoundingClientRect();
    if (isShown(node) && Math.min(width, height) < 43.9) faults.push(`small: ${node.outerHTML}`);
  }

  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  while (texts.nextNode()) {
    const { data, parentElement } = texts.currentNode;
    if (!data.trim() || !isShown(parentElement)) continue;
    const size = Number.parseFloat(getComputedStyle(parentElement).fontSize);
    if (size < 11.99) faults.push(`${size} px: ${data}`);
    for (const { 0: word, index } of data.matchAll(/[\p{Script=Latin}\d]{2,}/gu)) {
      range.setStart(texts.currentNode, index);
      range.setEnd(texts.currentNode, index + word.length);
      const lines = new Set([...range.getClientRects()].filter((r) => r.width).map((r) => r.top));
      if (lines.size > 1 && word.length <= LONGEST_ORDINARY_WORD) faults.push(`broken: ${word}`);
    }
  }

  const ruler = document.createElement("canvas").getContext("2d");
  for (const select of [...document.querySelectorAll("select")].filter(isShown)) {
    const { fontSize, fontFamily } = getComputedStyle(select);
    ruler.font = `${fontSize} ${fontFamily}`;
    const { text } = select.selectedOptions[0];
    if (ruler.measureText(text).width > select.clientWidth - 24) faults.push(`cut: ${text}`);
  }
  return faults;
}
