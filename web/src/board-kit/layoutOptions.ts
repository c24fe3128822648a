/** What the page around a board asks of its `BoardLayout`. */

import { createContext, type Snippet } from "svelte";

export interface LayoutOptions {
  aside?: Snippet;
}

export const [getLayoutOptions, setLayoutOptions] = createContext<LayoutOptions>();
