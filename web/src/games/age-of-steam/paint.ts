import { SEAT_COLOURS } from "../../shell/colours";
import type { Owner } from "./view";

/** Each colour of goods has a shape as well, drawn within 4 units of the origin. */
export const GOODS: Record<string, { fill: string; city: string; ink: string; shape: string }> = {
  red: { fill: "#cf3b2c", city: "#e2705f", ink: "#fff", shape: "M-2.8-2.8h5.6v5.6h-5.6z" },
  blue: {
    fill: "#2268c4",
    city: "#6a9fe0",
    ink: "#fff",
    shape: "M0-3.3a3.3 3.3 0 0 0 0 6.6a3.3 3.3 0 0 0 0-6.6z",
  },
  purple: { fill: "#8a45b5", city: "#b184cf", ink: "#fff", shape: "M0-3.8L3.8 3H-3.8z" },
  yellow: { fill: "#f5c425", city: "#f4d35e", ink: "#4a3808", shape: "M0-4L4 0L0 4L-4 0z" },
  black: {
    fill: "#23262c",
    city: "#73777f",
    ink: "#fff",
    shape: "M-1.2-3.7h2.4v2.5h2.5v2.4h-2.5v2.5h-2.4v-2.5h-2.5v-2.4h2.5z",
  },
};

export function ownerColour(owner: Owner): string {
  if (owner === null) return "#f7f3e8";
  return owner === "state" ? "#565b64" : SEAT_COLOURS[owner];
}
