/** The changes of the form that touch more than one value of a data file. */

import type { Band, BoardFile, Point } from "../../../api/generated/tinners-trail";

/** A number as a Japanese keyboard may type it. Anything else is left for the reader to refuse. */
export function readNumber(typed: string): number | string {
  const narrow = typed.normalize("NFKC").replace(/[−ー]/g, "-").trim();
  return /^-?\d+(\.\d+)?$/.test(narrow) ? Number(narrow) : typed;
}

/** Adds or removes a border, on both of its sides. */
export function setBorder(file: BoardFile, one: string, other: string, shared: boolean): void {
  for (const [here, there] of [
    [one, other],
    [other, one],
  ]) {
    const area = file.areas[here];
    area.neighbours = [...area.neighbours.filter((id) => id !== there), ...(shared ? [there] : [])];
  }
}

/** Adds an area with no ore and no neighbours, and returns its id. */
export function addArea(file: BoardFile, centre: Point): string {
  let number = Object.keys(file.areas).length + 1;
  while (Object.hasOwn(file.areas, `area_${number}`)) number++;
  const names = { name: `Area ${number}`, name_ja: `エリア${number}` };
  const id = `area_${number}`;
  file.areas[id] = { ...names, coastal: false, tin: 0, copper: 0, neighbours: [], centre };
  return id;
}

export function removeArea(file: BoardFile, id: string): void {
  for (const other of file.areas[id].neighbours) setBorder(file, id, other, false);
  delete file.areas[id];
}

/** Gives an area an id that no other has. It keeps its borders and its position in the file. */
export function renameArea(file: BoardFile, from: string, to: string): void {
  const renamed = (id: string) => (id === from ? to : id);
  for (const area of Object.values(file.areas)) area.neighbours = area.neighbours.map(renamed);
  file.areas = Object.fromEntries(
    Object.entries(file.areas).map(([id, area]) => [renamed(id), area]),
  );
}

/** Makes each band begin where the one before it ends, and leaves the two ends open. */
export function joinBands(bands: Band[]): void {
  for (const [number, band] of bands.entries()) {
    if (number) band.from = Number(bands[number - 1].to) + 1 || 0;
    else delete band.from;
  }
  delete bands.at(-1)!.to;
}

export function addBand(bands: Band[]): void {
  const last = bands.at(-1)!;
  last.to = last.from ?? 0;
  bands.push({ price: Number(last.price) + 1 || 1 });
  joinBands(bands);
}

/** An outline with a corner on each line. */
export function writeOutline(outline: Point[] = []): string {
  return outline.map((corner) => corner.join(", ")).join("\n");
}

/** Reads a corner from each line. Brackets, as in a data file, are ignored. */
export function readOutline(typed: string): Point[] | undefined {
  const corners = typed
    .normalize("NFKC")
    .split(/[\n\]]/)
    .map((line) => line.match(/[^\s,、[]+/g)?.map(readNumber))
    .filter((corner) => corner !== undefined);
  return corners.length ? (corners as Point[]) : undefined;
}
