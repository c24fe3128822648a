import { expect, test } from "vitest";
import { pack, unpack } from "../../src/table/replay/recordLinks";

const RECORD = 'game: tokaido\nplayers: 3\nnames: ["広重", "Bea", ""]\n';
/** Python's zlib wrote this, so it shows that the form is the standard one. */
const PACKED = "eJxLT8xNtVIoyc9OzEzJ5yrISaxMLSq2UjDmygNKABnRSk93Nb9s71XSUVBySk0EUUqxXAAVMRI8";

/** Packs a text of any size, as the maker of a hostile link would. */
async function forged(text: string): Promise<string> {
  const deflated = new Blob([text]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(deflated).arrayBuffer());
  return btoa(String.fromCharCode(...bytes));
}

test("a record comes back whole from a link that needs no escaping", async () => {
  const record = RECORD + Array.from({ length: 500 }, (_, n) => `1 go ${n * n}\n`).join("");
  const packed = await pack(record);
  expect(packed).toMatch(/^[\w-]+$/);
  expect(await (await unpack(packed)).text()).toBe(record);
});

test("a link that uses no dictionary keeps opening", async () => {
  expect(await (await unpack(PACKED)).text()).toBe(RECORD);
});

test("a link that Python's zlib made with the dictionary keeps opening", async () => {
  const record = await unpack("ePltnAP_w1wGA1_9YsyFWpJhltnoNT0AHqEayQ");
  expect(await record.text()).toBe(
    "game: viticulture\nplayers: 3\n\n1 place tour middle bonus\n2 place harvest left\n",
  );
});

test.each([
  ["empty", ""],
  ["not base64", "<b>!</b>"],
  ["not deflated", btoa("game: tokaido")],
  ["cut short", PACKED.slice(0, -4)],
  ["changed in one letter", `${PACKED.slice(0, 20)}A${PACKED.slice(21)}`],
])("a link that is %s is refused as damaged", async (_, packed) => {
  await expect(unpack(packed)).rejects.toThrow("damaged or cut short");
});

test("a short link that unpacks to too much is refused, and so is a long one", async () => {
  const bomb = await forged("#".repeat(20_000_000));
  expect(bomb.length).toBeLessThan(60_000);
  await expect(unpack(bomb)).rejects.toThrow("more than any game needs");
  await expect(unpack("A".repeat(60_001))).rejects.toThrow("more than any game needs");
});

test("no link is made that would then be refused", async () => {
  expect((await unpack(await pack("#".repeat(200_000)))).size).toBe(200_000);
  await expect(pack("#".repeat(200_001))).rejects.toThrow("too long for a link");
});
