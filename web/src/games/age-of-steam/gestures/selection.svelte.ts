/** What the player has selected on the map, and the moves that confirming it makes. */

import type {
  Offer,
  Piece,
  Preview,
  PricedTile,
  Route,
  View,
} from "../../../api/generated/age-of-steam";
import { Gesture } from "../../../board-kit/gesture.svelte";
import type { BoardFrame, Turn } from "../../../board-kit/types";
import type { Translate } from "../../../i18n/messages.svelte";

/** A choice that takes more than one move, waiting to be confirmed. */
export interface Draft {
  moves: string[];
  tile?: PricedTile;
  offer?: Offer;
  route?: Route;
}

export interface Focus {
  hex?: string;
  stop?: string;
  cube?: string;
  urbanizing?: boolean;
  /** The new city that is to be placed. */
  letter?: string;
  /** The places tapped to steer a route, the latest first. */
  via?: string[];
  draft?: Draft;
  /** The track that a hint counts on, which confirming does not lay. */
  sketch?: Piece[];
}

/** What each part of the dock is given. */
export interface ChoiceProps {
  selection: BoardSelection;
  turn: Turn<Preview>;
  actor: number;
  say: Translate;
}

function focusOf(move: string, preview: Preview | undefined, rest: string[] = []): Focus {
  const [verb, first, second] = move.split(" ");
  const [route] = preview?.routes ?? [];
  const tile = preview?.tiles?.find((each) => each.move === rest[0]);
  switch (verb) {
    case "build":
      return { hex: first, draft: tile && { moves: [move, tile.move], tile } };
    case "track":
    case "exits":
      return { hex: preview?.hex, draft: { moves: [move], tile: preview as PricedTile } };
    case "urbanize":
      return { urbanizing: true, stop: first, letter: second };
    case "ship":
      return { stop: first, cube: second, draft: { moves: [move, ...route.moves], route } };
    case "deurbanize":
      return second ? { stop: first, cube: second } : {};
    case "to":
      return { draft: { moves: route.moves, route } };
    case "place":
      return { cube: first };
    default:
      return {};
  }
}

/** The track in some moves, where each `build HEX` is followed by `track 0-3` or `exits 1 4`. */
function trackOf(moves: string[]): Piece[] {
  return moves.flatMap((move, number) => {
    const [verb, hex] = move.split(" ");
    const pieces =
      verb === "build" ? (moves[number + 1]?.split(" on ")[0].split(" ").slice(1) ?? []) : [];
    return pieces.map((piece) => ({ hex, edges: piece.split("-").map(Number) }));
  });
}

export class BoardSelection {
  /** `selected` is the move that was selected along with it. */
  #focus = $state.raw<{ positionKey: unknown; focus: Focus; selected?: string | null }>();
  #gesture: Gesture;
  /** The hex or the special link that is being looked at. Looking changes no selection. */
  inspected = $state<string>();

  constructor(private table: () => { frame: BoardFrame<View>; turn: Turn<Preview> | null }) {
    this.#gesture = new Gesture(table);
  }

  get view(): View {
    return this.table().frame.view;
  }

  /** What the player selected in this position. */
  get #held() {
    return this.#focus?.positionKey === this.#gesture.positionKey ? this.#focus : undefined;
  }

  /** The focus for a move that was selected elsewhere, such as by a hint. */
  suggested: Focus | undefined = $derived.by(() => {
    const { turn } = this.table();
    const own = this.#held && this.#held.selected === turn?.selected;
    if (!turn?.selected || own) return undefined;
    const focus = focusOf(turn.selected, turn.previews[turn.selected], turn.rest);
    const sketch = trackOf(turn.rest ?? []);
    return sketch.length ? { ...focus, sketch } : focus;
  });

  get focus(): Focus {
    return this.suggested ?? this.#held?.focus ?? {};
  }

  /** The table's turn with drafts worked in. There is none while a gesture is being sent. */
  readonly turn: Turn<Preview> | null = $derived.by(() => {
    const { turn } = this.table();
    if (!turn || this.#gesture.busy) return null;
    const { draft, ...focus } = this.focus;
    const select = (move: string | null) => {
      this.#focus = { positionKey: this.#gesture.positionKey, focus, selected: move };
      this.inspected = undefined;
      turn.select(move);
    };
    return {
      ...turn,
      selected: draft ? draft.moves[0] : turn.selected,
      select,
      pick: (move) => (!draft && move === turn.selected ? turn.confirm() : select(move)),
      confirm: () => {
        this.inspected = undefined;
        if (draft) this.#gesture.make(draft.moves);
        else turn.confirm();
      },
    };
  });

  /** Try a move that is not listed, to learn why, and keep all that is selected. */
  askWhyNot(move: string): void {
    const { turn } = this.table();
    const { focus } = this;
    this.#focus = { positionKey: this.#gesture.positionKey, focus, selected: turn?.selected };
    turn?.select(move, true);
  }

  /** Look at a place, or stop looking at it. */
  inspect(place: string): void {
    const { turn } = this.table();
    if (turn?.refusal) turn.select(turn.selected); // It answered an earlier tap.
    this.inspected = place === this.inspected ? undefined : place;
  }

  setFocus(focus: Focus): void {
    this.inspected = undefined;
    this.table().turn?.select(null);
    this.#focus = { positionKey: this.#gesture.positionKey, focus };
  }

  /** A move that needs no more than itself, chosen away from the map. */
  pick(move: string): void {
    if (!this.turn?.moves.includes(move)) return this.askWhyNot(move);
    if (this.turn.selected !== move || this.focus.draft) this.setFocus({});
    this.turn?.pick(move);
  }

  /** Put a draft forward, or confirm it if it is the one that is showing. */
  offer(draft: Draft, focus: Focus = this.focus): void {
    if (this.focus.draft?.moves.join() === draft.moves.join()) this.turn?.confirm();
    else this.setFocus({ ...focus, draft });
  }

  /** Those of some moves that are listed. */
  among(...moves: string[]): string[] {
    return moves.filter((move) => this.turn?.moves.includes(move));
  }

  /** What follows the verb in each listed move that has it. */
  listed(verb: string): string[] {
    const moves = (this.turn?.moves ?? []).filter((move) => move.startsWith(`${verb} `));
    return moves.map((move) => move.slice(verb.length + 1));
  }
}
