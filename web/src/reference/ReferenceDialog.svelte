<!-- The rule reference over a board: all of it at one rule, or just what one piece is about. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { errorMessage } from "../api/errors";
  import type { Seating } from "../api/generated/payloads";
  import { onceReconnected } from "../api/reconnection.svelte";
  import { say } from "../i18n/messages.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import { correctedGuide, loadGuide, type Guide } from "./guide";

  interface Props {
    seating: Seating;
    /** Any view of the table. It tells the figures of an owner's board. */
    view: unknown;
    rule: string | null;
    about: string[] | null;
    showRule(rule: string): void;
    onclose(): void;
  }
  let { seating, view, rule, about, showRule, onclose }: Props = $props();

  const { game, options, seats } = $derived(seating);
  const load = () => Promise.all([loadGuide(game), import("./Reference.svelte")]);
  let loading = $derived(load());

  function forThisBoard(guide: Guide): Guide {
    const isOwn = Object.values(options).includes("own");
    const board = isOwn && untrack(() => guide.drawings?.boardOf?.(view, guide.facts));
    return board ? correctedGuide(guide, board) : guide;
  }
</script>

<Dialog title={say(about ? "what-is-this" : "reference")} wide={!about} {onclose}>
  {#await loading then [builtIn, { default: Reference }]}
    {const guide = $derived(forThisBoard(builtIn))}
    <Reference {guide} {options} players={seats.length} {about} anchor={rule} onfollow={showRule} />
  {:catch error}
    <p class="trouble" role="alert" {@attach () => onceReconnected(() => (loading = load()))}>
      {errorMessage(error)}
    </p>
  {/await}
</Dialog>
