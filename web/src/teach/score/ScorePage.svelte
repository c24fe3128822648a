<!-- A game's score sheet, or one of its calculators, drawn from the fields that it declares. -->
<script lang="ts">
  import { onDestroy, untrack } from "svelte";
  import { backend } from "../../api";
  import type { ScoreForms, SheetField } from "../../api/generated/payloads";
  import { ownData } from "../../games/ownData.svelte";
  import BgStatsLink from "../../table/BgStatsLink.svelte";
  import Dialog from "../../ui/Dialog.svelte";
  import TopBar from "../../ui/TopBar.svelte";
  import type { Course } from "../course.svelte";
  import BoardInUse from "../editor/BoardInUse.svelte";
  import FieldPanel from "./FieldPanel.svelte";
  import { nearestLayout, requestFor, seatsOf } from "./layouts";
  import { playResult } from "./playResult";
  import ResultBar from "./ResultBar.svelte";
  import { Sheet } from "./sheet.svelte";
  import SheetResult from "./SheetResult.svelte";
  import SheetSetup from "./SheetSetup.svelte";
  import { Sums } from "./sums.svelte";

  /** A wait shorter than this is not worth a word. */
  const SLOW_MS = 500;

  const props: { course: Course; forms: ScoreForms; part?: string } = $props();
  // The router makes a new page for each address.
  const { course, forms, part = "" } = untrack(() => ({ ...props }));
  const { info } = course;
  const game = info.id;
  const calculator = Object.hasOwn(forms.calculators, part) ? part : "";
  const layouts = calculator ? forms.calculators[calculator] : forms.sheet;

  const sheet = new Sheet(calculator ? `${game}.calculator.${calculator}` : game, course.players);
  const sums = new Sums((request) =>
    calculator ? backend.calculate(game, calculator, request) : backend.score(game, request),
  );
  onDestroy(() => sums.stop());

  const text = $derived(course.guide.text);
  const seats = $derived(sheet.now.names.map((name) => ({ name: name.trim(), bot: null })));
  const say = $derived(text.translator(seats));
  const title = $derived(say(calculator ? `score-calculator-${calculator}` : "sheet-title"));
  const about = calculator ? `score-calculator-${calculator}.about` : "score-intro";

  const layout = $derived(
    nearestLayout(layouts, sheet.now.players, {
      ...(sheet.now.begunWith ?? course.options),
      ...sheet.now.options,
    }),
  );
  const own = $derived(
    info.data && ownData(game) && { [info.data.name]: ownData(game)!.facts.file },
  );
  $effect(() => {
    const options = { ...layout.options, ...own };
    sums.want(requestFor({ ...layout, options }, (field, seat) => sheet.entry(field, seat)));
  });
  // Only the rules know the figures of an owner's board, so its fields come with the sums.
  const fields = $derived((own && sums.reply?.fields) || layout.fields);
  $effect(() => {
    if (!sheet.isBlank && !sheet.now.begunWith) sheet.change({ begunWith: course.options });
  });

  const reply = $derived(sheet.isBlank ? undefined : sums.reply);
  const isFinal = $derived(sums.current && !Object.keys(reply?.missing ?? {}).length);
  const shownSeats = (field: SheetField) =>
    field.on_request
      ? (reply?.requested[field.id] ?? []).filter((seat) => seat < layout.players)
      : seatsOf(field, layout.players);

  let slow = $state(false);
  $effect(() => {
    slow = false;
    if (sums.current) return;
    const timer = setTimeout(() => (slow = true), SLOW_MS);
    return () => clearTimeout(timer);
  });
  const status = $derived.by(() => {
    if (sums.current) return "";
    if (sums.failure) return say(sums.failure.retryable ? "sheet-retrying" : "sheet-refused");
    if (!slow) return "";
    return say(backend.hosted || sums.reply ? "sheet-waiting" : "sheet-waiting-for-rules");
  });

  let confirming = $state(false);
  let result: HTMLElement;

  function clear() {
    sheet.clear();
    confirming = false;
    scrollTo(0, 0);
  }

  /** Enter goes on to the next typed entry, as the key on a phone's keypad promises. */
  function onkeydown(event: KeyboardEvent) {
    if (event.key !== "Enter" || event.isComposing || event.keyCode === 229) return;
    const inputs = [...document.querySelectorAll<HTMLElement>("main input[type=text]")];
    const at = inputs.indexOf(event.target as HTMLElement);
    if (at < 0) return;
    inputs[at].blur();
    inputs[at + 1]?.focus();
  }
