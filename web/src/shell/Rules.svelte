<!-- The rule reference over a board: all of it at one rule, or just what one piece is about. -->
<script lang="ts">
  import { guideOf } from "../teach/guide";
  import { explain } from "./api";
  import Dialog from "./Dialog.svelte";
  import type { Seating } from "./types";
  import { say } from "./words.svelte";

  interface Props {
    seating: Seating;
    rule: string | null;
    about: string[] | null;
    showRule(rule: string): void;
    onclose(): void;
  }
  let { seating, rule, about, showRule, onclose }: Props = $props();

  const { game, options } = $derived(seating);
  const loading = $derived(Promise.all([guideOf(game), import("../teach/Reference.svelte")]));
</script>

<Dialog title={say(about ? "what-is-this" : "reference")} wide={!about} {onclose}>
  {#await loading then [guide, { default: Reference }]}
    <Reference {guide} {options} {about} anchor={rule} onfollow={showRule} />
  {:catch error}
    <p class="trouble" role="alert">{explain(error)}</p>
  {/await}
</Dialog>
