<!-- What a move costs and brings. -->
<script lang="ts">
  import { signed } from "../../shell/figures";
  import type { Words } from "../../shell/words.svelte";
  import Icon from "./Icon.svelte";
  import type { Gain } from "./view";

  let { money, time, points, say }: Gain & { say: Words } = $props();
</script>

{#if money}<b>{signed(money, "£")}</b>{/if}
{#if points}<b class="points">+{say("vp", { points })}</b>{/if}
{#if time}<span class="soft"><Icon piece="time" label={say("time")} />{time}</span>{/if}

<style>
  b,
  span {
    white-space: nowrap;
  }
  .points {
    color: var(--red);
  }
</style>
