<!-- What developments will add to the dice when an empty area is rolled for. -->
<script lang="ts">
  import { signed } from "../../../i18n/format";
  import type { Translate } from "../../../i18n/messages.svelte";
  import { KINDS } from "../view";

  let { changes, say }: { changes: number[]; say: Translate } = $props();

  const each = $derived(
    changes.flatMap((by, kind) => (by ? `${say(`ore-${KINDS[kind]}`)}\u00a0${signed(by)}` : [])),
  );
</script>

{say("after-roll")} <b>{each.join(" ")}</b>
