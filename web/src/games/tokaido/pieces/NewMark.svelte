<!-- Marks a card that was gained in the last moves. It sits on the corner of what holds it. -->
<script lang="ts">
  import type { Translate } from "../../../i18n/messages.svelte";

  let { say }: { say: Translate } = $props();
</script>

<mark>{say("new-card")}</mark>

<style>
  mark {
    position: absolute;
    top: -0.3rem;
    left: -0.15rem;
    padding: 0 0.2rem;
    border-radius: 4px;
    background: var(--red);
    color: #fff;
    font-size: 0.62rem;
    font-weight: 700;
    line-height: 1.3;
    white-space: nowrap;
  }
</style>
