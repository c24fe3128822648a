<script lang="ts">
  import type { Field } from "../../../api/generated/viticulture";
  import type { Translate } from "../../../i18n/messages.svelte";
  import Token from "./Token.svelte";

  let { field, note, say }: { field: Field; note?: string; say: Translate } = $props();
</script>

<span
  class={["plot", { sold: field.sold, green: field.vines.length }]}
  data-field={field.capacity}
  data-about="field {field.sold ? 'VT-47' : 'VT-51 VT-52'}"
>
  <span class="head">
    <b>{say("field", { field: field.capacity })}</b>
    {say("field-load", { load: field.red + field.white, field: field.capacity })}
  </span>
  <span class="vines">
    {#each field.vines as vine, number (number)}
      <span class="planted" data-about={vine.id}>
        {say(`card-${vine.id}`)} <b>{vine.red! + vine.white!}</b>
      </span>
    {/each}
  </span>
  <span class="foot">
    {#if field.red}<Token token="r{Math.min(9, field.red)}" {say} />{/if}
    {#if field.white}<Token token="w{Math.min(9, field.white)}" {say} />{/if}
    {#if note}
      <b class="note">{note}</b>
    {:else if field.sold}
      <span class="note">{say("field-is-sold")}</span>
    {:else if field.harvested}
      <span class="note">{say("field-is-harvested")}</span>
    {/if}
  </span>
</span>

<style>
  .plot {
    display: grid;
    grid-template: auto 1fr auto / minmax(0, 1fr);
    gap: 0.15rem;
    min-height: 5.2rem;
    padding: 0.2rem;
    border: 1px solid var(--viti-field-border);
    border-radius: 9px;
    background: repeating-linear-gradient(
      var(--viti-field) 0 0.7rem,
      var(--viti-field-furrow) 0 0.9rem
    );
    font-size: 0.75rem;
    line-height: 1.2;
    --token: 1.7rem;
  }
  /* Rows of vines. */
  .green {
    background:
      radial-gradient(circle, var(--viti-leaf) 0.24rem, #0000 0.28rem) 0 0.05rem / 0.6rem 0.9rem,
      var(--viti-planted-field);
  }
  .sold {
    border-style: dashed;
    background: var(--viti-sold-field);
  }
  .head,
  .planted,
  .note {
    display: flex;
    gap: 0.2rem;
    justify-content: space-between;
    padding: 0.08rem 0.3rem;
    border-radius: 5px;
    background: var(--viti-field-label);
  }
  .planted {
    margin-bottom: 1px;
    background: var(--viti-planted-vine);
    color: #fff;
    animation: sprout 0.5s ease-out;
  }
  .foot {
    display: flex;
    flex-wrap: wrap;
    gap: 0.1rem;
    align-items: center;
  }
  @keyframes sprout {
    from {
      transform: scale(0.2);
    }
  }
</style>
