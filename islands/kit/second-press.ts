// A double click or tap on a control is one press. The second would run the action again, or hit whatever has taken the
// control's place: another button, or the board. A control that is meant to be pressed fast says `data-repeats`.

const CONTROLS = "button, a, .button";
const WITHIN = { ms: 400, pixels: 24 };

export function ignoreSecondPresses(): void {
  let last: { control: Element; at: number; x: number; y: number } | undefined;
  let isTouch = false, isSecond = false;

  const controlOf = ({ target }: Event): Element | null =>
    target instanceof Element ? target.closest(CONTROLS) : null;
  const repeats = (control: Element | null): boolean => control?.closest("[data-repeats]") != null;
  const isNearLast = (event: MouseEvent): boolean =>
    !!last && Math.hypot(event.clientX - last.x, event.clientY - last.y) < WITHIN.pixels;
  function ignore(event: Event): void {
    event.preventDefault();
    event.stopPropagation();
  }

  addEventListener("pointerdown", (event) => {
    isTouch = event.pointerType !== "mouse";
    isSecond = isNearLast(event) && event.timeStamp - last!.at < WITHIN.ms;
    // The board acts on the press itself, with no click to wait for.
    if (isSecond && !controlOf(event)) ignore(event);
  }, true);

  addEventListener("click", (event) => {
    // A key, or a label passing its click on, has a count of 0.
    if (event.detail === 0) return;
    const control = controlOf(event);
    // A mouse counts its clicks at the pace that the player has set, even across a page load. Safari's taps don't.
    const isRepeat = isTouch ? isSecond : event.detail > 1 && (control !== null || isNearLast(event));
    if (isRepeat && !(control === last?.control && repeats(control))) return ignore(event);
    last = control ? { control, at: event.timeStamp, x: event.clientX, y: event.clientY } : undefined;
  }, true);

  addEventListener("dblclick", (event) => {
    if (isNearLast(event)) ignore(event);
  }, true);

  addEventListener("keydown", (event) => {
    const control = controlOf(event);
    if (event.key === "Enter" && event.repeat && control && !repeats(control)) ignore(event);
  }, true);
}
