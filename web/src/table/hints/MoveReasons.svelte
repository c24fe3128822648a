<!-- A move by name, the facts about it, and what it gains and gives up beside another move. -->
<script lang="ts">
  import type { Explained } from "../../api/generated/payloads";
  import type { Translate } from "../../i18n/messages.svelte";
  import { sentences, signs } from "./wording";

  let { of, say }: { of: Explained; say: Translate } = $props();

  const [name, ...facts] = $derived(of.reasons);
  const comparison = $derived(of.comparison);
  const against = $derived(comparison && sentences([comparison.against], say));
  // A mistake that is kept for practice may have been stored without this part.
  const later = $derived(comparison?.later ?? []);
  const differences = $derived([
    ...(comparison?.gains ?? []).map((each) => ({ ...each, kind: "gain", sign: "+" })),
    ...(comparison?.losses ?? []).map((each) => ({ ...each, kind: "loss", sign: "−" })),
  ]);
</script>

<span class="reasons">
  <b>{sentences([name], say)}</b>
  <span>{sentences(facts, say)}</span>
  {#if against}
    <span class="comparison">
      <span class="soft">{say("compared-with", { name: { en: against, ja: against } })}</span>
      {#if later.length}
        <span class="soft">{say(comparison?.at_stage_end ? "at-stage-end" : "in-trials")}</span>
        {#each later as { key, values, weight }, number (number)}
          {const kind = $derived(weight > 0 ? "gain" : "loss")}
          {const label = $derived({ kind: say(`hint-${kind}`), weight: Math.abs(weight) })}
          <span class={["difference", "later", kind]}>
            <i role="img" aria-label={say("hint-weight", label)}>{signs(weight)}</i>
            {say(`later-${key}`, values)}
          </span>
        {/each}
        {#if differences.length}<span class="soft">{say("counted-now")}</span>{/if}
      {/if}
      {#each differences as { key, values, kind, sign } (key)}
        <span class={["difference", kind]}>
          <i role="img" aria-label={say(`hint-${kind}`)}>{sign}</i>
          {say(`measure-${key}`, values)}
        </span>
      {:else}
        {#if !later.length}<span>{say("no-counted-difference")}</span>{/if}
      {/each}
    </span>
  {/if}
</span>

<style>
  .reasons,
  .comparison {
    display: grid;
    text-align: start;
  }
  span span {
    font-size: 0.88rem;
    line-height: 1.3;
  }
  .comparison {
    margin-top: 0.2rem;
  }
  .difference {
    display: grid;
    grid-template-columns: 1.1em minmax(0, 1fr);
  }
  .later {
    grid-template-columns: 2.9em minmax(0, 1fr);
  }
  i {
    font-style: normal;
    font-weight: 700;
  }
  .gain i {
    color: #1c6b3a;
  }
  .loss i {
    color: var(--red);
  }
</style>
