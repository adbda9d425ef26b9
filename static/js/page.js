// Changes the page in place. Nodes that stay are kept, and with them the focus and any press.

export function swap(page) {
  morph(document.getElementById("page"), page.getElementById("page"));
  if (document.activeElement === document.body) {
    document.querySelector("[autofocus]")?.focus();
  }
  dispatchEvent(new Event("swapped"));
}

export function words(id) {
  return document.getElementById("words").content.getElementById(id).textContent.trim();
}

export function announce(text) {
  document.getElementById("announcer").textContent = text.trim();
}

export function notify(text) {
  const notice = document.getElementById("notice");
  notice.textContent = text;
  notice.scrollIntoView({ block: "nearest" });
  announce(text);
}

function morph(node, target) {
  for (const name of node.getAttributeNames()) {
    if (!target.hasAttribute(name)) node.removeAttribute(name);
  }
  for (const { name, value } of target.attributes) {
    if (node.getAttribute(name) !== value) node.setAttribute(name, value);
  }
  const children = [...node.childNodes];
  target.childNodes.forEach((wanted, index) => {
    const child = children[index];
    if (!child) node.append(wanted.cloneNode(true));
    else if (!isSame(child, wanted)) child.replaceWith(wanted.cloneNode(true));
    else if (child instanceof Element) morph(child, wanted);
    else child.data = wanted.data;
  });
  for (const extra of children.slice(target.childNodes.length)) extra.remove();
}

// A new data-id means a new node, which starts its animation afresh. A menu is always new.
function isSame(node, target) {
  const id = node.dataset?.id;
  return node.nodeName === target.nodeName && id === target.dataset?.id && id !== "menu";
}
