<!-- Some text, with each reading set above its kanji. -->
<script lang="ts">
  import { splitReadings } from "./readings";

  let { text }: { text: string } = $props();
</script>

{#each splitReadings(text) as piece, number (number)}{#if piece.reading}<ruby>
      {piece.text}<rt>{piece.reading}</rt>
    </ruby>{:else}{piece.text}{/if}{/each}
