<!-- The ids that a result covers. Those of the rules that this table plays by are links. -->
<script lang="ts">
  import { settings } from "../../storage/settings.svelte";
  import type { RuleSearch } from "./search";

  interface Props {
    search: RuleSearch;
    ids: string[];
    onfollow(rule: string): void;
  }
  let { search, ids, onfollow }: Props = $props();

  const applies = (id: string) =>
    search.topics(settings.language).some(({ entry, elsewhere }) => entry.id === id && !elsewhere);

  function follow(event: MouseEvent, id: string) {
    event.preventDefault();
    onfollow(id);
  }
</script>

<p class="soft">
  {#each ids as id (id)}
    {#if applies(id)}
      <a href="#/rules/{search.subject.guide.game}/{id}" onclick={(event) => follow(event, id)}>
        {id}
      </a>
    {:else}
      <span>{id}</span>
    {/if}
  {/each}
</p>

<style>
  p {
    display: flex;
    flex-wrap: wrap;
    margin-inline: -0.4rem;
    font-size: 0.78rem;
  }
  a,
  span {
    padding: 0.4rem;
    color: inherit;
  }
</style>
