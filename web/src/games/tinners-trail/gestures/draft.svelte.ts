/** The gesture in progress: an action, its areas and its numbers, which together make moves. */

import type { Contents, Preview, View } from "../../../api/generated/tinners-trail";
import type { Turn } from "../../../board-kit/types";
import { areaOf } from "../view";

export const ACTIONS = "auction dig miner port train adit pumps pasties pass".split(" ");
export const NO_MORE_PUMPS = "pump nothing";
const PLACED = ["miner", "port", "train"];
const WHOLE_MOVES = ["pasties", "pass", "drop", NO_MORE_PUMPS];

export class Draft {
  action = $state<string | null>(null);
  /** The areas tapped. For pumps, one entry for each pump. */
  areas = $state<string[]>([]);
  /** The tin and copper to dig. */
  load = $state([0, 0]);
  bid = $state(1);
  stack = $state(0);
  /** An area that was tapped only to read about it. */
  inspected = $state<string | null>(null);
  /** The message for an area that cannot take a pump. Until a stack is taken, no move can ask. */
  noWater = $state<string | null>(null);
  /** Whether the action came from a tap on an area, and not from its button. */
  #implied = false;
  #byVerb: Partial<Record<string, string[][]>> | undefined;

  /** A draft lasts for one position. `turn` is a function since the selection in it changes. */
  constructor(
    readonly view: View,
    private turn: () => Turn<Preview>,
  ) {
    this.action = view.step === "act" ? null : view.step;
    this.bid = view.high_bid + 1;
    this.stack = view.pumps;
  }

