import { describe, expect, test } from "vitest";
import type { GameResult, Language } from "../../src/api/generated/payloads";
import { Messages } from "../../src/i18n/messages.svelte";
import { Outcome, roundedLoss } from "../../src/teach/review/outcome";

const SOURCES = "source-meals = Meals\nsource-springs = Springs\nsource-temple = Temple\n";
const messages = new Messages({ en: SOURCES, ja: SOURCES });
const seats = ["Ann", "Bo", "Cy"].map((name) => ({ name, bot: null }));

function outcome(given: Partial<GameResult>, seat = 0, language: Language = "en") {
  const result: GameResult = {
    scores: [122, 138, 130],
    places: [3, 1, 2],
    sources: [],
    bankrupt_in: (given.scores ?? seats).map(() => null),
    automa: null,
    round_name: "round",
    rounds: [0, 100, 200, 300].map((at, number) => ({ round: number + 1, at })),
    ...given,
  };
  return new Outcome(result, seat, messages.translator(seats, language));
}

const solo = (points: number, place: number): Partial<GameResult> => {
  return { scores: [points], places: [place], automa: 20, round_name: "year" };
};
const BANKRUPT = { scores: [0, 40, -3], places: [3, 1, 2], bankrupt_in: [2, null, null] };
const ALL_BANKRUPT = { scores: [0, 0, 0], places: [2, 2, 2], bankrupt_in: [2, 3, 3] };
const SHARED = { scores: [70, 70, 60], places: [1, 1, 3] };

const VERDICTS: [Partial<GameResult>, number, string][] = [
  [{}, 0, "Ann came last, with 122 against Bo’s 138."],
  [{}, 1, "Bo won, with 138 against Cy’s 130."],
  [{}, 2, "Cy came 2nd of 3, with 130 against Bo’s 138."],
  [SHARED, 1, "Bo shared the win with Ann, on 70."],
  [{ ...SHARED, places: [2, 1, 3] }, 0, "Ann was level with Bo on 70, and lost on the tie-break."],
  [{ ...SHARED, places: [2, 1, 3] }, 1, "Bo won on the tie-break, level with Ann on 70."],
  [BANKRUPT, 0, "Ann went bankrupt in round 2. Bo won with 40."],
  [BANKRUPT, 2, "Cy came 2nd of 3, with −3 against Bo’s 40."],
  [ALL_BANKRUPT, 1, "Bo went bankrupt in round 3, and nobody won."],
  [
    { scores: [0, 0, 0], places: [1, 2, 2], bankrupt_in: [null, 2, 3] },
    0,
    "Ann won with 0, as the only one not to go bankrupt.",
  ],
  [solo(21, 1), 0, "Ann beat the Automa, with 21 against 20."],
  [solo(20, 2), 0, "Ann was level with the Automa on 20 in year 4, and a tie loses."],
  [solo(9, 2), 0, "Ann lost to the Automa in year 4, with 9 against 20."],
];

