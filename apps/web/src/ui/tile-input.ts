/** How far a finger travels, in pixels, before it counts as a swipe. */
const SWIPE_PIXELS = 12;

/** Reports the cell of each tile that is clicked, tapped, entered by keyboard, or swiped toward the blank. */
export function onTilePushed(board: HTMLElement, push: (cell: number) => void): void {
  let press: PointerEvent | undefined;
  let swiped = false;
  board.addEventListener("pointerdown", (event) => {
    press = event;
    swiped = false;
  });
  board.addEventListener("pointermove", (event) => {
    const tile = press && event.buttons ? tileOf(press) : null;
    if (!press || !tile || swiped) return;
    const [x, y] = [event.clientX - press.clientX, event.clientY - press.clientY];
    const travelled: Record<string, number> = { left: -x, right: x, up: -y, down: y };
    swiped = travelled[tile.dataset.direction ?? ""] >= SWIPE_PIXELS;
    if (swiped) push(Number(tile.dataset.cell));
  });
  board.addEventListener("click", (event) => {
    const tile = tileOf(event);
    // A short swipe also ends in a click, which would slide the tiles back. A key's click has no detail.
    if (tile && !(swiped && event.detail > 0)) push(Number(tile.dataset.cell));
  });
  window.addEventListener("pointerup", () => {
    press = undefined;
  });
}

function tileOf({ target }: Event): HTMLElement | null {
  return target instanceof Element ? target.closest(".tile") : null;
}
