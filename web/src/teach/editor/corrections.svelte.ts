/** A data file while its form is open. Each change is kept, checked, and used once it is right. */

import { backend } from "../../api";
import { asApiError, type ApiError } from "../../api/errors";
import type { CheckedData } from "../../api/generated/payloads";
import { formVersion, keepFormVersion, keepOwnData, ownData } from "../../games/ownData.svelte";

const PAUSE_MS = 400;

export class Corrections {
  /** What the form edits in place. */
  file: object = $state({});
  /** Why the draft is not in use. */
  fault = $state.raw<ApiError | null>(null);
  #ours: string;
  #noted = "";
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    readonly game: string,
    ours: object,
  ) {
    this.#ours = JSON.stringify(ours);
    this.#show(this.draft ?? JSON.stringify(this.own?.facts.file ?? ours));
  }

  get own() {
    return ownData(this.game);
  }

  get draft(): string | null {
    return formVersion(this.game, "draft");
  }

  get previous(): string | null {
    return formVersion(this.game, "previous");
  }

  /** Takes note of the form's content. The check goes ahead even if the page has been left. */
  note(json: string): void {
    if (json === this.#noted) return;
    this.#noted = json;
    this.fault = null;
    keepFormVersion(this.game, "draft", json);
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.check(), PAUSE_MS);
  }

  async check(): Promise<void> {
    const { draft } = this;
    if (draft === null) return;
    if (draft === this.#ours) return this.#use(null);
    try {
      const checked = await backend.checkDataFile(this.game, new Blob([draft]));
      if (this.draft === draft) this.#use(checked);
    } catch (error) {
      if (this.draft === draft) this.fault = asApiError(error);
    }
  }

  /** Replaces the form's content by a file's. A file that is refused changes nothing. */
  async load(file: Blob): Promise<void> {
    const checked = await backend.checkDataFile(this.game, file);
    this.#replace(JSON.stringify(checked.report!.facts.file));
    this.#use(checked);
  }

  useOurs(): void {
    this.#replace(this.#ours);
    this.#use(null);
  }

  /** Keeps the form's content, so that the next change can be taken back. */
  remember(): void {
    keepFormVersion(this.game, "previous", JSON.stringify(this.file));
  }

  /** Exchanges the form's content with the previous one, so that neither is lost. */
  takeBack(): void {
    const json = this.previous!;
    this.#replace(json);
    keepFormVersion(this.game, "draft", json);
    void this.check();
  }

  #replace(json: string): void {
    if (json !== JSON.stringify(this.file)) this.remember();
    this.#show(json);
  }

  #show(json: string): void {
    this.file = JSON.parse(json);
    this.#noted = json;
    this.fault = null;
  }

  #use(checked: CheckedData | null): void {
    const report = checked?.report;
    const differs = report && JSON.stringify(report.facts.file) !== this.#ours;
    keepOwnData(this.game, differs ? { ...report, player_counts: checked.player_counts } : null);
    keepFormVersion(this.game, "draft", null);
    this.fault = null;
  }
}
