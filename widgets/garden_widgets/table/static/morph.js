// Changes a region in place. Replacing its HTML would drop the focus, a half-made click,
// a slider in mid-drag and whatever has been typed into a form.

const identity = (node) =>
  [node.nodeName, node.dataset?.key, node.dataset?.do, node.dataset?.value].join();

function morphChildren(live, wanted) {
  const fresh = [...wanted.childNodes];
  fresh.forEach((node, index) => {
    const old = live.childNodes[index];
    if (!old) live.append(node);
    else if (identity(old) !== identity(node)) old.replaceWith(node);
    else if (!old.isEqualNode(node)) morphNode(old, node);
  });
  while (live.childNodes.length > fresh.length) live.lastChild.remove();
}

function morphNode(live, wanted) {
  if (live.nodeType !== Node.ELEMENT_NODE) {
    live.nodeValue = wanted.nodeValue;
    return;
  }
  for (const name of live.getAttributeNames()) {
    if (!wanted.hasAttribute(name) && name !== "open") live.removeAttribute(name);
  }
  for (const { name, value } of wanted.attributes) {
    if (live.getAttribute(name) !== value) live.setAttribute(name, value);
  }
  if (live.type === "range" && !live.matches(":active")) live.value = wanted.getAttribute("value");
  const chosen = live.matches("select[data-do]") && wanted.querySelector("[selected]")?.value;
  morphChildren(live, wanted);
  if (chosen) live.value = chosen;
}

function parse(html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  return template.content;
}

function morph(region, html, nodes = parse(html)) {
  morphChildren(region, nodes);
}
