import { describe as group, expect, test } from "vitest";
import en from "../../../src/insuto/games/viticulture/text/en.ftl?raw";
import ja from "../../../src/insuto/games/viticulture/text/ja.ftl?raw";
import type { View } from "../../src/api/generated/viticulture";
import {
  ACTIONS,
  cardsGained,
  estateOf,
  eventText,
  placesOf,
  seasonOf,
} from "../../src/games/viticulture/describe/events";
import { describe } from "../../src/games/viticulture/describe/moves";
import { outcomeOf, soloLoss } from "../../src/games/viticulture/describe/outcome";
import type { PlayerTurn } from "../../src/games/viticulture/view";
import { Messages } from "../../src/i18n/messages.svelte";

const messages = new Messages({ en, ja });
const say = messages.translator([], "en");
const named = (kind: string) =>
  messages.keys
    .filter((key) => key.startsWith(`${kind}-`))
    .map((key) => key.slice(kind.length + 1));
const during = (id: string) => ({ step: "choose", open_spaces: 3, in_play: [{ id }] }) as View;
const event = (key: string, values: Record<string, unknown>) => ({ key, rule: "VT-1", values });

group.each(["en", "ja"] as const)("the buttons of one decision differ, in %s", (language) => {
  const say = messages.translator([], language);
  const alike = (moves: string[], card = "") => {
    const labels = moves.map((move) => describe(move, during(card), say));
    return labels.filter((label, number) => labels.indexOf(label) < number);
  };

  test("VT-83: every visitor's choices", () => {
    const choices = named("choice").map((choice) => choice.split("-"));
    const cards = new Set(choices.map(([card]) => card));
    expect(cards.size).toBeGreaterThan(50);
    for (const card of cards) {
      const numbers = [...choices.filter(([each]) => each === card).map(([, n]) => n), "done"];
      expect(
        alike(
          numbers.map((number) => `choose ${card} ${number}`),
          card,
        ),
      ).toEqual([]);
    }
  });

  test("VT-97: the Producer's workers", () => {
    const spots = Object.values(ACTIONS)
      .flat()
      .flatMap((action) => ["left", "middle", "right"].map((space) => `${action} ${space}`));
    expect(
      alike([...spots, "lira", "yoke", "grande", "done"].map((spot) => `recall ${spot}`)),
    ).toEqual([]);
  });

  test("every card, structure and opponent", () => {
    expect(alike(named("card").map((card) => `take ${card}`))).toEqual([]);
    expect(alike(named("structure").map((structure) => `build ${structure}`))).toEqual([]);
    for (const card of ["wedding_party", "governor"])
      expect(alike(["name 1", "name 2", "name done"], card)).toEqual([]);
  });
});

test("VT-138, VT-235: naming an opponent says what follows", () => {
  expect(describe("name 2", during("wedding_party"), say)).toBe(
    "Give 2 lira to Player 2, for 1 VP",
  );
  expect(describe("name 2", during("governor"), say)).toBe("Ask Player 2 for a summer visitor");
});

test("VT-307: a solo bonus says what it does and that it costs a token", () => {
  const move = "place draw_vine left bonus";
  const turn = { previews: { [move]: { events: [event("spends-token", { count: 1 })] } } };
  expect(outcomeOf([move], turn as unknown as PlayerTurn, say)).toBe(
    "Draw 1 vine card, Bonus: +1 card, spends a bonus token (1 left)",
  );
});

test.each([
  [7, 14, 20, "VT-301", /more than the Automa’s 20 VP after year 7, and have 14/],
  [7, 20, 20, "VT-301", /a tie loses/],
  [4, 3, 4, "VT-312", /After year 4 it has 4 VP, and you have 3/],
])("a solo loss in year %i on %i VP says why", (year, points, automa_points, rule, why) => {
  const view = { year, players: [{ points }], solo: { years: 7, automa_points } } as View;
  expect(soloLoss(view, say)).toEqual({ seat: 0, rule, why: expect.stringMatching(why) });
});

test("VT-72: ageing names each wine, and those that are held back", () => {
  const aged = event("ages-wines", { seat: 0, before: ["r1", "w3"], after: ["r2", "w3"] });
  expect(eventText(aged, say)).toBe("Player 1’s wines age: red 1 → 2, white 3 stays.");
});

test("VT-355: a card handed over names its receiver, unless an old table did not keep that", () => {
  const old = { seat: 0, card: "pinot", deck: "vine" };
  expect(eventText(event("gives", { ...old, to: 1 }), say)).toBe(
    "Player 1 hands Player 2 Pinot (Vine).",
  );
  expect(eventText(event("gives", old), say)).toBe("Player 1 hands over Pinot (Vine).");
  expect([0, 1].map((seat) => cardsGained([event("gives", { ...old, to: 1 })], seat))).toEqual([
    [],
    ["pinot"],
  ]);
});

test("a harvest is shown on its action, its field and its grape's slot", () => {
  const events = [
    event("places", { seat: 2, action: "harvest" }),
    event("harvests", { seat: 2, field: 6 }),
    event("grape", { seat: 2, colour: "red", value: 4 }),
  ];
  expect([seasonOf(events), estateOf(events)]).toEqual(["winter", 2]);
  expect(placesOf(events)).toEqual([
    '[data-action="harvest"]',
    '.estate[data-seat="2"] [data-field="6"]',
    '.estate[data-seat="2"] .pad [data-slot="r4"]',
  ]);
});
