/** What a review says of the result: the verdict, where the points differed and when it turned. */

import type { ChartPoint, GameResult } from "../../api/generated/payloads";
import { formatNumber, signed } from "../../i18n/format";
import type { Translate } from "../../i18n/messages.svelte";

/** A player is clear of another once they have this share of the two players' chances. */
const CLEAR = 0.7;
/** How many sources a sentence names. */
const NAMED_SOURCES = 2;
/** Below this many points, a loss is given to a tenth. */
const SMALL_LOSS = 3;

export interface SourceGap {
  source: string;
  own: number;
  /** The rival's points, which are null where there is no rival. */
  theirs: number | null;
}

/** The stretch of the chart in which the game turned. */
export interface Turn {
  from: ChartPoint;
  to: ChartPoint;
}

/** The result as one seat met it. */
export class Outcome {
  constructor(
    readonly result: GameResult,
    readonly seat: number,
    private say: Translate,
  ) {}

  get won(): boolean {
    return this.result.places[this.seat] === 1;
  }

  /** The seat to compare with: the winner, or for a winner the next best. There may be none. */
  get rival(): number | null {
    const { places } = this.result;
    const others = [...places.keys()].filter((seat) => seat !== this.seat);
    const [best] = others.sort((a, b) => places[a] - places[b]);
    return others.length && places.includes(1) ? best : null;
  }

  /** The rival's score or the Automa's, if there is either. */
  get rivalScore(): number | null {
    return this.rival === null ? this.result.automa : this.result.scores[this.rival];
  }

