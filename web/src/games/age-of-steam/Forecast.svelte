<!-- The round's accounts as they would stand, with a warning if they do not balance. -->
<script lang="ts">
  import type { Words } from "../../shell/words.svelte";
  import type { Forecast } from "./view";

  interface Props {
    forecast: Forecast;
    /** Whether goods are being moved, so that it is too late to speak of deliveries to come. */
    late: boolean;
    say: Words;
  }
  let { forecast, late, say }: Props = $props();

  const { left, income_to_survive: need } = $derived(forecast);
</script>

<p class={["forecast", { short: left < 0, ruin: need > 0 }]} data-about="expenses bankruptcy">
  <span>{say("forecast", { ...forecast })} →</span>
  <b>
    {#if need > 0}
      ⚠ {late ? say("forecast-ruin-now", { short: -left }) : say("forecast-ruin", { need })}
    {:else if left < 0}
      ⚠ {say("forecast-short", { short: -left })}
    {:else}
      {say("forecast-left", { left })}
    {/if}
  </b>
</p>

<style>
  p {
    padding: 0.1rem 0.5rem;
    border-radius: 6px;
    background: #e6efdc;
    font-size: 0.87rem;
  }
  .short {
    background: #ffe9ad;
  }
  .ruin {
    background: #fbdcd3;
    color: #8a2210;
  }
</style>
