/** The parts of the page that only the static site has. package.json names this file `#site`. */

export { default as SiteStatus } from "./SiteStatus.svelte";
export { default as ThisDevice } from "./ThisDevice.svelte";
