/** Links for other people and devices. A key always comes after the #, which no server sees. */

import { api } from "./api";
import type { ServerInfo } from "./types";

export const INVITATION = "join";
export const SCREEN = "screen";

export function aboutServer(): Promise<ServerInfo> {
  return api<ServerInfo>("server");
}

export function onLoopback(): boolean {
  return /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);
}

/** A link to a table. This page's own address is no use to others if it is loopback. */
export function linkTo(server: ServerInfo, table: string, ...keys: string[]): string {
  const base = (onLoopback() && server.address) || location.href;
  return new URL(["#/table", table, keys.join(".")].filter(Boolean).join("/"), base).href;
}
