import type { PanoramaCards } from "../../../api/generated/tokaido";
import type { Gain } from "../view";

/** One card of a decision. */
export interface Card {
  /** The move that a tap stands for. At a village, the move that buys this card alone. */
  move: string;
  name: string;
  /** What it is in the reference. */
  about?: string;
  note?: string;
  /** What the thing is, which a small screen leaves out. */
  gloss?: string;
  /** Whether the note is a sentence, which needs a wide card. */
  wordy?: boolean;
  coins?: number;
  /** The price on the card, where a traveller may pay less. */
  printed?: number;
  /** The coins and points that choosing it brings. */
  gain?: Gain;
  pictures: string[];
  panorama?: PanoramaCards;
  /** A souvenir's kind. */
  kind?: string;
}
