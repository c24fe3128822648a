/** What the map lights up: what may be tapped, what is chosen, and what it would do. */

import type { Link, Piece } from "../../../api/generated/age-of-steam";
import { linksAlong } from "../board/geometry";
import { stopOf } from "../view";
import { routeDrafts } from "./routes";
import type { BoardSelection } from "./selection.svelte";
import { cubeToRemove, lineOf, offersFrom } from "./taps";

export interface Highlights {
  open: string[];
  /** By hex, a label on a stop that may be tapped next. */
  tags: Record<string, string>;
  ringed: string[];
  chosen: string[];
  /** Track that would be laid, and whether in this turn. */
  plannedTrack: (Piece & { now: boolean })[];
  lines: Pick<Link, "pieces" | "special">[];
  /** The links of the cube's other routes. */
  otherLines: Link[];
  /** The open ends of the sections that would be lost. */
  forfeited: string[];
}

export function highlightsOf(selection: BoardSelection, actor: number): Highlights {
  const { view, turn, focus } = selection;
  const { tile, offer, route } = focus.draft ?? {};
  const hexOf = (stop: string) => stopOf(view, stop).hex;
  const inspected = selection.inspected?.includes(",") ? selection.inspected : undefined;
  const selected = turn?.selected ?? "";
  const offers = focus.urbanizing ? [] : [...offersFrom(selection, focus.stop)];
  let open = offers.length ? [] : selection.listed("build");
  if (focus.urbanizing)
    open = selection.listed("urbanize").map((each) => hexOf(each.split(" ")[0]));
  if (view.step === "keep" || view.step === "nationalise") {
    open = (turn?.moves ?? []).flatMap((move) => lineOf(selection, move).map((piece) => piece.hex));
  }
  const stops = [
    cubeToRemove(selection)?.stop ?? focus.stop,
    route?.stops.at(-1),
    view.route.at(-1),
    ...(offer?.stops ?? []),
  ];
  const shippers = route ? [] : selection.listed("ship").map((each) => each.split(" ")[0]);
  const special = selected.startsWith("link ") ? selected.slice(5) : null;
  const drafts = routeDrafts(selection);
  const routes = drafts.length > 1 || !route ? drafts.map((draft) => draft.route!) : [];
  // A city's tag is what the best route there earns, or the chosen one.
  const ends = new Map(
    [
      ...routes.toSorted((a, b) => a.gains[actor] - b.gains[actor]),
      ...routes.filter((each) => each === route),
    ].map(({ stops, gains }) => [stops.at(-1)!, `+${gains[actor]}`]),
  );
  const tags = [...offers.map(([stop, { total }]) => [stop, `$${total}`]), ...ends];
  const others = routes
    .flatMap(({ stops, owners }) => linksAlong(view, stops, owners))
    .map((link): [string, Link] => [`${link.stops.toSorted()} ${link.owner}`, link]);
  const { forfeits } = tile ?? offer ?? turn?.previews[selected] ?? {};
  return {
    otherLines: [...new Map(others).values()],
    forfeited: forfeits?.sections.map(({ hex }) => hex) ?? [],
    open: [...new Set(open)],
    ringed: [...new Set([...tags.map(([stop]) => stop), ...shippers].map(hexOf))],
    tags: Object.fromEntries(tags.map(([stop, tag]) => [hexOf(stop), tag])),
    chosen: [focus.hex, inspected, view.site, ...stops.map((stop) => stop && hexOf(stop))].flatMap(
      (hex) => (hex ? [hex] : []),
    ),
    plannedTrack: [
      ...(selection.suggested?.sketch ?? []).map((piece) => ({ ...piece, now: false })),
      ...(offer?.tiles ?? (tile ? [tile] : [])).flatMap(({ hex, pieces }, number) =>
        pieces.map((edges) => ({ hex, edges, now: number < (offer?.now ?? 1) })),
      ),
    ],
    lines: route
      ? linksAlong(view, route.stops, route.owners)
      : [turn?.previews[selected]?.link ?? { pieces: lineOf(selection, selected), special }],
  };
}
