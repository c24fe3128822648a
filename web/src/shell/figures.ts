/** Numbers as a reader sees them, with a true minus sign. */

export function figure(number: number): string {
  return String(number).replace("-", "−");
}

/** A change, with its sign first: "+3", or with a unit "−£3". */
export function signed(number: number, unit = ""): string {
  return `${number < 0 ? "−" : "+"}${unit}${Math.abs(number)}`;
}
