/** A Tinners' Trail view as the server sends it (docs/tinners-trail.md). */

import { settings } from "../../storage/settings.svelte";

/** Tin, copper and water: cubes, dice, or what is added to the dice. */
export type Triple = [number, number, number];
export type Point = [number, number];
export const ROUNDS = 4;
export const KINDS = ["tin", "copper", "water"];

export interface Contents {
  cubes: Triple;
  capacity: number;
  /** For an empty area, what its developments will add to the dice. */
  changes: Triple;
}

export interface Area extends Contents {
  id: string;
  names: { en: string; ja: string };
  centre: Point;
  outline: Point[];
  coastal: boolean;
  neighbours: string[];
  empty: boolean;
  mine: number | null;
  pieces: string[];
}

export interface Player {
  money: number;
  time: number;
  passed: boolean;
  bidding: boolean;
  mines_left: number;
  cubes_left: number;
  tin: number;
  copper: number;
  ore_worth: number;
  points: number;
  sources: Record<string, number>;
}

export interface Price {
  ore: string;
  prices: number[];
  tops: number[];
  roll: {
    dice: Triple;
    for_round: number;
    for_last_price: number;
    total: number;
    price: number;
  } | null;
}

export interface View {
  step: string;
  round: number;
  areas: Area[];
  beyond: Point[];
  adits: [string, string][];
  players: Player[];
  /** Those on the time track, in the order in which they would act. */
  track: number[];
  order: number[];
  last_action: boolean;
  /** The faces of the tin, copper and water dice. */
  dice: number[][];
  prices: Price[];
  display: Record<string, number>;
  stacks: number[];
  times: Record<string, number>;
  pumps: number;
  area: string | null;
  high_bid: number;
  high_bidder: number | null;
  investments: { cost: number; points: number[]; cubes: number[][] }[];
}

export interface Gain {
  money?: number;
  time?: number;
  points?: number;
}

export interface Preview extends Gain {
  areas?: Record<string, Contents>;
  worth?: number;
  /** The range of an opening bid. */
  least?: number;
  most?: number;
}

export function areaOf(view: View, id: string): Area {
  return view.areas.find((area) => area.id === id)!;
}

export function nameOf(view: View, ...ids: string[]): string {
  return ids.map((id) => areaOf(view, id).names[settings.language]).join(" – ");
}
