import type { JSX } from "preact";

const PIN =
  "M0-100c8 0 11 7 11 14 0 8-5 13-5 21 0 11 12 20 12 36 0 12-4 22-8 29h-20c-4-7-8-17-8-29 0-16 12-25 12-36 0-8-5-13-5-21 0-7 3-14 11-14z";

const PINS = [
  { x: 52, y: 140, scale: 0.84, colour: "#efc9a4" },
  { x: 188, y: 140, scale: 0.84, colour: "#efc9a4" },
  { x: 84, y: 151, scale: 1, colour: "#f7e3c6" },
  { x: 156, y: 151, scale: 1, colour: "#f7e3c6" },
  { x: 120, y: 165, scale: 1.2, colour: "#fffaee" },
];

export function BowlingArt(): JSX.Element {
  return (
    <>
      <rect width="240" height="280" fill="#b5401f" />
      <circle cx="120" cy="126" r="104" fill="#c9522b" />
      <path d="M26 126h188l86 154H-60z" fill="#f0b35c" />
      <path
        d="M57 126L0 280M89 126L60 280M120 126v154M151 126l29 154M183 126l57 154"
        stroke="#dc9943"
        stroke-width="1.5"
      />
      {PINS.map(({ x, y, scale, colour }) => (
        <g key={x} transform={`translate(${x} ${y}) scale(${scale})`}>
          <ellipse rx="17" ry="4" fill="#cf8a38" />
          <path d={PIN} fill={colour} />
          <path d="M-6.8 -71h13.6M-6.2-64h12.4" stroke="#b5401f" stroke-width="3.5" />
        </g>
      ))}
      <ellipse cx="166" cy="243" rx="36" ry="7" fill="#cf8a38" />
      <circle cx="162" cy="205" r="39" fill="#14302a" />
      <path d="M160 185v0M176 190v0M160 209v0" stroke="#6fd6ae" stroke-width="9" stroke-linecap="round" />
    </>
  );
}
