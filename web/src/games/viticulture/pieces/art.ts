const pictures = import.meta.glob<string>(["../art/*.svg", "!../art/visitors.svg"], {
  eager: true,
  query: "?url",
  import: "default",
});

export function art(name: string): string {
  return pictures[`../art/${name}.svg`];
}

export const giftArt = (gift: string) => art(gift === "worker" ? "train" : gift);

/** What each row of the wake-up chart gives. */
export const WAKE_UP_PICTURES = ["", "vine", "order", "lira", "summer_visitor", "point", "train"];
