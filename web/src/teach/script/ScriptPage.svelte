<!-- The script to read aloud over the real box, with the choice of table and the way to change it. -->
<script lang="ts">
  import { onMount, untrack } from "svelte";
  import TopBar from "../../ui/TopBar.svelte";
  import type { Course } from "../course.svelte";
  import OptionsPicker from "../OptionsPicker.svelte";
  import PlayersPicker from "../PlayersPicker.svelte";
  import RulesPicker from "../RulesPicker.svelte";
  import { describeEdits } from "./describeEdits";
  import { hasEdits, type SharedScript } from "./edits";
  import { orphanedNotes, outline, wordParts } from "./outline";
  import { SLIDE } from "./PresentPage.svelte";
  import type { SavedScript } from "./savedScript.svelte";
  import ScriptEditor from "./ScriptEditor.svelte";
  import ScriptText from "./ScriptText.svelte";
  import ShareScript from "./ShareScript.svelte";

  interface Props {
    course: Course;
    saved: SavedScript;
    /** The script that the address carries. */
    linked?: SharedScript;
  }
  let { course, saved, linked }: Props = $props();

  /** Someone's script that is being looked at. Nothing is stored until it is taken. */
  let received = $state.raw<SharedScript>();
  let ownTable = "";
  let editing = $state(false);
  let sharing = $state(false);

  const say = $derived(course.guide.text.translator());
  const game = $derived(course.info.id);
  const { edits, short } = $derived(received ?? saved);
  const parts = $derived(wordParts(course.guide, course.values, edits));
  const versions = $derived([outline(parts, false), outline(parts, true)]);
  const orphans = $derived(orphanedNotes(course.guide.script, edits));

  untrack(() => linked && receive(linked));

  // The page is drawn too late for the browser itself to keep the reader's place in a reload.
  onMount(() => scrollTo(0, history.state?.scrollY ?? 0));
  const keepPlace = () => history.replaceState({ scrollY }, "");

  function receive(script: SharedScript) {
    if (!received) ownTable = course.code;
    if (script.table) course.follow(script.table);
    [received, editing, sharing] = [script, false, false];
  }

  function settle(take: boolean) {
    if (!received) return;
    if (take) {
      saved.replace(received.edits);
      saved.short = received.short;
    } else {
      course.follow(ownTable);
    }
    course.choose({});
    received = undefined;
    location.replace(`#/script/${game}`);
  }

  function setShort(short: boolean) {
    if (received) received = { ...received, short };
    else saved.short = short;
  }
</script>

<svelte:window onscrollend={keepPlace} onpagehide={keepPlace} />

<TopBar title={say("title")}>
  {#if editing}
    <button class="button quiet" onclick={() => (editing = false)}>{say("script-done")}</button>
  {/if}
  <button class="button quiet" onclick={() => print()}>{say("print")}</button>
  <a class="button quiet" href="#/learn/{game}">{say("back")}</a>
</TopBar>
<main class="page">
  <div class="controls on-screen">
    <h1>{say("script-of", { title: say("title") })}</h1>
    {#if received}
      <section class="panel received" aria-label={say("script-received")}>
        <p><b>{say("script-received")}</b> {describeEdits(edits)}</p>
        <p class="soft">
          {say(hasEdits(saved.edits) ? "script-received.over-own" : "script-received.help")}
        </p>
        <p class="row">
          <button class="button primary" onclick={() => settle(true)}>{say("script-take")}</button>
          <button class="button" onclick={() => settle(false)}>{say("script-decline")}</button>
        </p>
      </section>
    {/if}
    <div class="row table">
      <PlayersPicker {course} />
      <RulesPicker {course} withMap />
    </div>
    <OptionsPicker {course} />
    <div class="row lengths">
      {#each [false, true] as choice (choice)}
        <label class="panel choice">
          <input
            type="radio"
            name="length"
            checked={short === choice}
            onchange={() => setShort(choice)}
          />
          <b>{say(choice ? "script-short" : "script-full")}</b>
          <span class="soft">{say("minutes", { minutes: versions[+choice].minutes })}</span>
        </label>
      {/each}
    </div>
    {#if !received}
      <div class="row">
        <a class="button primary" href="#/present/{game}">{say("script-present")}</a>
        {#if saved.place}
          <a class="button" href="#/present/{game}/{SLIDE}/{saved.place}">{say("script-resume")}</a>
        {/if}
        <button class="button" onclick={() => (editing = !editing)}>
          {say(editing ? "script-done" : "script-edit")}
        </button>
        <button class="button" onclick={() => (sharing = true)}>{say("script-share")}</button>
      </div>
      {#if hasEdits(edits)}<p class="soft">{say("script-yours")} {describeEdits(edits)}</p>{/if}
    {/if}
  </div>

  {#if editing}<ScriptEditor {course} {saved} {parts} {orphans} />{/if}
  <div class={{ "on-paper": editing }}>
    <ScriptText {course} outline={versions[+short]} {short} {orphans} />
  </div>
</main>

{#if sharing}
  <ShareScript
    {game}
    script={{ edits, short, table: course.code }}
    onreceive={receive}
    onclose={() => (sharing = false)}
  />
{/if}

<style>
  main {
    max-width: 66rem;
    gap: 0.9rem;
  }
  .controls,
  .received {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.6rem;
  }
  h1 {
    font-size: 1.6rem;
  }
  .received {
    border: 2px solid var(--gold);
  }
  .table {
    column-gap: 1rem;
  }
  .lengths {
    align-items: stretch;
  }
  .lengths label {
    flex: 1 1 0;
    max-width: 16rem;
    padding: 0.5rem 0.7rem;
  }
  @media screen {
    .on-paper {
      display: none;
    }
  }
  @media screen and (max-width: 520px) {
    main {
      padding-inline: 0.6rem;
    }
  }
  @media print {
    main {
      display: block;
      max-width: none;
    }
  }
</style>
