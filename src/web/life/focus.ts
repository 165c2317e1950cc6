/** Hands the keyboard to the board, once any dialog that is closing has given the focus back to its opener. */
export function focusBoard(): void {
  setTimeout(() => document.querySelector<HTMLElement>(".life-canvas")?.focus({ preventScroll: true }));
}

/** After a click on a button, Space and Enter should step and run, not press that button again. */
export function focusBoardAfterClick({ detail, target }: MouseEvent): void {
  const wasByPointer = detail > 0;
  if (wasByPointer && target instanceof Element && target.closest("button, [type=radio]")) focusBoard();
}
