/** The files that scripts/build_site.py wrote, by their names. */

import { say } from "../../i18n/messages.svelte";
import { ApiError } from "../errors";

declare const SITE_FILES: Record<string, { path: string; size: number }>;
const FILES = new Map(Object.entries(SITE_FILES));

export const hasFile = (name: string) => FILES.has(name);
export const sizeOf = (name: string) => FILES.get(name)?.size ?? 0;
export const addressOf = (name: string) => new URL(FILES.get(name)?.path ?? "", location.href).href;

export const downloadFailure = () => new ApiError(0, say("download-failed"));
