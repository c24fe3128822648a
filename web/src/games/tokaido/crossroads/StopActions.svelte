<!-- The two actions of a space, each with what it brings or why it would be closed. -->
<script lang="ts">
  import type { ActionPreview, View } from "../../../api/generated/tokaido";
  import type { Translate } from "../../../i18n/messages.svelte";
  import { actionName, actionsAt, cardsLeft } from "./actions";

  interface Props {
    view: View;
    stop: string;
    /** Given for a space that the player can go to. */
    previews?: ActionPreview[];
    say: Translate;
  }
  let { view, stop, previews = [], say }: Props = $props();

  function brings(action: string): string {
    const closed = previews.find(({ id }) => id === action)?.closed;
    if (closed || cardsLeft(view, action) === 0) return say(`closed-${closed ?? "empty"}`);
    return say(`brings-${action}`);
  }
</script>

{#each actionsAt(view, stop) as action (action)}
  <span class="soft"><b>{actionName(stop, action, say)}</b>{say("colon")} {brings(action)}</span>
{/each}

<style>
  span {
    display: block;
  }
</style>
