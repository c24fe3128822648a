<!-- What a step says and asks, and the way to the other steps. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { Step } from "../../api/generated/payloads";
  import type { Guide } from "../../reference/guide";
  import RuleNotes from "../../reference/RuleNotes.svelte";
  import Paragraphs from "../../ui/Paragraphs.svelte";
  import Findings from "./Findings.svelte";
  import type { StepAttempt } from "./stepAttempt.svelte";

  interface Props {
    guide: Guide;
    lesson: string;
    steps: Step[];
    attempt: StepAttempt;
    failure: string;
    hasQuestions: boolean;
    /** The way to the questions, where the step has one. */
    children: Snippet;
    go(to: number): void;
    play(): void;
    showRule(rule: string): void;
  }
  let {
    guide,
    lesson,
    steps,
    attempt,
    failure,
    hasQuestions,
    children,
    go,
    play,
    showRule,
  }: Props = $props();

  const say = $derived(guide.text.translator());
  const { step, done } = $derived(attempt);
  const at = $derived(steps.indexOf(step));
  const words = (part = "", of = step) => say(`${lesson}-${of.id}${part}`, of.options);
  const chapters = $derived([...new Set(steps.map(({ chapter }) => chapter))]);
  const waiting = $derived(step.asks && !done);
  /** On a phone the text can be folded away, to leave room for the board. */
  let folded = $derived(step && false);
</script>

<section class={["step", { folded, done, asks: step.asks }]} data-step={step.id}>
  <progress
    class="progress-line"
    max={steps.length}
    value={at + 1}
    aria-label={say("lesson-progress")}
  ></progress>
  <header>
    <h2>{words(".title")}</h2>
    <button
      class="fold button quiet"
      aria-expanded={!folded}
      aria-label={say("fold")}
      onclick={() => (folded = !folded)}
    >
      {folded ? "▾" : "▴"}
    </button>
    <label class="jump">
      <span aria-hidden="true">{at + 1} / {steps.length} ☰</span>
      <select aria-label={say("go-to-step")} bind:value={() => at, go}>
        {#each chapters as chapter (chapter)}
          <optgroup label={say(`chapter-${chapter}`)}>
            {#each steps as each, number (each.id)}
              {#if each.chapter === chapter}
                <option value={number}>{number + 1}. {words(".title", each)}</option>
              {/if}
            {/each}
          </optgroup>
        {/each}
      </select>
    </label>
  </header>

  {#key step}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
    <div class="text scrolling-text" tabindex="0">
      <Paragraphs text={words()} />
      {#if step.habit}
        <Findings {step} {say} />
      {:else}
        <RuleNotes {guide} rules={step.rules} options={step.options} />
      {/if}
    </div>
  {/key}

  <div class="asked" aria-live="polite">
    {#if failure}
      <p class="trouble">{failure}</p>
    {:else if step.asks}
      <p class="task">{done ? "✓" : "▶"} {words(done ? ".done" : ".task")}</p>
    {/if}
    {@render children()}
  </div>

  <nav aria-label={say("steps-nav")}>
    <button class="button quiet" disabled={at === 0} onclick={() => go(at - 1)}>
      {say("back")}
    </button>
    {#if step.rules.length}
      <button class="button quiet link" onclick={() => showRule(step.rules[0])}>
        {say("in-full")}
      </button>
    {/if}
    <span></span>
    {#if waiting}
      <button class="button" onclick={() => attempt.show()}>
        {say("show-me")}
      </button>
    {:else if done}
      <button class="button" onclick={() => go(at)}>{say("again")}</button>
    {/if}
    {#if at === steps.length - 1}
      <button class={["button", { primary: !hasQuestions }]} onclick={play}>
        {say(step.players > 1 ? "play-easy" : "play-alone")}
      </button>
    {:else}
      <button class={["button", { primary: !waiting }]} onclick={() => go(at + 1)}>
        {say(waiting ? "skip" : "next")}
      </button>
    {/if}
  </nav>
</section>

<style>
  .step {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.45rem;
  }
  header,
  nav {
    display: flex;
    gap: 0.35rem;
    align-items: center;
  }
  h2,
  nav span {
    flex: 1;
  }
  h2 {
    font-size: 1.3em;
  }
  nav .button {
    padding: 0 0.75rem;
    line-height: 1.15;
  }
  nav .quiet {
    padding: 0 0.3rem;
    font-weight: 400;
  }
  nav .link {
    color: var(--blue);
    text-decoration: underline;
  }
  .jump {
    position: relative;
    align-content: center;
    min-height: var(--tap);
    padding: 0 0.2rem;
    color: var(--soft);
    font-size: 0.87rem;
    white-space: nowrap;
  }
  .jump:focus-within {
    outline: 3px solid var(--blue);
  }
  select {
    position: absolute;
    inset: 0;
    width: 100%;
    opacity: 0;
    cursor: pointer;
  }
  .text {
    display: grid;
    gap: 0.5em;
    max-height: 44dvh;
    font-size: 1.04em;
  }
  .asked {
    display: grid;
    gap: 0.3rem;
    align-content: start;
  }
  .task {
    padding: 0.45rem 0.6rem;
    border-radius: 8px;
    background: #fff0bf;
    font-weight: 600;
  }
  .done .task {
    background: #dfeedb;
    font-weight: 400;
  }
  .fold {
    display: none;
  }
  @media (max-width: 899px), (max-height: 500px) {
    .step {
      gap: 0.2rem;
      font-size: 0.92rem;
      line-height: 1.35;
    }
    progress {
      position: absolute;
      inset: 0 0 auto;
    }
    header {
      margin-block: -0.2rem;
    }
    .text {
      max-height: 22dvh;
    }
    /* A task needs the board, so on a short screen its text gives way and scrolls. */
    .asks .text {
      max-height: clamp(4.6em, 100dvh - 38rem, 22dvh);
    }
    .done .text:has(:global(.findings)) {
      max-height: 26dvh;
    }
    .task {
      padding: 0.3rem 0.5rem;
    }
    .fold {
      display: inline-flex;
    }
    .folded .text {
      display: none;
    }
  }
  @media (max-height: 500px) and (min-width: 560px) {
    .step {
      grid-template: "header nav" "text asked" / minmax(0, 1fr) minmax(42%, min-content);
      gap: 0.2rem 0.6rem;
    }
    header {
      grid-area: header;
      margin: 0;
    }
    nav {
      grid-area: nav;
      padding-top: 0.2rem;
      white-space: nowrap;
    }
    .step .text {
      grid-area: text;
      max-height: 4.2em;
    }
    .step:not(.asks, :has(.trouble, .asked > :global(a))) .text {
      grid-column-end: asked;
    }
    .asked {
      grid-area: asked;
    }
    .asked:not(:has(p, :global(a))) {
      pointer-events: none;
    }
  }
</style>
