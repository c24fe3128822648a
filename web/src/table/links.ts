/** Links for other people and devices. A token always comes after the #, which no server sees. */

import type { ServerInfo } from "../api/generated/payloads";

export const INVITATION = "join";
export const SCREEN = "screen";

export function onLoopback(): boolean {
  return /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);
}

/** A link to a table. This page's own address is no use to others if it is loopback. */
export function linkTo(server: ServerInfo, table: string, ...keys: string[]): string {
  const base = (onLoopback() && server.address) || location.href;
  return new URL(["#/table", table, keys.join(".")].filter(Boolean).join("/"), base).href;
}
