const pictures = import.meta.glob<string>("../art/*.svg", {
  eager: true,
  query: "?url",
  import: "default",
});

export function art(name: string): string {
  return pictures[`../art/${name}.svg`];
}

export const giftArt = (gift: string) => art(gift === "worker" ? "train" : gift);
