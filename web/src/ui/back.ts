/**
 * Lets the browser's Back close whatever is open over a page.
 *
 * Each open layer has an entry in the history, at the page's own address. One that is closed in
 * another way leaves its entry, since going back by script would race with a link that is being
 * followed. The next layer uses that entry again, and Back passes over it.
 */

/** How to close each open layer, the uppermost last. */
const layers: (() => void)[] = [];

const depth = (): number => history.state?.layers ?? 0;
const entry = () => ({ address: location.href, depth: depth() });
let last = entry();

addEventListener("popstate", () => {
  const left = last;
  last = entry();
  if (last.address !== left.address || last.depth >= left.depth) return;
  const closing = layers.splice(last.depth).reverse();
  for (const close of closing) close();
  if (!closing.length) history.back();
});

/** Back will call `close`. Returns what to call once the layer has gone, as an effect does. */
export function onBack(close: () => void): () => void {
  const layer = () => close();
  layers.push(layer);
  if (depth() < layers.length) history.pushState({ ...history.state, layers: layers.length }, "");
  last = entry();
  return () => {
    if (layers.includes(layer)) layers.splice(layers.indexOf(layer), 1);
  };
}

/** Gives the page's next step an address of its own, to which Back and Forward can return. */
export function pushAddress(address: string): void {
  if (address === location.hash) return;
  if (depth()) history.replaceState(null, "", address);
  else history.pushState(null, "", address);
  last = entry();
}
