import type { ComponentChildren, JSX } from "preact";

interface ButtonProps {
  readonly look?: string;
  readonly disabled?: boolean;
  onClick(): unknown;
  readonly children: ComponentChildren;
}

export function Button({ look = "", disabled, onClick, children }: ButtonProps): JSX.Element {
  return (
    <button type="button" class={`button ${look}`} disabled={disabled} onClick={() => onClick()}>
      {children}
    </button>
  );
}

/** A form's submit handler that stays on the page. */
export function submitted(act: () => unknown): (event: Event) => void {
  return (event) => {
    event.preventDefault();
    act();
  };
}
