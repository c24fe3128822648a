<!-- A button of the top bar. On a phone only its icon shows. -->
<script lang="ts">
  interface Props {
    label: string;
    outline: string;
    count?: number;
    disabled?: boolean;
    onclick(): void;
  }
  let { label, outline, count = 0, disabled = false, onclick }: Props = $props();
</script>

<button class="button quiet" aria-label={label} {disabled} {onclick}>
  <svg viewBox="0 0 20 20" width="20" height="20" aria-hidden="true"><path d={outline} /></svg>
  <span class="label">{label}</span>
  {#if count}<span class="count">{count}</span>{/if}
</button>

<style>
  button {
    position: relative;
    gap: 0.3rem;
  }
  path {
    fill: none;
    stroke: currentColor;
    stroke-width: 1.7;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .count {
    position: absolute;
    top: 0.1rem;
    left: 1.3rem;
    min-width: 1.1rem;
    padding: 0 0.25rem;
    border-radius: 1rem;
    background: var(--red);
    color: #fff;
    font-size: 0.72rem;
    line-height: 1.1rem;
  }
  @media (max-width: 620px), (max-height: 500px) {
    .label {
      display: none;
    }
  }
</style>
