// Lists sideways scrolling, and controls smaller than 44 px.
() => {
  const faults = [document.documentElement, ...document.querySelectorAll(".sheet")]
    .filter((node) => node.scrollWidth > node.clientWidth)
    .map(() => "scrolls sideways");
  const controls = "button, select, summary, input, a[href]";
  for (const node of document.querySelectorAll(controls)) {
    const { width, height } = (node.closest("label") ?? node).getBoundingClientRect();
    if (node.checkVisibility() && Math.min(width, height) < 43.9) faults.push(node.outerHTML);
  }
  return faults;
}
