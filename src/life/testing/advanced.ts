import { Universe } from "../universe.ts";

export function advanced(pattern, generations) {
  const universe = new Universe(pattern);
  universe.advance(generations);
  const later = universe.snapshot();
  universe.dispose();
  return later;
}
