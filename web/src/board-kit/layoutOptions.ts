/** What the page around a board asks of its `BoardLayout`. */

import { createContext, type Snippet } from "svelte";

export interface LayoutOptions {
  aside?: Snippet;
  /** `large` leaves more room for the aside. `figure` is a picture of part of the board. */
  mode: "plain" | "large" | "figure";
}

export const [getLayoutOptions, setLayoutOptions] = createContext<LayoutOptions>();
