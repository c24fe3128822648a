<script lang="ts">
  import type { Note } from "../../api/generated/payloads";
  import type { Translate } from "../../i18n/messages.svelte";
  import SeatLine from "../../ui/SeatLine.svelte";

  let { note, say }: { note: Note; say: Translate } = $props();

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
