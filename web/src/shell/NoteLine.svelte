<script lang="ts">
  import SeatLine from "./SeatLine.svelte";
  import type { Note } from "./types";
  import type { Words } from "./words.svelte";

  let { note, say }: { note: Note; say: Words } = $props();

  const { seat, text } = $derived(note.values);
  const who = $derived(seat == null ? say("the-host") : say("name", { seat }));
</script>

<SeatLine seat={seat ?? undefined}>
  {#if note.key === "chat"}
    <b><bdi>{who}</bdi></b> <bdi>{text}</bdi>
  {:else}
    <span class="soft">{say(`note-${note.key}`, { ...note.values, seat: seat ?? who })}</span>
  {/if}
</SeatLine>
