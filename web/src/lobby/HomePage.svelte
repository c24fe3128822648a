<script lang="ts">
  import { ThisDevice } from "#site";
  import { backend } from "../api";
  import { errorMessage } from "../api/errors";
  import { recoverWhenReconnected } from "../api/reconnection.svelte";
  import { coverOf } from "../games/registry";
  import { say } from "../i18n/messages.svelte";
  import { settings } from "../storage/settings.svelte";
  import { openFile } from "../table/replay/records";
  import DuePractice from "../teach/practice/DuePractice.svelte";
  import Failure from "../ui/Failure.svelte";
  import FileButton from "../ui/FileButton.svelte";
  import TopBar from "../ui/TopBar.svelte";
  import TableList from "./TableList.svelte";

  let games = $state.raw(backend.catalogue());
  /** Counts the times that the list of tables may have changed: by a backup, or a signal's return. */
  let listings = $state(0);
  let failure = $state("");

  recoverWhenReconnected(
    () => failure,
    () => (failure = ""),
  );

  function loadAgain() {
    games = backend.catalogue();
    listings++;
  }

  async function open(file: File) {
    failure = "";
    try {
      await openFile(file);
      location.hash = "/replay";
    } catch (error) {
      failure = `${file.name}: ${errorMessage(error)}`;
    }
  }
</script>

<TopBar />
<main class="page">
  <header>
    <h1>{say("welcome")}</h1>
    <p class="soft">{say(backend.hosted ? "welcome-more" : "welcome-more.site")}</p>
  </header>

  {#key listings}<TableList /><DuePractice />{/key}

  {#await games then { games }}
    <ul class="games">
      {#each games as { id, player_counts, data, minutes, about, coached } (id)}
        {const { title, tagline, credit } = $derived(about[settings.language])}
        {const counts = $derived([player_counts, ...Object.values(data?.built_in ?? {})].flat())}
        <li class="panel">
          {#if coverOf(id)}<img src={coverOf(id)} alt="" width="600" height="300" />{/if}
          <div>
            <h2>{title}</h2>
            <p>{tagline}</p>
            <p class="soft">
              {say("player-range", { least: Math.min(...counts), most: Math.max(...counts) })}
              · {say("minutes", { minutes })}<br />{credit}
            </p>
            <p class="row">
              <a class="button primary" href="#/new/{id}">
                {say("play-game", { title })}
              </a>
              {#if coached}<a class="button" href="#/learn/{id}">{say("learn")}</a>{/if}
            </p>
          </div>
        </li>
      {/each}
    </ul>
  {:catch error}
    <Failure {error} retry={loadAgain} />
  {/await}

  <section class="row">
    <FileButton label={say("open-record")} onchoose={open} />
    <span class="soft">{say("open-record-help")}</span>
  </section>
  {#if failure}<p class="trouble" role="alert">{failure}</p>{/if}

  {#if ThisDevice}<ThisDevice onrestored={() => listings++} />{/if}

  <footer class="soft">{say("unofficial")}</footer>
</main>

<style>
  h1 {
    margin: 0.6rem 0 0.4rem;
    font-size: clamp(1.5rem, 4vw, 2.2rem);
  }
  .games {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(22rem, 100%), 1fr));
    gap: 1rem;
  }
  .games li {
    display: grid;
    grid-template-rows: auto 1fr;
    padding: 0;
    overflow: hidden;
    box-shadow: var(--shadow);
  }
  .games img {
    width: 100%;
    height: 10.5rem;
    object-fit: cover;
  }
  .games div {
    display: grid;
    gap: 0.6rem;
    grid-template-rows: auto 1fr;
    justify-items: start;
    padding: 0.9rem 1.1rem 1.1rem;
  }
  h2 {
    font-size: 1.5rem;
  }
  footer {
    padding-top: 1rem;
    border-top: 1px solid var(--line);
  }
</style>