  /** The moves that confirming would make, or none while the gesture is unfinished. */
  get moves(): string[] {
    const { action, areas } = this;
    const [area] = areas;
    if (action && WHOLE_MOVES.includes(action)) return [action];
    if (action === "bid") return [`bid ${this.bid}`];
    if (action === "pumps" || action === "pump") {
      const uses = areas.map((id) => `pump ${id}`);
      return action === "pump" ? uses : [`pumps ${this.stack}`, ...uses];
    }
    if (!area) return [];
    if (action === "auction") return [`auction ${area}`, `bid ${this.bid}`];
    if (action === "dig") return [`dig ${area} ${this.load.join(" ")}`];
    if (action === "adit") return areas.length < 2 ? [] : [this.#adit(area, areas[1])];
    return [`${action} ${area}`];
  }

  /** The areas that the gesture would change, as they would be. */
  get outcome(): Record<string, Contents> {
    if (!this.#pumping) return this.turn().previews[this.turn().selected ?? ""]?.areas ?? {};
    return Object.fromEntries(
      this.areas.map((id) => {
        const area = areaOf(this.view, id);
        return [id, { ...area, cubes: [area.cubes[0], area.cubes[1], this.#waterLeft(id)] }];
      }),
    );
  }

  /** The miner, port or train that the gesture would place. */
  get piece(): string | null {
    const placing = this.action && PLACED.includes(this.action) && this.turn().selected;
    return placing ? this.action : null;
  }

  /** Whether the action that has been chosen is one that needs an area. */
  get onMap(): boolean {
    return this.action !== null && !WHOLE_MOVES.includes(this.action);
  }

  isOpen(action: string): boolean {
    return this.#listed(action).length > 0;
  }

  /** Whether a tap on an area would take the gesture further. */
  canTap(id: string): boolean {
    if (this.#pumping) return this.#waterLeft(id) > 0;
    if (this.action === "adit") {
      if (this.areas.length === 1) return this.turn().moves.includes(this.#adit(this.areas[0], id));
    }
    return this.#names(this.action ?? "dig", id);
  }

  /** An area that was tapped first is kept if the action can use it. */
  choose(action: string): void {
    if (action === this.action && this.moves.length === 1 && !this.areas.length) {
      if (this.turn().selected) return this.turn().confirm();
    }
    const first = this.inspected ?? (this.#implied ? this.areas[0] : undefined);
    if (!this.isOpen(action)) return this.#refuse(this.#anyMoveOf(action, first));
    [this.action, this.areas, this.#implied] = [action, [], false];
    this.stack = Math.max(0, ...this.view.stacks);
    if (first && this.onMap && this.canTap(first)) this.tap(first);
    else this.select();
  }

  /** Returns true where the tap repeats the last one, and so confirms. */
  tap(id: string): boolean {
    const looked = this.inspected !== null;
    this.inspected = this.noWater = null;
    if (this.action === NO_MORE_PUMPS) this.action = "pump";
    const finished = !this.#pumping || this.areas.length === this.stack || !this.#waterLeft(id);
    if (finished && this.areas.at(-1) === id && this.turn().selected) {
      if (!looked && !this.turn().refusal) return true;
      this.select();
    } else if (this.#pumping) this.#tapForPump(id);
    else if (this.action === "adit") this.#tapForAdit(id);
    else if (this.view.step === "act" && (this.#implied || !this.onMap)) {
      const action = areaOf(this.view, id).mine === null ? "auction" : "dig";
      if (!this.#names(action, id)) this.inspected = id;
      else {
        [this.action, this.#implied] = [action, true];
        this.#pick(id);
      }
    } else if (this.canTap(id)) this.#pick(id);
    else if (this.action === "prospect") this.inspected = id;
    else this.#refuse(this.#anyMoveOf(this.action!, id));
    return false;
  }

  /** Take back the pump that was placed last. */
  unpump(): void {
    this.areas.pop();
    this.select();
  }

  /** Dig one more or one fewer of an ore. At capacity, one more of it is one fewer of the other. */
  adjust(ore: number, by: number): void {
    const changed = this.load.map((count, each) => (each === ore ? count + by : count));
    const swapped = changed.map((count, each) => (each === ore ? count : count - by));
    const move = (load: number[]) => `dig ${this.areas[0]} ${load.join(" ")}`;
    const load = [changed, swapped].find((each) => this.turn().moves.includes(move(each)));
    if (load) this.load = load;
    this.inspected = null;
    this.turn().select(move(load ?? changed), true);
  }

  /** Take up a move that was selected elsewhere, such as by a hint, as if it had been tapped. */
  follow(move: string): void {
    const [verb, ...things] = move.split(" ");
    this.action = WHOLE_MOVES.includes(move) ? move : verb;
    this.areas = things.filter((thing) => this.view.areas.some((area) => area.id === thing));
    [this.inspected, this.noWater, this.#implied] = [null, null, false];
    if (verb === "dig") this.load = things.slice(1).map(Number);
    if (verb === "bid") this.bid = +things[0];
    if (verb === "pumps") this.stack = +things[0];
  }

  select(): void {
    this.inspected = this.noWater = null;
    this.turn().select(this.moves[0] ?? null);
  }

  /** Asks why a move is illegal. The picks so far are kept. */
  #refuse(move: string): void {
    this.inspected = this.noWater = null;
    this.turn().select(move, true);
  }

  #pick(id: string): void {
    this.areas = [id];
    if (this.action === "dig") this.load = this.#bestLoad(id);
    this.select();
  }

  /** Once every pump is placed, a tap elsewhere moves the last one. */
  #tapForPump(id: string): void {
    if (!this.#waterLeft(id)) {
      this.noWater = this.areas.includes(id) ? "no-more-water" : "no-water";
      return;
    }
    this.areas = [...this.areas.slice(0, this.stack - 1), id];
    this.select();
  }

  /** A second tap on a lone end takes it back, and a third area begins another adit. */
  #tapForAdit(id: string): void {
    const [first] = this.areas;
    if (this.areas.length !== 1) this.areas = [id];
    else if (first === id) this.areas = [];
    else if (this.canTap(id)) this.areas = [first, id];
    else return this.#refuse(this.#adit(first, id));
    this.select();
  }

  #names(verb: string, id: string): boolean {
    return this.#listed(verb).some((words) => words.includes(id, 1));
  }

  get #pumping(): boolean {
    return this.action === "pumps" || this.action === "pump";
  }

  #waterLeft(id: string): number {
    return areaOf(this.view, id).cubes[2] - this.areas.filter((each) => each === id).length;
  }

  #listed(verb: string): string[][] {
    if (!this.#byVerb) {
      this.#byVerb = {};
      for (const words of this.turn().moves.map((move) => move.split(" "))) {
        (this.#byVerb[words[0]] ??= []).push(words);
      }
    }
    return this.#byVerb[verb] ?? [];
  }

  #adit(...ids: string[]): string {
    const inOrder = this.view.areas.filter((area) => ids.includes(area.id));
    return `adit ${inOrder.map((area) => area.id).join(" ")}`;
  }

  /** The most profitable dig in an area, to start from. */
  #bestLoad(id: string): number[] {
    const profit = (words: string[]) => {
      const { worth = 0, money = 0 } = this.turn().previews[words.join(" ")];
      return worth + money;
    };
    const digs = this.#listed("dig").filter((words) => words[1] === id);
    const [best] = digs.sort((a, b) => profit(b) - profit(a));
    return best ? best.slice(2).map(Number) : areaOf(this.view, id).cubes[1] ? [0, 1] : [1, 0];
  }

  /** A move of an action, in the area tapped or else the likeliest, whose refusal gives the reason. */
  #anyMoveOf(action: string, tapped?: string): string {
    const { areas, track } = this.view;
    const own = areas.filter((area) => area.mine === track[0]);
    const mine = tapped ?? (own.find(({ cubes }) => cubes[0] + cubes[1]) ?? own[0] ?? areas[0]).id;
    const id = tapped ?? (areas.find((area) => area.mine === null) ?? areas[0]).id;
    if (action === "dig") return `dig ${mine} ${this.#bestLoad(mine).join(" ")}`;
    if (action === "adit") return this.#adit(areas[0].id, areas[1].id);
    return action === "pumps" ? "pumps 1" : action === "pasties" ? action : `${action} ${id}`;
  }
}