  get verdict(): string {
    const { scores, places, bankrupt_in } = this.result;
    const [points, theirs] = [scores[this.seat], this.rivalScore ?? 0];
    return this.#say(`review-verdict-${this.#kind}`, {
      points: formatNumber(points),
      theirs: formatNumber(theirs),
      gap: Math.abs(points - theirs),
      position: this.say("place", { place: places[this.seat] }),
      players: places.length,
      when: this.#within(bankrupt_in[this.seat] ?? this.roundAt(Infinity)),
    });
  }

  get #kind(): string {
    const { scores, places, bankrupt_in, automa } = this.result;
    const [place, level] = [places[this.seat], scores[this.seat] === this.rivalScore];
    if (bankrupt_in[this.seat] !== null) return this.rival === null ? "all-bankrupt" : "bankrupt";
    if (automa !== null) return this.won ? "solo-won" : level ? "solo-tied" : "solo-lost";
    if (this.rival === null) return "alone";
    if (!this.won) return level ? "lost-tie" : place === Math.max(...places) ? "last" : "lost";
    if (bankrupt_in[this.rival] !== null) return "survived";
    return places[this.rival] === 1 ? "shared" : level ? "won-tie" : "won";
  }

  /** The sources in which either scored, from the rival's greatest gain to the seat's own. */
  get gaps(): SourceGap[] {
    const { sources } = this.result;
    const [own, theirs] = [sources[this.seat] ?? {}, sources[this.rival ?? -1]];
    return Object.keys({ ...own, ...theirs })
      .map((source) => ({
        source,
        own: own[source] ?? 0,
        theirs: theirs ? (theirs[source] ?? 0) : null,
      }))
      .filter(({ own, theirs }) => own || theirs)
      .sort((a, b) => (theirs ? lead(a) - lead(b) : b.own - a.own));
  }

  /** Where each of the two outscored the other most, the winner first. */
  get sourceSentences(): string[] {
    const { gaps, rival, seat } = this;
    const bankrupt = [seat, rival].some((each) => this.result.bankrupt_in[each ?? seat] !== null);
    if (bankrupt) return [this.say("review-sources-bankrupt")];
    if (rival === null) {
      return this.result.automa === null ? [] : [this.say("review-sources-solo")];
    }
    const gainsOf = (who: number, sign: number) => {
      const gains = gaps
        .map((gap) => ({ source: gap.source, points: sign * lead(gap) }))
        .filter(({ points }) => points > 0)
        .sort((a, b) => b.points - a.points)
        .slice(0, NAMED_SOURCES)
        .map(({ source, points }) => this.say("review-gain", { source, gain: signed(points) }));
      return gains.length ? [this.say("review-gained", { seat: who, gains })] : [];
    };
    const [own, theirs] = [gainsOf(seat, 1), gainsOf(rival, -1)];
    return this.won ? [...own, ...theirs] : [...theirs, ...own];
  }

  /**
   * The stretch in which the winner pulled clear for good. It lies in the last round in which they
   * were not yet clear, and runs from their lowest point there to the end of that round.
   */
  turn(chart: ChartPoint[]): Turn | null {
    if (!this.won && this.rival === null && this.result.automa === null) return null;
    const share = (point: ChartPoint) => this.#winnersShare(point);
    const unclear = chart.map((point) => share(point) < CLEAR);
    // The estimate can jump for one move, as in the middle of an auction, and that is no comeback.
    const lasting = (n: number) =>
      n === 0 || n >= chart.length - 2 || unclear[n - 1] || unclear[n + 1];
    const open = chart.filter((_, n) => unclear[n] && lasting(n));
    const last = open.at(-1);
    if (!last || last === chart.at(-1)) return null;
    const round = this.roundAt(last.at);
    const from = open
      .filter(({ at }) => this.roundAt(at) === round)
      .reduce((lowest, point) => (share(point) <= share(lowest) ? point : lowest));
    return { from, to: chart.find(({ at }) => this.roundAt(at) > round) ?? chart.at(-1)! };
  }

  /** The winner's share of the chances of the two who are compared. */
  #winnersShare({ chances }: ChartPoint): number {
    const own = chances[this.seat];
    const theirs = this.rival === null ? 1 - own : chances[this.rival];
    return own + theirs ? (this.won ? own : theirs) / (own + theirs) : 0.5;
  }

  /** When the game turned, given the whole chart. */
  turnSentence(chart: ChartPoint[]): string {
    const [kind, turn] = [this.#kind, this.turn(chart)];
    if (kind === "shared") return this.say("review-turn-never");
    if (kind === "all-bankrupt") return this.say("review-turn-no-winner");
    const side = `${this.rival === null ? "solo-" : ""}${this.won ? "won" : "lost"}`;
    if (!turn) return this.#say(`review-turn-${side}.always`);
    const percent = ({ chances }: ChartPoint) => Math.round(100 * chances[this.seat]);
    const overtook = this.rival !== null && this.#winnersShare(turn.from) < 1 - CLEAR;
    return this.#say(`review-turn-${side}${overtook ? ".overtook" : ""}`, {
      when: this.#within(this.roundAt(turn.from.at)),
      before: percent(turn.from),
      after: percent(turn.to),
    });
  }

  /** What to say of the seat's own `judged` decisions, given what its mistakes cost. */
  remark(judged: number, losses: number[]): string {
    if (!judged) return this.#say("review-nothing-judged");
    if (!losses.length) return this.#say(this.won ? "review-faultless" : "review-no-mistake");
    const gap = (this.rivalScore ?? 0) - this.result.scores[this.seat];
    const points = Math.round(losses.reduce((sum, loss) => sum + roundedLoss(loss), 0));
    const solvent = this.result.bankrupt_in[this.seat] === null;
    const key = solvent && gap > 0 ? "review-cost.behind" : "review-cost";
    return this.#say(key, { points, gap, count: losses.length });
  }

  /** The round in which a move was made, or 0 if the game marks none. */
  roundAt(at: number): number {
    return this.result.rounds.findLast((start) => start.at <= at)?.round ?? 0;
  }

  #within(round: number): string {
    const name = round ? this.result.round_name : "game";
    return this.say(`review-${name}.within`, { round });
  }

  #say(key: string, values: Record<string, unknown> = {}): string {
    const name = this.rival === null ? "" : this.say("name", { seat: this.rival });
    return this.say(key, { seat: this.seat, rival: { en: name, ja: name }, ...values });
  }
}

/** A loss as it is shown, no more exactly than a bot can estimate it. */
export function roundedLoss(points: number): number {
  return points < SMALL_LOSS ? points : Math.round(points);
}

export function lead({ own, theirs }: SourceGap): number {
  return own - (theirs ?? 0);
}
