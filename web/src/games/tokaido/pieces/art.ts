const pictures = import.meta.glob<string>(["../art/**/*.svg", "!../art/cover.svg"], {
  eager: true,
  query: "?url",
  import: "default",
});

/** The address of a picture, such as `meal/fugu`. The three guides share one. */
export function art(name: string): string {
  return pictures[`../art/${name.replace(/guide_.*/, "guide")}.svg`];
}
