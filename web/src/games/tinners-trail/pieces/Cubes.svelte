<!-- Tin, copper and water in a line of text. A null is left out. -->
<script lang="ts">
  import type { Translate } from "../../../i18n/messages.svelte";
  import { KINDS } from "../view";
  import Cube from "./Cube.svelte";

  let { cubes, say }: { cubes: (number | string | null)[]; say: Translate } = $props();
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
    margin-block: -0.15em;
    vertical-align: middle;
  }
  svg {
    width: 1.32em;
    height: 1.5em;
  }
</style>
