<!-- What lies beside the road: the five stacks with the cards left in each, and the die. -->
<script lang="ts">
  import type { CrossroadsView } from "../../../api/generated/tokaido";
  import type { Translate } from "../../../i18n/messages.svelte";
  import { art } from "../pieces/art";

  interface Props {
    crossroads: CrossroadsView;
    /** Whether the die has just been rolled. */
    rolled: boolean;
    say: Translate;
  }
  let { crossroads, rolled, say }: Props = $props();

  const { stacks, die } = $derived(crossroads);
</script>

<section class="panel" aria-label={say("stacks")}>
  <ul class="stacks">
    {#each Object.entries(stacks) as [action, count] (action)}
      <li class={{ empty: !count }} data-about={action}>
        <img src={art(`action/${action}`)} alt="" />
        <b>{count}</b>
        <span>{say(`stack-${action}`)}</span>
      </li>
    {/each}
    <li data-about="die">
      {#key [die, rolled].join()}
        <img class={{ rolled }} src={art(die === null ? "action/gamble" : `die/${die}`)} alt="" />
      {/key}
      <b>{die ?? "–"}</b>
      <span>{say("last-roll")}</span>
    </li>
  </ul>
</section>

<style>
  section {
    padding: 0.25rem 0.5rem;
  }
  .stacks {
    display: flex;
    justify-content: space-between;
  }
  .stacks li {
    display: grid;
    grid-template-columns: auto auto;
    gap: 0 0.2rem;
    place-content: start center;
    align-items: center;
  }
  .stacks img {
    justify-self: end;
  }
  span {
    grid-column: span 2;
    color: var(--soft);
    font-size: 0.68rem;
    text-align: center;
    white-space: nowrap;
  }
  img {
    display: block;
    width: 1.7rem;
  }
  .empty img {
    opacity: 0.35;
  }
  .rolled {
    border-radius: 6px;
    box-shadow: 0 0 0 3px var(--glow);
    animation: roll 0.6s ease-out;
  }
  @keyframes roll {
    from {
      rotate: -270deg;
      scale: 1.8;
    }
  }
</style>
