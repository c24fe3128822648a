import type { Owner } from "../../../api/generated/age-of-steam";
import { SEAT_COLOURS } from "../../../ui/seatColours";

/** Each colour of goods has a shape as well, drawn within 4 units of the origin. */
interface Goods {
  fill: string;
  city: string;
  ink: string;
  shape: string;
  edge?: string;
}

/** The five colours in the bag. */
export const GOODS: Record<string, Goods> = {
  red: {
    fill: "var(--steam-red-cube)",
    city: "var(--steam-red-city)",
    ink: "#fff",
    shape: "M-2.8-2.8h5.6v5.6h-5.6z",
  },
  blue: {
    fill: "var(--steam-blue-cube)",
    city: "var(--steam-blue-city)",
    ink: "#fff",
    shape: "M0-3.3a3.3 3.3 0 0 0 0 6.6a3.3 3.3 0 0 0 0-6.6z",
  },
  purple: {
    fill: "var(--steam-purple-cube)",
    city: "var(--steam-purple-city)",
    ink: "#fff",
    shape: "M0-3.8L3.8 3H-3.8z",
  },
  yellow: {
    fill: "var(--steam-yellow-cube)",
    city: "var(--steam-yellow-city)",
    ink: "var(--steam-yellow-cube-shape)",
    shape: "M0-4L4 0L0 4L-4 0z",
  },
  black: {
    fill: "var(--steam-black-cube)",
    city: "var(--steam-black-city)",
    ink: "#fff",
    shape: "M-1.2-3.7h2.4v2.5h2.5v2.4h-2.5v2.5h-2.4v-2.5h-2.5v-2.4h2.5z",
  },
};

/** The white cubes that a map adds, which are marked with a boll of cotton. */
export const COTTON: Goods = {
  fill: "var(--steam-white-cube)",
  city: "var(--steam-white-cube)",
  ink: "var(--steam-white-cube-shape)",
  edge: "var(--steam-ink)",
  shape:
    "M-2.3-2.3a2.3 2.3 0 0 1 4.6 0a2.3 2.3 0 0 1 0 4.6a2.3 2.3 0 0 1-4.6 0a2.3 2.3 0 0 1 0-4.6zM0-2.8L-.7-.7L-2.8 0L-.7.7L0 2.8L.7.7L2.8 0L.7-.7z",
};

export function ownerColour(owner: Owner): string {
  if (owner === null) return "var(--steam-unowned-track)";
  return owner === "state" ? "var(--steam-state-track)" : SEAT_COLOURS[owner];
}
