<!-- A typed number between a minus and a plus. Python reads the text, so it is kept as typed. -->
<script lang="ts">
  import type { SheetField } from "../../api/generated/payloads";
  import { say } from "../../i18n/messages.svelte";

  interface Props {
    field: SheetField;
    label: string;
    /** The id of the text that says what is wrong with it. */
    fault?: string;
    value: string;
  }
  let { field, label, fault, value = $bindable() }: Props = $props();

  const blank = $derived(Math.max(0, field.least));
  const number = $derived(value.trim() ? Number(value.normalize("NFKC")) : blank);
  const stepped = (by: number) => Math.min(field.most, Math.max(field.least, number + by));
  // A blank that is still needed can be stepped down to say "none".
  const canStep = (by: number) => Number.isInteger(number) && String(stepped(by)) !== value;
</script>

{#snippet step(by: number, sign: string, name: string)}
  <button
    data-repeats
    class="button"
    tabindex="-1"
    aria-label={name}
    disabled={!canStep(by)}
    onclick={() => (value = String(stepped(by)))}
  >
    {sign}
  </button>
{/snippet}

{@render step(-1, "−", say("less"))}
<input
  type="text"
  inputmode="numeric"
  enterkeyhint="next"
  autocomplete="off"
  maxlength="60"
  placeholder={field.needed ? "" : String(blank)}
  aria-label={label}
  aria-invalid={fault !== undefined}
  aria-describedby={fault}
  onfocus={(event) => event.currentTarget.select()}
  bind:value
/>
{@render step(1, "+", say("raise"))}

<style>
  input {
    flex: 1;
    width: 3rem;
    font-weight: 700;
    text-align: center;
  }
  input::placeholder {
    font-weight: 400;
  }
  [aria-invalid="true"] {
    border: 2px solid var(--red);
  }
  button {
    padding: 0;
    font-size: 1.3rem;
  }
</style>
