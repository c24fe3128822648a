/** What every field of the form shares. */

import { createContext } from "svelte";
import type { Translate } from "../../../i18n/messages.svelte";

export interface Form {
  say: Translate;
  /** The attributes that name a place's field, and mark it if the reader refused it. */
  attributes(place: string): Record<string, unknown>;
}

export const [getForm, setForm] = createContext<Form>();
