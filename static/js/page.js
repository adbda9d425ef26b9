// Changes the page in place. Nodes that stay are kept, and with them the focus.

// `answer` is a whole page, or only the parts of a board that have changed.
export function apply(answer) {
  const whole = answer.getElementById("page");
  for (const part of whole ? [whole] : answer.body.children) {
    if (part.id && part.id !== "announcer") patch(part);
  }
  document.title = answer.title;
  announce(["notice", "announcer"].map((id) => answer.getElementById(id).textContent).join(" "));
}

// What the server has said about a page. Parts leave `main` as it is.
export function factsOf(page) {
  const main = page.querySelector("main") ?? document.querySelector("main");
  return { ...main.dataset, ...page.getElementById("moment")?.dataset };
}

export function patch(part) {
  // The footer never changes, so the server sends it empty.
  const footer = document.querySelector("footer").cloneNode(true);
  part.querySelector("footer")?.replaceChildren(...footer.childNodes);
  const node = document.getElementById(part.id); // A phone that only watches has no buttons.
  if (node) morph(node, part);
}

export function words(id) {
  return document.getElementById("words").content.getElementById(id).textContent.trim();
}

export function announce(text) {
  document.getElementById("announcer").textContent = text.trim();
}

export function notify(text) {
  document.getElementById("notice").textContent = text;
  if (text) announce(text);
}

// A node whose data-id has changed is replaced, which starts its animation afresh. A menu is always
// replaced, so that its fields show what the server sent.
function morph(node, target) {
  const id = node.dataset?.id;
  if (node.nodeName !== target.nodeName || id !== target.dataset?.id || id === "menu") {
    node.replaceWith(document.importNode(target, true));
  } else if (node instanceof Element) {
    morphElement(node, target);
  } else {
    node.data = target.data;
  }
}

function morphElement(node, target) {
  if (node.open && "staysOpen" in target.dataset) target.open = true;
  for (const name of node.getAttributeNames()) {
    if (!target.hasAttribute(name)) node.removeAttribute(name);
  }
  for (const { name, value } of target.attributes) {
    if (node.getAttribute(name) !== value) node.setAttribute(name, value);
  }
  const children = [...node.childNodes];
  target.childNodes.forEach((wanted, index) => {
    if (children[index]) morph(children[index], wanted);
    else node.append(document.importNode(wanted, true));
  });
  for (const extra of children.slice(target.childNodes.length)) extra.remove();
}
