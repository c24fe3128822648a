<script lang="ts">
  import { MediaQuery } from "svelte/reactivity";
  import { SEAT_COLOURS } from "../../shell/colours";
  import { pressable } from "../../shell/pressable";
  import type { Words } from "../../shell/words.svelte";
  import { border, chart } from "./chart";
  import Cube from "./Cube.svelte";
  import type { Draft } from "./draft.svelte";
  import Holdings from "./Holdings.svelte";
  import { PIECES } from "./pieces";
  import { KINDS, nameOf, type Area, type View } from "./view";

  interface Props {
    view: View;
    draft: Draft | null;
    /** The areas to outline: those just played in, or the one being looked at. */
    noted: string[];
    ownBoard: boolean;
    /** Keeps the wide drawing on a phone, as a picture. */
    flat?: boolean;
    say: Words;
    ontap(area: string): void;
  }
  let { view, draft, noted, ownBoard, flat = false, say, ontap }: Props = $props();

  const narrow = new MediaQuery("max-width: 640px");
  const phone = $derived(narrow.current && !flat);
  let zoomed = $state(false);
  const small = $derived(phone && !zoomed);
  // Cornwall lies on a slant. Tilting it lets it fill a wide screen, or a tall one.
  const map = $derived(small ? chart(view, 490, -24) : chart(view, 1040, 29));
  const shapes = $derived(view.areas.map((area) => ({ area, ...map.shapes[area.id] })));
  const outcome = $derived(draft?.outcome ?? {});
  const chosen = $derived([...(draft?.areas ?? []), ...(view.area ? [view.area] : [])]);
  const planned = $derived(
    draft?.action === "adit" && draft.areas.length === 2 ? [draft.areas] : [],
  );
  /** Borders of a corrected file that the outlines do not show. */
  const bridges = $derived(
    view.areas
      .flatMap(({ id, neighbours }) =>
        neighbours.filter((n) => id < n).map((n) => border(map, id, n)),
      )
      .filter((each) => !each.touching),
  );

  /** What lies in an area. The pieces let taps through, so their area explains them all. */
  function about({ id, empty, mine, pieces }: Area): string {
    return [
      ...(ownBoard ? [] : [id]),
      ...(empty ? ["empty-area"] : ["ore", "water"]),
      ...(mine === null ? [] : ["mine"]),
      ...pieces,
      ...(view.adits.flat().includes(id) ? ["adit"] : []),
    ].join(" ");
  }
</script>

