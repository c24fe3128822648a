<!-- An outline, with a corner on each line. -->
<script lang="ts">
  import type { Point } from "../../../api/generated/tinners-trail";
  import { readOutline, writeOutline } from "./changes";
  import { getForm } from "./form";

  interface Props {
    place: string;
    outline: Point[] | undefined;
    onoutline(outline: Point[] | undefined): void;
  }
  let { place, outline, onoutline }: Props = $props();

  const form = getForm();
  let typed = $state("");
  const written = $derived(writeOutline(outline));

  function type(text: string) {
    typed = text;
    onoutline(readOutline(text));
  }
</script>

<textarea
  rows="6"
  maxlength="10000"
  spellcheck="false"
  {...form.attributes(place)}
  bind:value={() => (writeOutline(readOutline(typed)) === written ? typed : written), type}
></textarea>

<style>
  textarea {
    width: 100%;
    padding: 0.4rem 0.6rem;
    border: 1px solid var(--control-border);
    border-radius: 8px;
    font: inherit;
    font-size: 16px;
  }
</style>
