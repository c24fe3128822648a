<!-- One seat: who plays it, and what its owner or the host can do about that. -->
<script lang="ts">
  import { backend } from "../../api";
  import { errorMessage } from "../../api/errors";
  import type { ServerInfo } from "../../api/generated/payloads";
  import { recoverWhenReconnected } from "../../api/reconnection.svelte";
  import type { Translate } from "../../i18n/messages.svelte";
  import { storeSeatToken } from "../../storage/knownTables";
  import SeatMark from "../../ui/SeatMark.svelte";
  import ShareLink from "../../ui/ShareLink.svelte";
  import { linkTo } from "../links";
  import type { TableSession } from "../session.svelte";
  import { dropSeats } from "../tokens";

  interface Props {
    session: TableSession;
    number: number;
    server: ServerInfo;
    say: Translate;
  }
  let { session, number, server, say }: Props = $props();

  const STAND_IN = "bot:normal";

  const { over, seats } = $derived(session.updates.now);
  const seat = $derived(seats[number]);
  const here = $derived(session.seats.includes(number));
  const own = $derived(here && !session.credentials.borrowed.includes(number));
  const host = $derived(session.credentials.host);
  const token = $derived(own ? session.tokens[number] : host);
  /** Whether the seat can be dropped here, and this device still have a part in the table. */
  const extra = $derived(
    backend.hosted && here && session.tokens[number] !== host && (session.shared || !!host),
  );
  const standing = $derived.by(() => {
    if (seat.free) return say("seat-is-waiting");
    if (seat.bot) return say(seat.owned ? "seat-with-bot" : "bot-at", { level: seat.bot });
    return seat.lent ? say("seat-with-friend") : here ? say("seat-is-here") : "";
  });

  let open = $state(false);
  /** A step that voids or forgets a link, waiting for a second tap. */
  let asking = $state<"reissue" | "free" | "drop" | null>(null);
  let made = $state<{ kind: "friend" | "reissued"; token: string } | null>(null);
  let failure = $state("");

  recoverWhenReconnected(
    () => failure,
    () => (failure = ""),
  );

  async function send<Reply>(command: Promise<Reply>): Promise<Reply | undefined> {
    [asking, made, failure] = [null, null, ""];
    try {
      return await command;
    } catch (error) {
      failure = errorMessage(error);
    }
  }

  const handOver = (to: string, by = token) =>
    send(backend.handOverSeat(session.id, by, number, to));
  const takeBack = () => send(backend.takeSeatBack(session.id, token, number));
  const replaceToken = () => send(backend.replaceSeatToken(session.id, token, number));

  async function lend() {
    const token = (await handOver("friend"))?.token;
    if (token) made = { kind: "friend", token };
  }

  async function reissue() {
    session.replacingToken = own;
    const token = (await replaceToken())?.token;
    if (token && own) {
      storeSeatToken(session.id, number, token);
      session.updates.refused = true;
    } else if (token) made = { kind: "reissued", token };
    session.replacingToken = false;
  }

  function confirm() {
    if (asking === "free") return handOver("open", host);
    if (asking === "reissue") return reissue();
    dropSeats(session.id, [number]);
    session.updates.refused = true; // The page checks its tokens again.
  }
</script>

<li>
  <div class="who">
    <SeatMark seat={number} />
    <span class="name">
      <b>{seat.free ? seat.name || say("seat-is-free") : say("name", { seat: number })}</b>
      <span class="soft">{standing}</span>
    </span>
    {#if (token || extra) && !over && (backend.hosted || seat.owned)}
      <button class="button quiet link" aria-expanded={open} onclick={() => (open = !open)}>
        {say("seat-change")}
      </button>
    {/if}
  </div>
  {#if open && (token || extra) && !over}
    {#if asking}
      <p class="trouble">{say(`seat-${asking}-warning`, { seat: number })}</p>
      <div class="row">
        <button class="button primary" onclick={confirm}>
          {say(`seat-${asking}`)}
        </button>
        <button class="button" onclick={() => (asking = null)}>{say("never-mind")}</button>
      </div>
    {:else}
      <div class="row">
        {#if extra}
          <button class="button" onclick={() => (asking = "drop")}>{say("seat-drop")}</button>
        {/if}
        {#if token && seat.owned && (seat.bot || seat.lent)}
          <button class="button" onclick={takeBack}>
            {say(own ? "seat-take-back" : "seat-give-back")}
          </button>
        {/if}
        {#if token && !seat.bot}
          <button class="button" onclick={() => handOver(STAND_IN)}>
            {say("seat-to-bot")}
          </button>
        {/if}
        {#if own && backend.hosted}<button class="button" onclick={lend}>
            {say("seat-to-friend")}
          </button>{/if}
        {#if token && seat.owned && backend.hosted}
          <button class="button" onclick={() => (asking = "reissue")}>{say("seat-reissue")}</button>
        {/if}
        {#if host && !seat.free && backend.hosted}
          <button
            class="button"
            onclick={() => (seat.owned ? (asking = "free") : handOver("open", host))}
          >
            {say("seat-free")}
          </button>
        {/if}
      </div>
    {/if}
    {#if made}
      <ShareLink
        link={linkTo(server, session.id, made.token)}
        label={say(`link-${made.kind}`, { seat: number })}
        help={say(`link-${made.kind}-help`)}
      />
    {/if}
    {#if failure}<p class="trouble" role="alert">{failure}</p>{/if}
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
