<!-- The round's accounts as they would stand, with a warning if they do not balance. -->
<script lang="ts">
  import type { Forecast } from "../../../api/generated/age-of-steam";
  import type { Translate } from "../../../i18n/messages.svelte";

  interface Props {
    forecast: Forecast;
    /** Whether goods are being moved, so that it is too late to speak of deliveries to come. */
    late: boolean;
    say: Translate;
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
    background: var(--steam-forecast-solvent);
    font-size: 0.87rem;
  }
  @media (max-width: 899px) {
    p {
      padding-inline: 0.3rem;
      font-size: 0.76rem;
    }
  }
  .short {
    background: var(--steam-forecast-short);
  }
  .ruin {
    background: var(--steam-forecast-bankrupt);
    color: var(--steam-forecast-bankrupt-text);
  }
</style>
