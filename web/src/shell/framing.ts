/** What the page round a board asks of the board's `Layout`. */

import { createContext, type Snippet } from "svelte";

export interface Framing {
  aside?: Snippet;
  /** `large` leaves more room for the aside. `figure` is a picture of part of the board. */
  manner: "plain" | "large" | "figure";
}

export const [framing, setFraming] = createContext<Framing>();
