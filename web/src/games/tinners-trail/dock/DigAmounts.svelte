<!-- How much tin and copper to dig. -->
<script lang="ts">
  import type { Translate } from "../../../i18n/messages.svelte";
  import Stepper from "../../../ui/Stepper.svelte";
  import type { Draft } from "../gestures/draft.svelte";
  import Cubes from "../pieces/Cubes.svelte";
  import { KINDS } from "../view";

  let { draft, say }: { draft: Draft; say: Translate } = $props();

  /** The notation has no larger dig, so there would be no reason to give for refusing one. */
  const MAX_CUBES = 5;
</script>

<div class="row" data-about="dig capacity">
  {#each draft.load as count, ore (ore)}
    <Stepper
      label={say(`ore-${KINDS[ore]}`)}
      canLower={count > 0}
      canRaise={count < MAX_CUBES}
      onstep={(by) => draft.adjust(ore, by)}
    >
      <Cubes cubes={ore ? [null, count] : [count]} {say} />
      <small aria-hidden="true">{say(`ore-${KINDS[ore]}`)}</small>
    </Stepper>
  {/each}
</div>

<style>
  div {
    gap: 0.4rem 2rem;
    justify-content: center;
  }
  small {
    display: block;
    font-size: 0.72rem;
    line-height: 1;
  }
</style>
