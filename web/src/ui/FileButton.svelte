<!-- A button that opens a file. The same file may be chosen again, and is then read anew. -->
<script lang="ts">
  interface Props {
    label: string;
    disabled?: boolean;
    onchoose(file: File): void;
  }
  let { label, disabled = false, onchoose }: Props = $props();

  function take(input: HTMLInputElement) {
    const file = input.files?.[0];
    input.value = ""; // A browser reports no change when the file that it holds is chosen.
    if (file) onchoose(file);
  }
</script>

<label class="button">
  {label}
  <input class="unseen" type="file" {disabled} onchange={(event) => take(event.currentTarget)} />
</label>

<style>
  label {
    position: relative;
  }
  label:has(:focus-visible) {
    outline: 3px solid var(--blue);
    outline-offset: 2px;
  }
</style>
