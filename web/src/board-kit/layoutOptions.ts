/** What the page around a board asks of its `BoardLayout`, and what that tells the board. */

import { createContext, getContext, setContext, type Snippet } from "svelte";

export interface LayoutOptions {
  aside?: Snippet;
}

export const [getLayoutOptions, setLayoutOptions] = createContext<LayoutOptions>();

/** The part of the screen that is left for the board. */
export interface Room {
  /** The pixels of height that the top bar or the aside, and the dock, take. */
  readonly taken: number;
  /** The pixels of those that the dock takes. */
  readonly dock: number;
  readonly onPhone: boolean;
  /** Whether a lesson's card or a hint stays above the board, as it does on a phone. */
  readonly hasAside: boolean;
}

const ROOM = Symbol();

export const setRoom = (room: Room) => setContext(ROOM, room);
/** There is none outside a `BoardLayout`. */
export const getRoom = () => getContext<Room | undefined>(ROOM);
