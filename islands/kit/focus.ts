const hasFocus = (): boolean => document.activeElement !== document.body;

export function focusBoard(): void {
  document.querySelector<HTMLElement>('[role="application"]')?.focus();
}

/** After a dialog: to whatever opened it or, if that has gone, to the board or the page's main part. */
export function returnFocus(opener: Element | null): void {
  if (!hasFocus() && opener instanceof HTMLElement) opener.focus();
  if (!hasFocus()) focusBoard();
  const main = document.querySelector("main");
  if (hasFocus() || !main) return;
  main.tabIndex = -1;
  main.focus({ preventScroll: true });
}
