/**
 * The attributes that make a part of an SVG act as a button. Tab stops at it only if `inTabOrder`.
 */
export function svgButton(onpress: () => void, inTabOrder = true) {
  return {
    role: "button",
    tabindex: inTabOrder ? 0 : -1,
    onclick: onpress,
    onkeydown(event: KeyboardEvent) {
      if (event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      onpress();
    },
  };
}
