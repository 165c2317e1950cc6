import type { JSX } from "preact";

const ROCKS = [
  "M22 70 36 38 66 30 82 44 108 42 120 74 108 92 112 112 80 130 50 124 44 108 26 104Z",
  "M168 196 176 174 196 168 204 178 220 184 218 208 200 222 188 216 174 218Z",
  "M36 218 44 206 58 208 62 222 52 232 40 230Z",
];

export function AsteroidsArt(): JSX.Element {
  return (
    <g fill="none" stroke-width="3" stroke-linejoin="round" stroke-linecap="round">
      <rect width="240" height="280" fill="#10263d" />
      <path d="M14 24h0M140 20h0M226 130h0M20 164h0M150 252h0M84 262h0M222 252h0" stroke="#6f93b5" />
      <path d={ROCKS.join("")} stroke="#fbf4e2" />
      <path d="M156 66 168 57h28l12 9-13 9h-26ZM156 66h52M173 57l3-9h12l3 9" stroke="#f58a5e" />
      <path d="M108 164 128 192 142 206 122 204 108 218 108 198Z" stroke="#7fdcf5" />
      <path d="M118 214 132 236 130 210" stroke="#f2c455" />
      <path d="M102 150h0M96 136h0" stroke="#7fdcf5" stroke-width="5" />
    </g>
  );
}