</script>

<svelte:window {onkeydown} ononline={() => sums.retry()} onstorage={() => sheet.reload()} />

<TopBar title={say("title")}>
  <a class="button quiet" href="#/rules/{game}">{say("rules")}</a>
  <a class="button quiet" href="#/learn/{game}">{say("back")}</a>
</TopBar>
<main class="page">
  <header>
    <h1>{say("title")}{say("colon")} {title}</h1>
    {#if text.has(about)}<p class="soft">
        {say(about, { ...course.options, ...layout.options })}
      </p>{/if}
    <BoardInUse {course} />
    <p class="row on-screen">
      {#if calculator}<a class="button" href="#/score/{game}">{say("sheet-title")}</a>{/if}
      {#each Object.keys(forms.calculators).filter((id) => id !== calculator) as id (id)}
        <a class="button" href="#/score/{game}/{id}">{say(`score-calculator-${id}`)}</a>
      {/each}
      <button class="button" disabled={sheet.isBlank} onclick={() => (confirming = true)}>
        {say("sheet-new")}
      </button>
      {#if sheet.canRestore}
        <button class="button" onclick={(event) => event.detail > 1 || sheet.restore()}>
          {say("sheet-restore")}
        </button>
      {/if}
    </p>
  </header>

  <div class="fields on-screen">
    <SheetSetup
      {layouts}
      {layout}
      {sheet}
      mapOption={info.data?.name}
      withPlayers={!calculator}
      {say}
    />
    {#each fields as field (field.id)}
      {const shown = $derived(shownSeats(field))}
      {const faults = $derived(reply?.faults.filter((fault) => fault.field === field.id) ?? [])}
      {#if shown.length}
        <FieldPanel
          {game}
          {field}
          seats={shown}
          {faults}
          {sheet}
          options={layout.options}
          {text}
          {say}
        />
      {/if}
    {/each}
    {#if status || reply}
      <ResultBar {reply} {status} {say} onclick={() => result.scrollIntoView()} />
    {/if}
  </div>

  <section
    class="result"
    aria-label={say("sheet-result")}
    aria-busy={!sums.current}
    bind:this={result}
  >
    <p class={{ trouble: status && sums.failure, panel: status && !sums.failure }} role="status">
      {status}
      {#if status}{sums.failure?.message}{/if}
    </p>
    {#if reply}
      <div class={{ stale: status }}><SheetResult {game} {reply} {say} /></div>
      {#if reply.score && isFinal}
        <p class="row on-screen">
          <BgStatsLink game={info} result={playResult(info, sheet, layout, reply.score, text)} />
          <span class="soft">{say("bg-stats.help")}</span>
        </p>
      {/if}
    {:else if !status}
      <p class="panel soft">{say("sheet-empty")}</p>
    {/if}
  </section>
</main>

{#if confirming}
  <Dialog title={say("sheet-new")} onclose={() => (confirming = false)}>
    <p>{say("sheet-new.warning")}</p>
    <p class="row">
      <button class="button" onclick={() => (confirming = false)}>{say("never-mind")}</button>
      <button class="button primary" onclick={clear}>{say("sheet-new.confirm")}</button>
    </p>
  </Dialog>
{/if}

<style>
  /* The bar at the foot of a phone's screen must not cover the entry that has the focus. */
  main :global(:is(input, button, select)) {
    scroll-margin-bottom: 4rem;
  }
  main {
    max-width: 78rem;
    gap: 0.8rem;
    padding-inline: 0.6rem;
  }
  h1 {
    font-size: 1.4rem;
  }
  header .row {
    margin-top: 0.5rem;
  }
  .fields {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(22rem, 100%), 1fr));
    gap: 0.6rem;
    align-content: start;
  }
  .result,
  .result > div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.5rem;
    align-content: start;
  }
  .stale {
    filter: grayscale(1);
    opacity: 0.55;
  }
  @media screen and (min-width: 900px) {
    main {
      grid-template-columns: minmax(0, 1fr) 28rem;
    }
    header {
      grid-column: 1 / -1;
    }
    .result {
      position: sticky;
      top: 3.4rem;
      align-self: start;
      max-height: calc(100dvh - 4rem);
      margin-top: -0.5rem;
      overflow-y: auto;
    }
  }
</style>
