// Lists what is off screen, spills out of its box or overlaps a neighbour.
() => {
  const all = (selector, root = document) => [...root.querySelectorAll(selector)];
  const box = (node) => node.getBoundingClientRect();
  const within = (a, b) =>
    a.left >= b.left - 1 && a.right <= b.right + 1 && a.top >= b.top - 1 && a.bottom <= b.bottom + 1;
  const apart = (a, b) =>
    a.right <= b.left + 1 || b.right <= a.left + 1 || a.bottom <= b.top + 1 || b.bottom <= a.top + 1;
  const groups = {
    ".seat": ".name, .total, .turn, .meta, .bar",
    ".tray": ".status, .event, .controls, .tray > form",
    ".top": ".top > *",
  };

  scrollTo(0, 0);
  const screen = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };
  const faults = all(".goal, .total, .event, .controls button")
    .filter((node) => !within(box(node), screen))
    .map((node) => `off screen: ${node.className}`);
  for (const [parent, parts] of Object.entries(groups)) {
    for (const outer of all(parent)) {
      all(parts, outer).forEach((node, index, nodes) => {
        const name = node.getAttribute("class");
        if (!within(box(node), box(outer))) faults.push(`spills: ${name}`);
        if (nodes.slice(0, index).some((other) => !apart(box(node), box(other)))) {
          faults.push(`overlaps: ${name}`);
        }
      });
    }
  }
  return faults;
}
