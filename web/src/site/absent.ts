/** What `#site` is in the page that a server serves: none of the static site's parts. */

import type { Component } from "svelte";

export const SiteStatus: Component | null = null;
export const ThisDevice: Component<{ onrestored(): void }> | null = null;
