<script lang="ts">
  import { onMount, untrack } from "svelte";
  import { backend } from "../api";
  import { errorMessage } from "../api/errors";
  import type { Note, ServerInfo } from "../api/generated/payloads";
  import { isCoached, type LoadedGame } from "../games/registry";
  import { knownTable } from "../storage/knownTables";
  import { readStored, writeStored } from "../storage/local";
  import TopBarButton from "../ui/TopBarButton.svelte";
  import { alertPlayer, isWaitingFor } from "../ui/turnAlert.svelte";
  import Alerts from "./Alerts.svelte";
  import Banners from "./Banners.svelte";
  import Chat from "./chat/Chat.svelte";
  import { followHiddenChat } from "./chat/hiddenChat.svelte";
  import Clock from "./clock/Clock.svelte";
  import { Countdown } from "./clock/countdown.svelte";
  import GameOverActions from "./GameOverActions.svelte";
  import GameScreen from "./GameScreen.svelte";
  import { LatestNote } from "./latestNote.svelte";
  import { SCREEN } from "./links";
  import Invitation from "./menu/Invitation.svelte";
  import TableMenu from "./menu/TableMenu.svelte";
  import { MissedEvents } from "./missedEvents.svelte";
  import PassDeviceScreen from "./PassDeviceScreen.svelte";
  import { download } from "./replay/records";
  import SeatKeyBanners from "./SeatKeyBanners.svelte";
  import type { TableSession } from "./session.svelte";
  import { tableTitle } from "./tableName";
  import UndoDialogs from "./undo/UndoDialogs.svelte";

  interface Props {
    session: TableSession;
    server: ServerInfo;
    game: LoadedGame;
    /** Whether this is the screen that everyone looks at, which holds no seat. */
    screen: boolean;
    ontokenchange(): void;
  }
  let { session, server, game, screen, ontokenchange }: Props = $props();

  const ICONS = {
    undo: "M7 3L3 7l4 4M3 7h9a5 5 0 0 1 0 10H7",
    chat: "M3 3.5h14v10H9l-4 3.5v-3.5H3z",
    table:
      "M7.5 3.5a2.8 2.8 0 1 0 .01 0M2 17c0-7 11-7 11 0M13 3.8a2.8 2.8 0 0 1 0 5M15 12c2 .7 3 2.5 3 5",
  };

  const DONE_TO_A_PLAYER = ["out-of-time", "undo-agreed", "undo-lapsed"];

  const { id, updates } = untrack(() => session);
  const position = $derived(updates.position);
  const now = $derived(updates.now);
  // These are derived one by one, so that a move does not translate the whole page again.
  const { game: gameId, options, seats } = $derived(now);
  const seating = $derived({ game: gameId, options, seats });
  const say = $derived(game.text.translator(seats));
  const inviting = $derived(!now.over && now.seats.some((seat) => seat.free));
  const countdown = new Countdown(updates);
  followHiddenChat(untrack(() => session));

  let menu = $state(untrack(() => inviting && !!session.credentials.host && !updates.notes.length));
  let coached = $state(false);
  void isCoached(updates.now.game).then((known) => (coached = known));

  let chatting = $state(false);
  let undoAside = $state(false);

  /** The number of the last note read here. */
  let read = $state(readStored<number>(`read.${id}`) ?? -1);
  const unread = $derived(updates.notes.filter((note) => note.number > read));

  /** On a shared screen, the last person whose turn it was. */
  let lastHere: number | null = null;
  const viewer = $derived.by(() => {
    if (session.seats.includes(position.actor)) lastHere = position.actor;
    return lastHere ?? session.seats[0] ?? null;
  });

  /** A note is no news if it only repeats what the player here has done. */
  const isNews = ({ key, values }: Note) =>
    viewer === null || values.seat !== viewer || DONE_TO_A_PLAYER.includes(key);
  const news = $derived(unread.filter(isNews));
  const latest = new LatestNote(
    () => updates.notes,
    (note) => !chatting && isNews(note),
  );

  let gameScreen: GameScreen;
  if (untrack(() => session.seats.length)) {
    new MissedEvents(updates, (from) => gameScreen?.recapFrom(from));
  }
  const friends = $derived(now.seats.some((seat, n) => seat.owned && !session.tokens[n]));
  const awaited = $derived(isWaitingFor(now, (seat) => session.plays(seat)));
  alertPlayer(
    () => (awaited ? say("your-turn") : ""),
    () => friends || !document.hasFocus(),
  );

  onMount(() => {
    updates.start();
    const seated = session;
    return () => seated.leave();
  });

  $effect(() => {
    if (session.due && !session.covered) untrack(() => void session.open());
  });

  $effect(() => {
    if (updates.refused && !session.replacingToken) untrack(ontokenchange);
  });

  $effect(() => {
    if (chatting && unread.length) writeStored(`read.${id}`, (read = unread.at(-1)!.number));
  });

  $effect(() => {
    if (screen && now.rematch) location.replace(`#/table/${now.rematch}/${SCREEN}`);
  });

  function save() {
    download(id, position.game, session.watchingToken).catch((error) => {
      session.failure = errorMessage(error);
    });
  }

  async function hint() {
    const token = session.tokens[position.actor];
    return (await backend.hints(id, token)).hints;
  }
</script>

{#snippet cover()}
  <PassDeviceScreen seat={position.actor} {say} onopen={() => session.open()} />
{/snippet}

{#snippet gameOverActions()}
  <GameOverActions {session} {coached} {viewer} {save} />
{/snippet}

{#snippet invitation()}
  <Invitation {id} host={null} {server} />
{/snippet}

{#if !screen}<SeatKeyBanners {session} {server} {say} />{/if}
<Banners
  {session}
  {say}
  outOfTime={!!now.clock?.running && countdown.left === 0}
  oninvite={() => (menu = true)}
  onundo={() => (undoAside = false)}
/>

<GameScreen
  bind:this={gameScreen}
  title={tableTitle(now.name, say)}
  you={session.shared ? undefined : session.seats.find((seat) => session.plays(seat))}
  {game}
  {say}
  {viewer}
  {seating}
  frame={session.shown}
  closed={position.closed}
  log={updates.log}
  ownLog={session.ownLog}
  latest={updates.latest}
  turn={session.turn}
  hint={now.hints && coached ? hint : undefined}
  aside={screen && inviting && knownTable(id).invitation ? invitation : undefined}
  cover={session.covered ? cover : undefined}
  controls={position.over ? gameOverActions : undefined}
>
  {#snippet tools()}
    {#if session.seats.length}
      <TopBarButton
        label={say("undo")}
        outline={ICONS.undo}
        disabled={session.undoSeat === undefined || session.sending}
        onclick={() => session.undo()}
      />
    {/if}
    {#if now.clock && !now.over && countdown.left < Infinity}
      <Clock {session} left={countdown.left} />
    {/if}
    <TopBarButton
      label={say("chat")}
      outline={ICONS.chat}
      count={news.length}
      onclick={() => (chatting = !chatting)}
    />
    <TopBarButton label={say("more")} outline={ICONS.table} onclick={() => (menu = true)} />
  {/snippet}
</GameScreen>

<Alerts {session} {say} note={latest.note} />
{#if chatting}<Chat {session} {say} speaker={viewer} onclose={() => (chatting = false)} />{/if}
{#if menu}<TableMenu {session} {server} {say} {save} onclose={() => (menu = false)} />{/if}
<UndoDialogs {session} {say} bind:aside={undoAside} />
