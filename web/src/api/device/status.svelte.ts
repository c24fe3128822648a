/** What the player is told about the rules that run on this device. */

export const deviceStatus = $state({
  /** How much of Python has loaded, from 0 to 1, or null while it is not loading. */
  progress: null as number | null,
  /** How many of the player's own requests are waiting for it. */
  waiting: 0,
  /** Why a bot cannot go on at the moment. */
  trouble: "",
});