<section class="map" aria-label={say("map")}>
  <div class={{ zoomed: phone && zoomed }}>
    <svg viewBox="0 0 {map.width} {map.height}" style:--shape={map.width / map.height}>
      {#each [46, 30, 16] as reach (reach)}
        <g class="shallows" stroke-width={reach}>
          <path d={map.beyond} />
          {#each shapes as { area, path } (area.id)}<path d={path} />{/each}
        </g>
      {/each}
      <g class="coast">
        <path d={map.beyond} />
        {#each shapes as { area, path } (area.id)}<path d={path} />{/each}
      </g>
      <path class="beyond" d={map.beyond} />

      <g class="title" transform="translate(20 {small ? 34 : 46})">
        <text font-size={small ? 24 : 34}>{say("cornwall")}</text>
        <text y="24" font-size="17" data-about="round">
          {say("round-of", { round: view.round })}
        </text>
        {#each KINDS as name, kind (name)}
          {const price = $derived(view.prices[kind]?.roll?.price)}
          <g transform="translate(10 {50 + 25 * kind})" data-about={name}>
            <Cube {kind} count="" />
            <text x="17" y="5" font-size="15">{say(`ore-${name}`)} {price ? `£${price}` : ""}</text>
          </g>
        {/each}
        <!-- On a phone the players' panel is below the fold, so the sea shows money and time. -->
        {#each small ? view.players : [] as { money, time, passed }, seat (seat)}
          <g transform="translate(10 {138 + 26 * seat})" data-about="money time">
            <circle r="10.5" fill={SEAT_COLOURS[seat]} />
            <text class="seat" y="5">{seat + 1}</text>
            <text x="17" y="5" font-size="17">£{money}</text>
            <path d={passed ? PIECES.pass : PIECES.time} transform="translate(60 -8) scale(0.65)" />
            {#if !passed}<text x="76" y="5" font-size="17">{time}</text>{/if}
          </g>
        {/each}
      </g>
      <text
        class="note"
        data-about="TT-11"
        x={small ? map.width - 12 : 12}
        y={map.height - 10}
        text-anchor={small ? "end" : "start"}
      >
        {say(ownBoard ? "own-board" : "not-printed")}
      </text>
      <g
        class="rose"
        transform="translate({map.width * (small ? 0.88 : 0.6)} {map.height -
          (small ? 150 : 62)}) rotate({map.tilt})"
      >
        <circle r="20" />
        <path d="M0-32 5-5 32 0 5 5 0 32-5 5-32 0-5-5Z" />
        <path class="dark" d="M0-32 5-5 0 0ZM32 0 5 5 0 0ZM0 32-5 5 0 0ZM-32 0-5-5 0 0Z" />
        <text y="-36">N</text>
      </g>

      {#each shapes as { area, path } (area.id)}
        {const open = $derived(draft?.invites(area.id))}
        {const [tin, copper, water] = $derived(area.cubes)}
        <path
          class={["area", { open, empty: area.empty, owned: area.mine !== null }]}
          d={path}
          style:--owner={area.mine === null ? null : SEAT_COLOURS[area.mine]}
          data-area={area.id}
          data-about={about(area)}
          aria-label={say("area-label", { place: nameOf(view, area.id), tin, copper, water })}
          aria-pressed={chosen.includes(area.id)}
          {...pressable(() => ontap(area.id), !draft?.action || open)}
        />
      {/each}

      <g class="marks">
        {#each bridges as { line } (line)}<path class="bridge" d={line} />{/each}
        {#each shapes as { area, path } (area.id)}
          {#if draft?.invites(area.id)}<path class="glow" d={path} />{/if}
        {/each}
        {#each shapes as { area, path } (area.id)}
          {#if chosen.includes(area.id)}
            <path class="chosen" d={path} />
          {:else if area.id in outcome || noted.includes(area.id)}
            <path class="noted" d={path} />
          {/if}
        {/each}
        {#each [...view.adits, ...planned] as [one, other], number (number)}
          {const { x, y, angle } = $derived(border(map, one, other))}
          <rect
            class={["adit", { planned: number >= view.adits.length }]}
            data-about="adit"
            x="-13"
            y="-3.5"
            width="26"
            height="7"
            rx="2"
            transform="translate({x} {y}) rotate({angle})"
          />
        {/each}
        {#each shapes as { area, centre } (area.id)}
          {const named = $derived(!small || chosen.includes(area.id) || noted.includes(area.id))}
          <g
            class={{ nameless: !named }}
            data-holdings={area.id}
            transform="translate({centre}) scale({small ? 0.92 : 1.08})"
          >
            <Holdings {area} after={outcome[area.id]} name={nameOf(view, area.id)} />
          </g>
        {/each}
      </g>
    </svg>
  </div>
  {#if phone}
    <button class="button" onclick={() => (zoomed = !zoomed)}>
      {say(zoomed ? "zoom-out" : "zoom-in")}
    </button>
  {/if}
</section>

<style>
  section {
    position: relative;
  }
  svg {
    display: block;
    width: 100%;
    margin: 0 auto;
    border: 3px double #6f6248;
    border-radius: 8px;
    background: #b4cfcb;
    box-shadow: var(--shadow);
    stroke-linejoin: round;
    touch-action: manipulation;
    user-select: none;
  }
  @media (min-width: 900px) {
    svg {
      max-width: max(46rem, (100dvh - 14rem) * var(--shape));
    }
  }
  .zoomed {
    overflow-x: auto;
  }
  .zoomed svg {
    width: 900px;
  }
  button {
    position: absolute;
    right: 0.6rem;
    bottom: 1.9rem;
  }
  .shallows {
    stroke: #fff;
    opacity: 0.17;
  }
  .coast {
    stroke: #4a4232;
    stroke-width: 4;
  }
  .beyond {
    fill: #d5d2b8;
  }
  .area {
    fill: #ecdcb0;
    stroke: #8d7b58;
    stroke-width: 1.2;
    outline: none;
    cursor: pointer;
    -webkit-tap-highlight-color: transparent;
    transition: fill 0.4s;
  }
  .empty {
    fill: #d3d6a9;
  }
  .open {
    fill: #ffeb9e;
  }
  .owned {
    fill: color-mix(in srgb, var(--owner) 33%, #fbf1d6);
  }
  .area:focus-visible {
    fill: #fff;
  }
  .marks {
    fill: none;
    pointer-events: none;
  }
  /* A phone has room to name only the areas in question. */
  .nameless:not(:global([data-pointed])) :global(.name) {
    display: none;
  }
  .glow {
    stroke: #d49a0b;
    stroke-width: 3.5;
  }
  .chosen {
    stroke: var(--red);
    stroke-width: 5;
  }
  .noted {
    stroke: var(--ink);
    stroke-width: 2.5;
    stroke-dasharray: 6 4;
  }
  .bridge {
    stroke: #6f6248;
    stroke-width: 3;
    stroke-dasharray: 2 6;
    stroke-linecap: round;
  }
  .adit {
    fill: var(--ink);
    stroke: var(--card);
    stroke-width: 1.5;
  }
  .planned {
    fill: var(--red);
  }
  .title > text,
  .title > g > text,
  .note,
  .rose text {
    fill: #2c4246;
    font-family: var(--serif);
    font-weight: 600;
  }
  .title > g > .seat {
    fill: #fff;
    font:
      700 14px system-ui,
      sans-serif;
    text-anchor: middle;
  }
  .note {
    font-size: 13px;
  }
  .rose {
    fill: #f3e7c6;
    stroke: #2c4246;
  }
  .rose circle {
    fill: none;
  }
  .rose .dark {
    fill: #2c4246;
  }
  .rose text {
    stroke: none;
    text-anchor: middle;
  }
</style>
