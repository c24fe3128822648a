<!-- A number of the data file. What is not a number is kept as typed, for the reader to refuse. -->
<script lang="ts">
  import { readNumber } from "./changes";
  import { getForm } from "./form";

  interface Props {
    place: string;
    value: number | undefined;
    /** A phone's pad of digits has no minus sign, which a coordinate needs. */
    coordinate?: boolean;
    onchanged?(): void;
  }
  let { place, value = $bindable(), coordinate = false, onchanged }: Props = $props();

  const form = getForm();
  /** Shown for as long as it means the value, so that "50.10" is not cut short while it is typed. */
  let typed = $state("");

  function type(text: string) {
    typed = text;
    value = readNumber(text) as number;
    onchanged?.();
  }
</script>

<input
  type="text"
  class={{ coordinate }}
  inputmode={coordinate ? "text" : "numeric"}
  autocomplete="off"
  maxlength="20"
  {...form.attributes(place)}
  bind:value={() => (readNumber(typed) === value ? typed : String(value)), type}
  onfocus={({ currentTarget }) => coordinate || currentTarget.select()}
/>

<style>
  input[type="text"] {
    width: 2.75rem;
    padding: 0;
    text-align: center;
  }
  input.coordinate {
    width: 6rem;
  }
</style>
