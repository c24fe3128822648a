<!--
  A grape (round) or a wine (a bottle), with its value. A letter repeats what the colour says.
-->
<script lang="ts">
  import type { Translate } from "../../../i18n/messages.svelte";
  import { colourOf, grapeName, valueOf, wineName } from "../describe/moves";
  import { wineTerm } from "../describe/referenceTopics";

  interface Props {
    token: string;
    wine?: boolean;
    say: Translate;
  }
  let { token, wine = false, say }: Props = $props();

  const FILLS: Record<string, [string, string]> = {
    red: ["var(--viti-red-wine)", "#fff"],
    white: ["var(--viti-white-wine)", "var(--viti-white-wine-text)"],
    blush: ["var(--viti-blush-wine)", "var(--viti-blush-wine-text)"],
    sparkling: ["var(--viti-sparkling-wine)", "var(--viti-sparkling-wine-text)"],
  };
  const colour = $derived(colourOf(token));
  const [fill, ink] = $derived(FILLS[colour]);
  const letter = $derived(say(wine ? `letter-${colour}` : `grape-letter-${colour}`));
  const name = $derived(
    wine ? wineName(token, say, "wine-named") : grapeName(token, say, "grape-named"),
  );
</script>

<svg
  viewBox="0 0 30 32"
  role="img"
  aria-label={name}
  data-about={wine ? wineTerm(token) : "grape"}
  stroke="var(--viti-piece-outline)"
  stroke-linejoin="round"
>
  {#if wine}
    <path d="M12 1h6v5c0 3 9 3 9 9v14q0 2-2 2H5q-2 0-2-2V15c0-6 9-6 9-9z" {fill} />
    <path d="M12 1h6v4h-6z" fill="var(--viti-bottle-foil)" />
  {:else}
    <circle cx="15" cy="18.5" r="12.5" {fill} />
    <path d="M15 7q0-6 9-6-1 7-9 6z" fill="var(--viti-leaf)" />
  {/if}
  <g fill={ink} stroke="none" transform="translate(0 {wine ? 26 : 23.5})">
    <text
      class="letter"
      x="15.5"
      text-anchor="end"
      textLength={letter.length > 1 ? 12 : undefined}
      lengthAdjust="spacingAndGlyphs"
    >
      {letter}
    </text>
    <text x="15.5">{valueOf(token)}</text>
  </g>
</svg>

<style>
  svg {
    flex: none;
    width: var(--token, 1.9rem);
    vertical-align: middle;
  }
  text {
    font-size: 15px;
    font-weight: 700;
  }
  .letter {
    font-size: 10.2px;
  }
</style>
