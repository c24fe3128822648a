<script lang="ts">
  let { text }: { text: string } = $props();
</script>

{#each text.split(/\n\s*\n/) as paragraph, number (number)}<p>{paragraph}</p>{/each}
