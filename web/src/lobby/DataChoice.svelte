<!-- A built-in map or data file, the board corrected on this device, or a file of one's own. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { backend } from "../api";
  import { errorMessage } from "../api/errors";
  import type { GameInfo, Translations } from "../api/generated/payloads";
  import { recoverWhenReconnected } from "../api/reconnection.svelte";
  import MapCards from "../games/MapCards.svelte";
  import { editorOf, ownData } from "../games/ownData.svelte";
  import { hasMaps } from "../games/registry";
  import type { Translate } from "../i18n/messages.svelte";
  import { mapOf, readChoice } from "../storage/gameChoice";
  import { settings } from "../storage/settings.svelte";
  import FileButton from "../ui/FileButton.svelte";

  interface Props {
    game: string;
    option: NonNullable<GameInfo["data"]>;
    say: Translate;
    data: object | null;
    counts: number[];
  }
  let { game, option, say, data = $bindable(), counts = $bindable() }: Props = $props();

  /** A built-in name, or null for a file of one's own. */
  let chosen = $state<string | null>(untrack(() => option.default));
  let file = $state.raw<File>();
  let failure = $state("");
  let warnings = $state<Translations[]>([]);
  const corrected = untrack(() => ownData(game));
  let usingCorrected = $state(false);
  untrack(() => {
    const map = history.state?.map ?? readChoice(game).map;
    if (corrected) chooseCorrected();
    else choose(mapOf(option, { map })!);
  });

  recoverWhenReconnected(
    () => failure,
    () => file && read(file),
  );

  function chooseCorrected() {
    choose(option.default);
    usingCorrected = true;
    data = { [option.name]: corrected!.facts.file };
    counts = corrected!.player_counts;
    warnings = corrected!.warnings;
  }

  function choose(name: string | null) {
    chosen = name;
    file = undefined;
    usingCorrected = false;
    failure = "";
    warnings = [];
    data = name === null ? null : { [option.name]: name };
    if (name !== null) counts = option.built_in[name];
  }

  /** The browser's history keeps the map, so that it is still chosen after a reload or Back. */
  function chooseMap(map: string) {
    choose(map);
    history.replaceState({ ...history.state, map }, "");
  }

  async function read(picked: File) {
    choose(null);
    file = picked;
    try {
      const reply = await backend.checkDataFile(game, picked);
      if (file !== picked) return;
      data = { [option.name]: reply.content };
      counts = reply.player_counts;
      warnings = [...(reply.warnings ?? []), ...(reply.report?.warnings ?? [])];
    } catch (error) {
      if (file === picked) failure = `${picked.name}: ${errorMessage(error)}`;
    }
  }
</script>

<fieldset>
  <legend>{say(`option-${option.name}`)}</legend>
  {#if corrected}
    <label class="panel choice">
      <input type="radio" name="data" checked={usingCorrected} onchange={chooseCorrected} />
      <b>{say("corrected-board")}</b>
      <span class="soft">{say("corrected-board.about")}</span>
    </label>
  {/if}
  {#if hasMaps(game)}
    <MapCards
      {game}
      option={option.name}
      maps={option.built_in}
      {chosen}
      onchoose={chooseMap}
      {say}
    />
  {/if}
  {#each hasMaps(game) ? [] : Object.keys(option.built_in) as name (name)}
    <label class="panel choice">
      <input
        type="radio"
        name="data"
        checked={chosen === name && !usingCorrected}
        onchange={() => choose(name)}
      />
      <b>{say(`option-${option.name}-${name}`)}</b>
      <span class="soft">
        {say(`option-${option.name}-${name}-help`)}
        <a href={backend.dataFileAddress(game, name)} download>{say("get-file")}</a>
      </span>
    </label>
  {/each}
  <label class="panel choice">
    <input type="radio" name="data" checked={chosen === null} onchange={() => choose(null)} />
    <b>{say("own-file")}</b>
    <span class="soft">{say(`option-${option.name}-help`)}</span>
  </label>
  {#if chosen !== null && hasMaps(game)}
    <p>
      <a class="soft download" href={backend.dataFileAddress(game, chosen)} download>
        {say("map-get-file", { title: say(`option-${option.name}-${chosen}`) })}
      </a>
    </p>
  {:else if chosen === null}
    <p class="row">
      <FileButton label={say("choose-file")} onchoose={read} />
      {#if data}<span style:overflow-wrap="anywhere">{file?.name}</span>{/if}
    </p>
  {/if}
  {#if failure}<p class="trouble" role="alert">{failure}</p>{/if}
  {#each warnings as warning (warning.en)}
    <p class="warning" role="alert">{warning[settings.language]}</p>
  {/each}
  {#if editorOf(game)}<p><a href="#/board/{game}">{say("editor")}</a></p>{/if}
</fieldset>

<style>
  .download {
    display: inline-flex;
    align-items: center;
    min-height: var(--tap);
    margin-block: -0.4rem;
  }
</style>
