import { describe, expect, it } from "vitest";
import { killAllBut, play, stillField } from "../testing/fields.ts";

const notesIn = (events) => events.filter(({ type }) => type === "march");
const gapsIn = (notes) => notes.slice(1).map(({ at }, index) => at - notes[index].at);

describe("the tune", () => {
  it("goes round four notes of 4 frames from frame 64, whether or not the rack is stepping", () => {
    const notes = notesIn(play(stillField(), 230)).map(({ note, at, frames }) => [note, 55 + at, frames]);
    expect(notes).toEqual([
      [0, 64, 4],
      [1, 116, 4],
      [2, 168, 4],
      [3, 220, 4],
      [0, 272, 4],
    ]);
  });

  it("takes up a new tempo one note late", () => {
    const field = stillField();
    killAllBut(field, 1);
    expect(gapsIn(notesIn(play(field, 72)))).toEqual([52, 5, 5]);
  });

  it("quickens as the invaders die", () => {
    const table =
      "50:52 49:46 43:46 42:39 36:39 28:34 22:28 17:24 13:21 10:19 9:16 8:16 7:14 6:13 5:12 4:11 3:9 2:7 1:5";
    const field = stillField();
    for (const [alive, frames] of table.split(" ").map((entry) => entry.split(":").map(Number))) {
      killAllBut(field, alive);
      expect(gapsIn(notesIn(play(field, 220))).at(-1), `${alive} alive`).toBe(frames);
    }
  });
});
