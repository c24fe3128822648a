/** Links for other people and devices. A token always comes after the #, which no server sees. */

import type { ServerInfo } from "../api/generated/payloads";
import type { Credentials } from "./tokens";

export const INVITATION = "join";
export const SCREEN = "screen";

export function onLoopback(): boolean {
  return /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);
}

/** A link to one of the pages. This page's own address is no use to others if it is loopback. */
export function pageLink(server: ServerInfo, ...parts: string[]): string {
  const base = (onLoopback() && server.address) || location.href;
  return new URL(["#", ...parts].filter(Boolean).join("/"), base).href;
}

/** The link that opens a table with every seat, and any host's powers, that are held here. */
export function privateLink(
  server: ServerInfo,
  table: string,
  { tokens, host }: Credentials,
): string {
  return linkTo(server, table, ...new Set([...tokens, host].flatMap((key) => key ?? [])));
}

export function linkTo(server: ServerInfo, table: string, ...keys: string[]): string {
  return pageLink(server, "table", table, keys.join("."));
}
