/** Tells a player that it is their turn, with a mark in the tab's title and a chime. */

import { untrack } from "svelte";
import type { TableOutline } from "../api/generated/payloads";
import { settings } from "../storage/settings.svelte";

const CHIME_HERTZ = [660, 880];

export const tabTitle = $state({ mark: "" });
let audio: AudioContext | undefined;

/** Whether a table is waiting for a move or an answer from one of the seats held here. */
export function isWaitingFor(table: TableOutline, held: (seat: number) => boolean): boolean {
  if (table.over) return false;
  if (table.undo_request) return table.undo_request.waiting.some(held);
  return held(table.actor) && !table.seats[table.actor].bot;
}

/** While a component lives, show `words` in the title, and chime whenever they appear. */
export function alertPlayer(words: () => string, aloud = () => !document.hasFocus()): void {
  let quiet = false; // There is no chime on a page that has just been opened.
  $effect(() => {
    const now = words();
    if (now && quiet && untrack(() => settings.sound && aloud())) chime();
    quiet = !now;
    tabTitle.mark = now && `● ${now} · `;
    return () => (tabTitle.mark = "");
  });
}

export function chime(): void {
  if (!audio) return;
  void audio.resume();
  for (const [number, frequency] of CHIME_HERTZ.entries()) {
    const start = audio.currentTime + 0.14 * number;
    const tone = new OscillatorNode(audio, { frequency });
    const fade = new GainNode(audio);
    fade.gain.setValueAtTime(0.15, start).exponentialRampToValueAtTime(0.001, start + 0.5);
    tone.connect(fade).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 0.5);
  }
}

// A browser lets a page make sound only after a tap.
addEventListener("click", (event) => {
  if (event.isTrusted && settings.sound) audio ??= new AudioContext();
});
