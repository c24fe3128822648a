<!-- Something that the rules say of a sheet, with a link to the rule that it rests on. -->
<script lang="ts">
  import type { GameEvent } from "../../api/generated/payloads";
  import type { Translate } from "../../i18n/messages.svelte";

  let { game, said, say }: { game: string; said: GameEvent; say: Translate } = $props();
</script>

{say(said.key, said.values)}
{#if said.rule}
  <a href="#/rules/{game}/{said.rule}" aria-label={say("see-rule", { id: said.rule })}>
    {said.rule}
  </a>
{/if}

<style>
  a {
    font-size: 0.8rem;
    white-space: nowrap;
  }
</style>
