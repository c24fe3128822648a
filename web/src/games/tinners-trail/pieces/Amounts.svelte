<!-- What a move costs and brings. -->
<script lang="ts">
  import type { Gain } from "../../../api/generated/tinners-trail";
  import { signed } from "../../../i18n/format";
  import type { Translate } from "../../../i18n/messages.svelte";
  import Icon from "./Icon.svelte";

  let { money, time, points, say }: Gain & { say: Translate } = $props();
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
