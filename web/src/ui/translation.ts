// Keeps text up to date under a browser's page translation.
//
// A translator swaps each text node for `font` elements, and Preact would go on writing to the node
// that left the page. So that node is put back, empty, beside its translation. When Preact changes
// or removes it, the translation goes, and the translator starts afresh.

interface Translation {
  original: string;
  nodes: ChildNode[];
}

const translations = new WeakMap<Node, Translation>();
const sources = new WeakMap<Node, Text>();

const isText = (node: Node): node is Text => node instanceof Text;

function keep(text: Text, nodes: ChildNode[], original = text.data): void {
  translations.set(text, { original, nodes });
  for (const node of nodes) sources.set(node, text);
  text.data = "";
  nodes[0]?.before(text);
}

function drop(text: Node): void {
  const nodes = translations.get(text)?.nodes ?? [];
  translations.delete(text);
  for (const node of nodes) node.remove();
}

/** Handles one element's lost and gained children. */
function reconcile(removed: Node[], added: ChildNode[]): void {
  for (const node of removed) {
    const text = sources.get(node);
    const translation = text && translations.get(text);
    if (text && translation?.nodes.includes(node as ChildNode) && !node.parentNode) {
      // The translator has gone back to the original, with the first text node or with a copy.
      const copy = added.find((each) => isText(each) && each.data === translation.original);
      if (copy !== text) copy?.remove();
      drop(text);
      text.data = translation.original;
    } else if (!node.parentNode) drop(node);
  }
  const fonts = added.filter((node) => node.nodeName === "FONT" && node.parentNode);
  const texts = removed.filter(isText).filter((text) => !text.parentNode && text.data);
  for (const [index, text] of texts.entries()) {
    const nodes = fonts.slice(index, index === texts.length - 1 ? undefined : index + 1);
    if (nodes.length) keep(text, nodes);
  }
}

export function surviveTranslation(): void {
  const observer = new MutationObserver((records) => {
    const changes = new Map<Node, { removed: Node[]; added: ChildNode[] }>();
    for (const { type, target, removedNodes, addedNodes } of records) {
      if (type === "characterData") drop(target);
      const change = changes.get(target) ?? { removed: [], added: [] };
      change.removed.push(...removedNodes);
      change.added.push(...(addedNodes as NodeListOf<ChildNode>));
      changes.set(target, change);
    }
    for (const { removed, added } of changes.values()) reconcile(removed, added);
    // Forget the changes just made here.
    observer.takeRecords();
  });
  observer.observe(document.body, { childList: true, characterData: true, subtree: true });
}
