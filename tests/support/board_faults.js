// Lists what is off screen, spills out of its box, overlaps a neighbour or is out of scale.
() => {
  const box = (node) => node.getBoundingClientRect();
  const isShown = (node) => box(node).width > 1 && getComputedStyle(node).visibility === "visible";
  const all = (selector, root = document) => [...root.querySelectorAll(selector)].filter(isShown);
  const within = (a, b) =>
    a.left >= b.left - 1 && a.right <= b.right + 1 && a.top >= b.top - 1 && a.bottom <= b.bottom + 1;
  const apart = (a, b) =>
    a.right <= b.left + 1 || b.right <= a.left + 1 || a.bottom <= b.top + 1 || b.bottom <= a.top + 1;
  const groups = {
    ".seat": ".seat > *",
    ".seat__name": "bdi",
    ".scene": ".seat, .scene__tray",
    ".scene__tray": ".status, .stage, .moves",
    ".stage": ".stage > *",
    ".stake": ".stake__layout > *",
    ".result": ".result > *",
    ".bust": ".bust > *",
    ".podium": ".podium__face, .podium__step",
    ".moves__button": "span, .icon:not(.moves__advised)",
    ".top": ".top > *",
  };

  scrollTo(0, 0);
  const scrolls = matchMedia("(max-width: 18em)").matches; // The font is very large.
  const screen = { left: 0, top: 0, right: innerWidth, bottom: scrolls ? Infinity : innerHeight };
  const faults = all(".goal, .seat, .stage, .moves button")
    .filter((node) => !within(box(node), screen))
    .map((node) => `off screen: ${node.className}`);
  for (const [parent, parts] of Object.entries(groups)) {
    for (const outer of all(parent)) {
      all(parts, outer).forEach((node, index, nodes) => {
        const name = `${node.getAttribute("class") ?? node.tagName} in ${parent}`;
        if (!within(box(node), box(outer))) faults.push(`spills: ${name}`);
        if (nodes.slice(0, index).some((other) => !apart(box(node), box(other)))) {
          faults.push(`overlaps: ${name}`);
        }
      });
    }
  }

  const widths = all(".seat__bar").map((bar) => box(bar).width);
  if (Math.max(...widths) - Math.min(...widths) > 1) faults.push("the bars differ in scale");
  for (const die of all(".stake__dice .die")) {
    if (!within(box(die), box(die.parentNode))) faults.push("a die is out of its place");
  }
  return faults;
}
