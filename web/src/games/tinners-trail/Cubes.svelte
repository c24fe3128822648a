<!-- Tin, copper and water in a line of text. A null is left out. -->
<script lang="ts">
  import type { Words } from "../../shell/words.svelte";
  import Cube from "./Cube.svelte";
  import { KINDS } from "./view";

  let { cubes, say }: { cubes: (number | string | null)[]; say: Words } = $props();
</script>

<span>
  {#each cubes as count, kind (kind)}
    {#if count !== null}
      <svg viewBox="-11 -13 22 25" role="img" aria-label="{say(`ore-${KINDS[kind]}`)} {count}">
        <Cube {kind} {count} />
      </svg>
    {/if}
  {/each}
</span>

<style>
  span {
    display: inline-flex;
    vertical-align: bottom;
  }
  svg {
    width: 1.4em;
    height: 1.5em;
  }
</style>
