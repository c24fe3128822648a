<script lang="ts">
  import { onMount, untrack } from "svelte";
  import type { Hint } from "../teach/types";
  import { Absence } from "./absence.svelte";
  import Afterwards from "./Afterwards.svelte";
  import Alerts from "./Alerts.svelte";
  import { api, explain } from "./api";
  import { awaits, callFor } from "./attention.svelte";
  import Banners from "./Banners.svelte";
  import Chat from "./Chat.svelte";
  import ClockFace from "./ClockFace.svelte";
  import { Countdown } from "./countdown.svelte";
  import Cover from "./Cover.svelte";
  import { isCoached, type LoadedGame } from "./games";
  import Invitation from "./Invitation.svelte";
  import { SCREEN } from "./links";
  import { offerRecap } from "./recap";
  import { download } from "./records";
  import type { Sitting } from "./sitting.svelte";
  import Stage from "./Stage.svelte";
  import { knownTable, recall, remember } from "./storage";
  import TableMenu from "./TableMenu.svelte";
  import Tool from "./Tool.svelte";
  import type { ServerInfo } from "./types";
  import UndoDialogs from "./UndoDialogs.svelte";

  interface Props {
    sitting: Sitting;
    server: ServerInfo;
    game: LoadedGame;
    /** Whether this is the screen that everyone looks at, which holds no seat. */
    screen: boolean;
    onrekeyed(): void;
  }
  let { sitting, server, game, screen, onrekeyed }: Props = $props();

  const SIGNS = {
    undo: "M7 3L3 7l4 4M3 7h9a5 5 0 0 1 0 10H7",
    chat: "M3 3.5h14v10H9l-4 3.5v-3.5H3z",
    table:
      "M7.5 3.5a2.8 2.8 0 1 0 .01 0M2 17c0-7 11-7 11 0M13 3.8a2.8 2.8 0 0 1 0 5M15 12c2 .7 3 2.5 3 5",
  };

  const { id, feed } = untrack(() => sitting);
  const position = $derived(feed.position);
  const now = $derived(feed.now);
  // Taken apart, so that a move does not have the whole page worded again.
  const { game: gameId, options, seats } = $derived(now);
  const seating = $derived({ game: gameId, options, seats });
  const say = $derived(game.text.at(seats));
  const inviting = $derived(!now.over && now.seats.some((seat) => seat.free));
  const countdown = new Countdown(feed);

  let menu = $state(untrack(() => inviting && !!sitting.keys.host && !feed.notes.length));
  let coached = $state(false);
  void isCoached(feed.now.game).then((known) => (coached = known));

  let chatting = $state(false);
  let undoAside = $state(false);

  /** The number of the last note read here. */
  let read = $state(recall<number>(`read.${id}`) ?? -1);
  const unread = $derived(feed.notes.filter((note) => note.number > read));
  const arrivedAt = feed.notes.at(-1)?.number ?? -1;

  /** On a shared screen, the last person whose turn it was. */
  let lastHere: number | null = null;
  const viewer = $derived.by(() => {
    if (sitting.seats.includes(position.actor)) lastHere = position.actor;
    return lastHere ?? sitting.seats[0] ?? null;
  });

  /** The unread notes, less those that only repeat what the player here has done. */
  const news = $derived(
    unread.filter(
      ({ key, values }) => viewer === null || values.seat !== viewer || key === "out-of-time",
    ),
  );

  if (untrack(() => sitting.seats.length)) offerRecap(new Absence(feed));
  const friends = $derived(now.seats.some((seat, n) => seat.owned && !sitting.tokens[n]));
  const awaited = $derived(awaits(now, (seat) => sitting.plays(seat)));
  callFor(
    () => (awaited ? say("your-turn") : ""),
    () => friends || !document.hasFocus(),
  );

  onMount(() => {
    feed.start();
    const seated = sitting;
    return () => seated.leave();
  });

  $effect(() => {
    if (sitting.due && !sitting.covered) untrack(() => void sitting.open());
  });

  $effect(() => {
    if (feed.refused && !sitting.rekeying) untrack(onrekeyed);
  });

  $effect(() => {
    if (chatting && unread.length) remember(`read.${id}`, (read = unread.at(-1)!.number));
  });

  $effect(() => {
    if (screen && now.rematch) location.replace(`#/table/${now.rematch}/${SCREEN}`);
  });

  function save() {
    download(id, position.game, sitting.watchingToken).catch((error) => {
      sitting.trouble = explain(error);
    });
  }

  async function hint() {
    const token = sitting.tokens[position.actor];
    return (await api<{ hints: Hint[] }>(`tables/${id}/hint`, token, {})).hints;
  }
</script>

{#snippet cover()}
  <Cover seat={position.actor} {say} onopen={() => sitting.open()} />
{/snippet}

{#snippet afterwards()}
  <Afterwards {sitting} {coached} {viewer} {save} />
{/snippet}

{#snippet invitation()}
  <Invitation {id} host={null} {server} />
{/snippet}

<Banners
  {sitting}
  {say}
  outOfTime={!!now.clock?.running && countdown.left === 0}
  oninvite={() => (menu = true)}
  onundo={() => (undoAside = false)}
/>

<Stage
  {game}
  {say}
  {viewer}
  {seating}
  frame={sitting.shown}
  closed={position.closed}
  log={feed.log}
  latest={feed.latest}
  turn={sitting.turn}
  hint={now.hints && coached ? hint : undefined}
  aside={screen && inviting && knownTable(id).invitation ? invitation : undefined}
  cover={sitting.covered ? cover : undefined}
  controls={position.over ? afterwards : undefined}
>
  {#snippet tools()}
    {#if sitting.seats.length}
      <Tool
        label={say("undo")}
        outline={SIGNS.undo}
        disabled={sitting.undoer === undefined || sitting.sending}
        onclick={() => sitting.undo()}
      />
    {/if}
    {#if now.clock && !now.over && countdown.left < Infinity}
      <ClockFace {sitting} left={countdown.left} />
    {/if}
    <Tool
      label={say("chat")}
      outline={SIGNS.chat}
      count={news.length}
      onclick={() => (chatting = !chatting)}
    />
    <Tool label={say("more")} outline={SIGNS.table} onclick={() => (menu = true)} />
  {/snippet}
</Stage>

<Alerts {sitting} {say} note={chatting ? undefined : news.findLast((n) => n.number > arrivedAt)} />
{#if chatting}<Chat {sitting} {say} speaker={viewer} onclose={() => (chatting = false)} />{/if}
{#if menu}<TableMenu {sitting} {server} {say} {save} onclose={() => (menu = false)} />{/if}
<UndoDialogs {sitting} {say} bind:aside={undoAside} />
