import { expect, test } from "vitest";
import { Messages } from "../../src/i18n/messages.svelte";
import { verdict } from "../../src/table/hints/wording";

const say = new Messages().translator([], "en");

test("a gap within the noise is called equal and gets no figure", () => {
  expect(verdict({ equal: true, behind: 0 }, 0, say)).toBe("equal best");
  expect(verdict({ equal: true, behind: 1.4 }, 1, say)).toBe("equally good");
});

test("a real gap is given to a tenth only while it is small", () => {
  expect(verdict({ equal: false, behind: 0 }, 0, say)).toBe("first choice");
  expect(verdict({ equal: false, behind: 1.4 }, 1, say)).toBe("about 1.4 pts worse");
  expect(verdict({ equal: false, behind: 6.8 }, 2, say)).toBe("about 7 pts worse");
});
