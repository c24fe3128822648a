<!-- One field of a form, with a row for each player and each fault beside its cause. -->
<script lang="ts">
  import type { Options, SheetFault, SheetField } from "../../api/generated/payloads";
  import type { Messages, Translate } from "../../i18n/messages.svelte";
  import SeatMark from "../../ui/SeatMark.svelte";
  import FieldEntry from "./FieldEntry.svelte";
  import type { Sheet } from "./sheet.svelte";
  import Statement from "./Statement.svelte";

  interface Props {
    game: string;
    field: SheetField;
    /** The seats to show, or for a `player` field those that it may name. */
    seats: number[];
    faults: SheetFault[];
    sheet: Sheet;
    options: Options;
    text: Messages;
    say: Translate;
  }
  let { game, field, seats, faults, sheet, options, text, say }: Props = $props();

  const key = $derived(`score-${field.id}`);
  const help = $derived(text.has(`${key}.help`) && say(`${key}.help`, options));
  const wide = $derived(field.choices.length > 6 && field.kind === "pieces");
  const single = $derived(!field.per_player && field.kind !== "player" && field.choices.length < 4);
  const faultsOf = (seat: number | null) => faults.filter((fault) => fault.seat === seat);
</script>

{#snippet problems(seat: number | null)}
  <div id="{key}-fault-{seat}" class="faults" aria-live="polite">
    {#each faultsOf(seat) as { reason, blocks }}
      <p class={blocks ? "trouble" : "warning"}><Statement {game} said={reason} {say} /></p>
    {/each}
  </div>
{/snippet}

{#snippet entry(seat: number, label: string)}
  <FieldEntry
    {field}
    {label}
    {say}
    among={seats}
    fault={faultsOf(seat).length ? `${key}-fault-${seat}` : undefined}
    bind:value={() => sheet.entry(field.id, seat), (value) => sheet.enter(field.id, seat, value)}
  />
{/snippet}

<section id={key} class={["panel", { requested: field.on_request, single }]}>
  <header>
    <h2>{say(key)}</h2>
    {#if help}<p class="soft">{help}</p>{/if}
  </header>
  {#if field.per_player}
    {#each seats as seat (seat)}
      {const name = $derived(say("name", { seat }))}
      <svelte:element this={field.kind === "switch" ? "label" : "div"} class={["seat", { wide }]}>
        <span class="who"><SeatMark {seat} /><span>{name}</span></span>
        {@render entry(seat, `${say(key)}${say("colon")} ${name}`)}
      </svelte:element>
      {@render problems(seat)}
    {/each}
  {:else}
    {@render entry(0, say(key))}
    {@render problems(0)}
  {/if}
  {@render problems(null)}
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    padding: 0.7rem 0.6rem;
    scroll-margin-top: 0.5rem;
  }
  .requested {
    border-color: var(--gold);
    box-shadow: 0 0 0 2px var(--glow);
  }
  header {
    margin-bottom: 0.35rem;
  }
  h2 {
    font-size: 1.1rem;
  }
  .single {
    grid-template-columns: minmax(0, 1fr) 10rem;
    column-gap: 0.5rem;
    align-items: center;
    padding-block: 0.45rem;
  }
  .single header {
    margin: 0;
  }
  .single h2 {
    font-size: 1rem;
  }
  .faults {
    grid-column: 1 / -1;
  }
  .seat {
    display: grid;
    grid-template-columns: 6.4rem minmax(0, 1fr);
    gap: 0.1rem 0.3rem;
    align-items: center;
    margin-top: 0.25rem;
  }
  .wide {
    grid-template-columns: minmax(0, 1fr);
  }
  /* Five buttons that can be tapped do not fit beside a name. */
  @media screen and (max-width: 420px) {
    .seat:has(:global(button:nth-of-type(5))) {
      grid-template-columns: minmax(0, 1fr);
    }
  }
  .who {
    display: flex;
    gap: 0.25rem;
    align-items: center;
    font-size: 0.85rem;
    line-height: 1.15;
  }
  .who span {
    display: -webkit-box;
    overflow: hidden;
    overflow-wrap: anywhere;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }
  .faults p {
    margin-top: 0.3rem;
    font-size: 0.87rem;
  }
</style>