test.each(VERDICTS)("the verdict fits the result: %#", (result, seat, verdict) => {
  expect(outcome(result, seat).verdict).toBe(verdict);
  expect(outcome(result, seat, "ja").verdict).toMatch(/^(Ann|Bo|Cy)は[^{]*。$/);
});

test("someone who came last with 122 against 138 is never told お見事です", () => {
  const last = outcome({}, 0, "ja");
  expect(last.verdict).toBe("Annは122点で最下位でした。勝ったBoは138点でした。");
  for (const remark of [last.remark(0, []), last.remark(40, []), last.remark(40, [2.5])]) {
    expect(remark).not.toContain("お見事");
  }
});

test.each(VERDICTS)("praise is only for a win by one's own faultless play: %#", (result, seat) => {
  const told = outcome(result, seat);
  expect(told.remark(40, []).includes("Well played")).toBe(told.result.places[seat] === 1);
  expect(told.remark(0, []) + told.remark(40, [1])).not.toContain("Well played");
});

test("the mistakes' cost is the sum of the figures that are shown for them", () => {
  expect([10.4, 7.4, 1.2].map(roundedLoss)).toEqual([10, 7, 1.2]);
  expect(outcome({}).remark(40, [10.4, 7.4, 1.2])).toContain("about 18 pts");
});

test("the mistakes' cost is set against the margin of a lost game", () => {
  expect(outcome({}).remark(40, [5.2, 3.1])).toBe(
    "Together these cost about 8 pts, in a game lost by 16.",
  );
  expect(outcome({}, 1).remark(40, [5.2])).toBe("This decision cost about 5 pts.");
});

describe("where the points came from", () => {
  const sources = [
    { meals: 60, springs: 62, temple: 0, unused: 0 },
    { meals: 80, springs: 51, temple: 7, unused: 0 },
    { meals: 65, springs: 65, temple: 0, unused: 0 },
  ];

  test("a loser is compared with the winner, whose greatest gain comes first", () => {
    expect(outcome({ sources }).gaps).toEqual([
      { source: "meals", own: 60, theirs: 80 },
      { source: "temple", own: 0, theirs: 7 },
      { source: "springs", own: 62, theirs: 51 },
    ]);
    expect(outcome({ sources }).sourceSentences).toEqual([
      "Bo gained most in “Meals” (+20), “Temple” (+7).",
      "Ann gained most in “Springs” (+11).",
    ]);
  });

  test("a winner is compared with the next best", () => {
    expect(outcome({ sources }, 1).sourceSentences[1]).toBe("Cy gained most in “Springs” (+14).");
  });

  test("neither the Automa nor a bankrupt company is said to have gained anywhere", () => {
    const alone = outcome({ ...solo(9, 2), sources: [{ meals: 2, springs: 7 }] });
    expect(alone.gaps.map(({ own, theirs }) => [own, theirs])).toEqual([
      [7, null],
      [2, null],
    ]);
    expect(alone.sourceSentences.join()).toContain("target");
    expect(outcome({ ...BANKRUPT, sources }).sourceSentences.join()).toContain("scores nothing");
  });
});

describe("when the game turned", () => {
  /** Two points a round, and the end. Each is Ann's chance, and Bo has the rest. */
  const chart = (...chances: number[]) =>
    chances.map((own, number) => ({ at: 50 * number, chances: [own, 1 - own, 0] }));

  test("it is the round after which the winner stayed clear, and not an earlier lead", () => {
    const points = chart(0.5, 0.1, 0.1, 0.4, 0.6, 0.4, 0.15, 0.2, 0);
    expect(outcome({}).turn(points)).toEqual({ from: points[4], to: points[6] });
    expect(outcome({}).turnSentence(points)).toBe(
      "Bo pulled clear of Ann for good in round 3. Ann’s chance of winning went from 60% to 15%.",
    );
  });

  test("a winner who was clearly behind is said to have come from behind", () => {
    const points = chart(0.5, 0.9, 0.9, 0.9, 0.9, 0.9, 0.87, 0.4, 0);
    expect(outcome({}).turnSentence(points)).toMatch(/^Bo came from behind in round 4.*87% to 0%/);
    expect(outcome({}, 0, "ja").turnSentence(points)).toContain("Boに逆転されました");
    const against = points.map(({ at, chances: [own, bo] }) => ({ at, chances: [0, bo, own] }));
    expect(outcome({}, 1, "ja").turnSentence(against)).toContain("BoがCyを逆転しました");
  });

  test("a jump that lasts for one point is no comeback", () => {
    const points = chart(0.5, 0.4, 0.1, 0.1, 0.4, 0.1, 0.1, 0.1, 0);
    expect(outcome({}).turn(points)).toEqual({ from: points[0], to: points[2] });
  });

  test("a game may turn in its last round, or never", () => {
    expect(outcome({}).turnSentence(chart(0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.8, 0))).toMatch(
      /in round 4.*80% to 0%/,
    );
    expect(outcome({}).turnSentence(chart(0.2, 0.1, 0))).toMatch(/Bo was well ahead of Ann all/);
    expect(outcome(SHARED).turn(chart(0.5, 0.9, 0.5))).toBeNull();
    expect(outcome(SHARED).turnSentence(chart(0.5, 0.9, 0.5))).toMatch(/level at the very end/);
    expect(outcome(ALL_BANKRUPT).turn(chart(0.5, 0.1, 0))).toBeNull();
  });

  test("a solo game turns against the Automa", () => {
    expect(outcome(solo(21, 1)).turnSentence(chart(0.4, 0.3, 0.2, 0.6, 0.9, 1))).toBe(
      "The win came within reach in year 2. Its chance went from 20% to 90%.",
    );
    expect(outcome(solo(9, 2)).turnSentence(chart(0.4, 0.5, 0.2, 0))).toMatch(/away in year 1/);
  });
});
