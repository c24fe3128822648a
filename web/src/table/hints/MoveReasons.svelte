<!-- A move by name, the facts about it, and what it gains and gives up beside another move. -->
<script lang="ts">
  import type { Explained } from "../../api/generated/payloads";
  import type { Translate } from "../../i18n/messages.svelte";
  import { sentences } from "./wording";

  let { of, say }: { of: Explained; say: Translate } = $props();

  const [name, ...facts] = $derived(of.reasons);
  const comparison = $derived(of.comparison);
  const against = $derived(comparison && sentences([comparison.against], say));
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
      {#each differences as { key, values, kind, sign } (key)}
        <span class={["difference", kind]}>
          <i role="img" aria-label={say(`hint-${kind}`)}>{sign}</i>
          {say(`measure-${key}`, values)}
        </span>
      {:else}
        <span>{say("no-counted-difference")}</span>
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
