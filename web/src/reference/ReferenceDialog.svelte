<!-- The rule reference over a board: all of it at one rule, or just what one piece is about. -->
<script lang="ts">
  import { errorMessage } from "../api/errors";
  import type { Seating } from "../api/generated/payloads";
  import { onceReconnected } from "../api/reconnection.svelte";
  import { say } from "../i18n/messages.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import { loadGuide } from "./guide";

  interface Props {
    seating: Seating;
    rule: string | null;
    about: string[] | null;
    showRule(rule: string): void;
    onclose(): void;
  }
  let { seating, rule, about, showRule, onclose }: Props = $props();

  const { game, options, seats } = $derived(seating);
  const load = () => Promise.all([loadGuide(game), import("./Reference.svelte")]);
  let loading = $derived(load());
</script>

<Dialog title={say(about ? "what-is-this" : "reference")} wide={!about} {onclose}>
  {#await loading then [guide, { default: Reference }]}
    <Reference {guide} {options} players={seats.length} {about} anchor={rule} onfollow={showRule} />
  {:catch error}
    <p class="trouble" role="alert" {@attach () => onceReconnected(() => (loading = load()))}>
      {errorMessage(error)}
    </p>
  {/await}
</Dialog>
