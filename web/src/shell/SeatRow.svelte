<!-- One seat: who plays it, and what its owner or the host can do about that. -->
<script lang="ts">
  import { api, explain } from "./api";
  import { linkTo } from "./links";
  import SeatMark from "./SeatMark.svelte";
  import Share from "./Share.svelte";
  import type { Sitting } from "./sitting.svelte";
  import { holdSeat } from "./storage";
  import type { ServerInfo } from "./types";
  import type { Words } from "./words.svelte";

  interface Props {
    sitting: Sitting;
    number: number;
    server: ServerInfo;
    say: Words;
  }
  let { sitting, number, server, say }: Props = $props();

  const STAND_IN = "bot:normal";

  const { over, seats } = $derived(sitting.feed.now);
  const seat = $derived(seats[number]);
  const here = $derived(sitting.seats.includes(number));
  const own = $derived(here && !sitting.keys.borrowed.includes(number));
  const host = $derived(sitting.keys.host);
  const token = $derived(own ? sitting.tokens[number] : host);
  const standing = $derived.by(() => {
    if (seat.free) return say("seat-is-waiting");
    if (seat.bot) return say(seat.owned ? "seat-with-bot" : "bot-at", { level: seat.bot });
    return seat.lent ? say("seat-with-friend") : here ? say("seat-is-here") : "";
  });

  let open = $state(false);
  /** A step that voids a link, waiting for a second tap. */
  let asking = $state<"reissue" | "free" | null>(null);
  let made = $state<{ kind: "friend" | "reissued"; token: string } | null>(null);
  let trouble = $state("");

  async function send(route: string, body: object = {}, key = token) {
    [asking, made, trouble] = [null, null, ""];
    try {
      const path = `tables/${sitting.id}/seats/${number}/${route}`;
      return (await api<{ token?: string }>(path, key, body)).token;
    } catch (error) {
      trouble = explain(error);
    }
  }

  async function lend() {
    const token = await send("hand", { to: "friend" });
    if (token) made = { kind: "friend", token };
  }

  async function reissue() {
    sitting.rekeying = own;
    const token = await send("link");
    if (token && own) {
      holdSeat(sitting.id, number, token);
      sitting.feed.refused = true;
    } else if (token) made = { kind: "reissued", token };
    sitting.rekeying = false;
  }
</script>

<li>
  <div class="who">
    <SeatMark seat={number} />
    <span class="name">
      <b>{seat.free ? seat.name || say("seat-is-free") : say("name", { seat: number })}</b>
      <span class="soft">{standing}</span>
    </span>
    {#if token && !over}
      <button class="button quiet link" aria-expanded={open} onclick={() => (open = !open)}>
        {say("seat-change")}
      </button>
    {/if}
  </div>
  {#if open && token && !over}
    {#if asking}
      <p class="trouble">{say(`seat-${asking}-warning`, { seat: number })}</p>
      <div class="row">
        <button
          class="button primary"
          onclick={() => (asking === "free" ? send("hand", { to: "open" }, host) : reissue())}
        >
          {say(`seat-${asking}`)}
        </button>
        <button class="button" onclick={() => (asking = null)}>{say("never-mind")}</button>
      </div>
    {:else}
      <div class="row">
        {#if seat.owned && (seat.bot || seat.lent)}
          <button class="button" onclick={() => send("back")}>
            {say(own ? "seat-take-back" : "seat-give-back")}
          </button>
        {/if}
        {#if !seat.bot}
          <button class="button" onclick={() => send("hand", { to: STAND_IN })}>
            {say("seat-to-bot")}
          </button>
        {/if}
        {#if own}<button class="button" onclick={lend}>{say("seat-to-friend")}</button>{/if}
        {#if seat.owned}
          <button class="button" onclick={() => (asking = "reissue")}>{say("seat-reissue")}</button>
        {/if}
        {#if host && !seat.free}
          <button
            class="button"
            onclick={() => (seat.owned ? (asking = "free") : send("hand", { to: "open" }, host))}
          >
            {say("seat-free")}
          </button>
        {/if}
      </div>
    {/if}
    {#if made}
      <Share
        link={linkTo(server, sitting.id, made.token)}
        label={say(`link-${made.kind}`, { seat: number })}
        help={say(`link-${made.kind}-help`)}
      />
    {/if}
    {#if trouble}<p class="trouble" role="alert">{trouble}</p>{/if}
  {/if}
</li>

<style>
  li {
    display: grid;
    gap: 0.5rem;
    border-top: 1px solid #eee4cc;
  }
  li:has(> :global(:nth-child(2))) {
    padding-bottom: 0.7rem;
  }
  .who {
    display: flex;
    gap: 0.6rem;
    align-items: center;
    min-height: 2.9rem;
  }
  .name {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    gap: 0 0.6rem;
    align-items: baseline;
    overflow-wrap: anywhere;
  }
  .row .button {
    flex: 1 1 9rem;
    padding: 0 0.4rem;
    font-size: 0.93rem;
    line-height: 1.15;
  }
  .link {
    color: var(--blue);
  }
</style>
