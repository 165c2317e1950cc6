import type { JSX } from "preact";

const INK = "#1d3566";
const PAPER = "#fbf4e2";

/** One of three arrows that chase each other round the middle. */
function Arrow({ turn }: { readonly turn: number }): JSX.Element {
  return <path transform={`rotate(${turn} 120 152)`} d="M166 92a76 76 0 0 1 29 47m-11-9l11 10 8-13" />;
}

export function BeatsArt(): JSX.Element {
  return (
    <g stroke-linecap="round" stroke-linejoin="round">
      <rect width="240" height="280" fill="#f2c455" />
      <circle cx="120" cy="152" r="76" fill="#f6d47e" />
      <g fill="none" stroke={INK} stroke-width="4.5">
        <Arrow turn={0} />
        <Arrow turn={120} />
        <Arrow turn={240} />
      </g>
      <circle cx="120" cy="76" r="38" fill={INK} />
      <path d="M98 84l5-20 17-9 17 8 6 19-10 13h-24z" fill={PAPER} />
      <path d="M104 65l14 11 18-12M118 76l-3 18" fill="none" stroke={INK} stroke-width="2" />
      <circle cx="186" cy="190" r="38" fill="#b5401f" />
      <g fill="none" stroke={PAPER} stroke-width="4.5">
        <path d="M174 167l19 33M198 167l-19 33" />
        <circle cx="175" cy="206" r="6.5" />
        <circle cx="197" cy="206" r="6.5" />
      </g>
      <circle cx="54" cy="190" r="38" fill="#12594a" />
      <path d="M38 169h22l11 11v31H38z" fill={PAPER} />
      <path d="M59 170v11h11M45 190h19M45 197h19M45 204h11" fill="none" stroke="#12594a" stroke-width="2" />
    </g>
  );
}
