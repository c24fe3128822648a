<!-- One passage in the largest type that fits, beside its picture. -->
<script lang="ts">
  import { say } from "../../i18n/messages.svelte";
  import type { Course } from "../course.svelte";
  import type { WordedPassage } from "./outline";
  import Picture from "./Picture.svelte";
  import Speech from "./Speech.svelte";
  import Words from "./Words.svelte";

  interface Props {
    course: Course;
    passage: WordedPassage;
    heading: string;
  }
  let { course, passage, heading }: Props = $props();

  /** In pixels. Text that does not fit at this size scrolls. */
  const SMALLEST_TYPE = 15;
  const LARGEST_PICTURE_SCALE = 4;

  const words = $state({ width: 0, height: 0 });
  const frame = $state({ width: 0, height: 0 });
  const picture = $state({ width: 0, height: 0 });
  const scale = $derived(
    Math.min(LARGEST_PICTURE_SCALE, frame.width / picture.width, frame.height / picture.height) ||
      0,
  );

  function fitType(box: HTMLElement) {
    void [passage, words.width, words.height]; // It runs again when any of these changes.
    box.style.fontSize = "";
    let size = parseFloat(getComputedStyle(box).fontSize);
    while (box.scrollHeight > box.clientHeight && size > SMALLEST_TYPE) {
      box.style.fontSize = `${--size}px`;
    }
  }
</script>

<article class={["slide", { pictured: passage.picture }]} data-passage={passage.id}>
  <div
    class="words"
    bind:offsetWidth={words.width}
    bind:offsetHeight={words.height}
    {@attach fitType}
  >
    <div class="block">
      <p class="heading">
        <Words text={heading} />
        {#if passage.houseRule && passage.title !== say("script-house-rule")}· {say(
            "script-house-rule",
          )}{/if}
      </p>
      <h1><Words text={passage.title} /></h1>
      <Speech {passage} />
      {#if passage.point}
        <p class="point"><b>{say("script-point")}</b> <Words text={passage.point} /></p>
      {/if}
    </div>
  </div>
  {#if passage.picture}
    <div class="frame" bind:clientWidth={frame.width} bind:clientHeight={frame.height}>
      <div style:scale bind:offsetWidth={picture.width} bind:offsetHeight={picture.height}>
        <Picture {course} id={passage.picture} />
      </div>
    </div>
  {/if}
</article>

<style>
  article {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    gap: 1rem 3vw;
    height: 100%;
    padding: 2.5vh 4vw;
  }
  .pictured {
    grid-template-columns: minmax(0, 4fr) minmax(0, 3fr);
  }
  .words {
    display: grid;
    overflow-y: auto;
    font-size: max(1.4rem, min(2.7vw, 4.8vh));
    line-height: 1.45;
  }
  .words:lang(ja) {
    line-height: 1.65;
  }
  .block {
    width: min(100%, 32em);
    margin: auto;
  }
  .heading {
    color: var(--red);
    font-size: 0.65em;
    font-weight: 700;
  }
  h1 {
    margin: 0.1em 0 0.4em;
    font-size: 1.35em;
    overflow-wrap: anywhere;
  }
  .point {
    margin-top: 0.8em;
    color: var(--soft);
    font-size: 0.72em;
  }
  .point b {
    margin-right: 0.3em;
    color: var(--red);
  }
  .frame {
    position: relative;
    overflow: hidden;
  }
  .frame > div {
    position: absolute;
    top: 50%;
    left: 50%;
    width: max-content;
    max-width: 44rem;
    padding: 0.3rem;
    translate: -50% -50%;
  }
  @media (orientation: portrait) {
    .pictured {
      grid-template: minmax(0, 2fr) minmax(0, 1fr) / minmax(0, 1fr);
    }
    .words {
      font-size: max(1.4rem, 3.6vw);
    }
  }
</style>
