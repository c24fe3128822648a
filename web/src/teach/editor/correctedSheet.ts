/** Offers an owner's corrected board on the score sheet, as one more value of the data option. */

import type { GameInfo, SheetLayout, SheetRequest } from "../../api/generated/payloads";
import { CORRECTED, ownData } from "../../games/ownData.svelte";

export function correctedLayouts({ id, data }: GameInfo): SheetLayout[] {
  return (ownData(id)?.score_sheet ?? []).map((layout) => ({
    ...layout,
    options: { ...layout.options, [data!.name]: CORRECTED },
  }));
}

/** The rules know the corrected board only by its content. */
export function withCorrectedFile({ id, data }: GameInfo, request: SheetRequest): SheetRequest {
  if (!data || request.options?.[data.name] !== CORRECTED) return request;
  return { ...request, options: { ...request.options, [data.name]: ownData(id)?.facts.file } };
}
