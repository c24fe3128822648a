<!-- The two actions of a space, each with what it brings or why it would be closed. -->
<script lang="ts">
  import type { ActionPreview, View } from "../../../api/generated/tokaido";
  import type { Translate } from "../../../i18n/messages.svelte";
  import { art } from "../pieces/art";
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
  <span class="soft">
    <b>{actionName(stop, action, say)}</b>{say("colon")}
    {brings(action)}
    {#if action === "legend"}
      {#each view.crossroads?.legends ?? [] as { id } (id)}
        <img src={art(`legend/${id}`)} alt={say(`legend-${id}`)} data-about={id} />
      {/each}
    {/if}
  </span>
{/each}

<style>
  span {
    display: inline-block;
    margin-right: 0.8rem;
  }
  img {
    width: 1.3rem;
    vertical-align: middle;
  }
</style>
