/**
 * A Vite plugin that cuts the Japanese font down to the characters of Insuto's own texts.
 * `src/ui/fonts.css` names the files that it makes.
 */

import { createHash } from "node:crypto";
import { existsSync, globSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import subsetFont from "subset-font";

const WEB = import.meta.dirname;
const PACKAGE = join(WEB, "node_modules/@expo-google-fonts/biz-udpgothic");
const CACHE = join(WEB, "node_modules/.cache/japanese-font");
const TEXTS = ["src/**/*.{ftl,svelte}", "../src/insuto/**/{*.ftl,*.toml,map.json}"];
/** The `unicode-range` of fonts.css. */
const JAPANESE = /[\u3000-\u30ff\u3400-\u9fff\uff00-\uffef]/g;
/** The browser words dates and durations with these. */
const DATES = "年月日曜週時間分秒午前後";
const KANA = String.fromCodePoint(...Array.from({ length: 0x100 }, (_, step) => 0x3000 + step));

function characters() {
  const texts = globSync(TEXTS, { cwd: WEB }).map((path) => readFileSync(join(WEB, path), "utf8"));
  return [...new Set([DATES, KANA, ...texts].join("").match(JAPANESE))].sort().join("");
}

/** The path of a subset, which is kept until the font or the characters change. */
async function subset(name, weight, text) {
  const font = readFileSync(join(PACKAGE, `${weight}/BIZUDPGothic_${weight}.ttf`));
  const folder = join(CACHE, createHash("sha256").update(font).update(text).digest("hex"));
  const path = join(folder, `${name}.woff2`);
  if (!existsSync(path)) {
    const options = { targetFormat: "woff2", noHinting: true, keepFeatures: [] };
    mkdirSync(folder, { recursive: true });
    writeFileSync(`${path}.${process.pid}`, await subsetFont(font, text, options));
    renameSync(`${path}.${process.pid}`, path);
  }
  return path;
}

export function japaneseFont() {
  return {
    name: "japanese-font",
    async config() {
      const text = characters();
      const faces = [
        ["japanese-regular", "400Regular", text],
        ["japanese-bold", "700Bold", text],
        ["japanese-name", "700Bold", "日本語"],
      ];
      const alias = {};
      for (const face of faces) alias[`${face[0]}.woff2`] = await subset(...face);
      // The server's content security policy allows no font that is written into a style sheet.
      const assetsInlineLimit = (path) => (path.endsWith(".woff2") ? false : undefined);
      return { resolve: { alias }, build: { assetsInlineLimit } };
    },
    generateBundle() {
      const source = readFileSync(join(PACKAGE, "LICENSE_FONT"));
      this.emitFile({ type: "asset", fileName: "THIRD-PARTY-FONT.txt", source });
    },
  };
}
