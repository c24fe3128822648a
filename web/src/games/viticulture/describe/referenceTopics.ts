/** What the rule reference has to say about the parts of the board. */

export const ACTION_RULES: Record<string, string[]> = {
  summer_visitor: ["VT-40", "VT-83"],
  draw_vine: ["VT-41", "VT-19"],
  tour: ["VT-42"],
  build: ["VT-43"],
  plant: ["VT-44", "VT-45"],
  sell: ["VT-46", "VT-47"],
  winter_visitor: ["VT-55", "VT-83"],
  draw_order: ["VT-50", "VT-20"],
  harvest: ["VT-51", "VT-52", "VT-53"],
  train: ["VT-54", "VT-7"],
  make_wine: ["VT-56", "VT-57", "VT-58"],
  fill_order: ["VT-59", "VT-60"],
  lira: ["VT-48"],
  yoke: ["VT-49", "VT-38"],
};

const WINE_TERMS: Record<string, string> = { b: "blush", s: "sparkling" };

export const wineTerm = (token: string) => WINE_TERMS[token[0]] ?? "wine";
