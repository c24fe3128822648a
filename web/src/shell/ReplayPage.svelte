<!-- Steps through an ended table, or with no `table`, the record that was last opened. -->
<script lang="ts">
  import { explain, Refused } from "./api";
  import Failure from "./Failure.svelte";
  import { load } from "./games";
  import Projector from "./Projector.svelte";
  import { filmOfTable, openedFilm, openedRecord } from "./records";
  import { say } from "./words.svelte";

  let { table }: { table?: string } = $props();

  async function arrive() {
    const film = table ? await filmOfTable(table) : openedFilm();
    if (!film) throw new Refused(404, say("no-record-open"));
    return { film, game: await load(film.game) };
  }
</script>

{#await arrive() then { film, game }}
  {const reviewable = $derived(film.frames.at(-1)?.over && (table || openedRecord()))}
  <Projector {film} {game} review={reviewable ? `#/review/${table ?? ""}` : undefined} />
{:catch error}
  <Failure message={explain(error)} />
{/await}
