import { describe, expect, it } from "vitest";
import { CycleStatus, InvaderGroup } from "./invader-group.ts";
import { LEFT, RIGHT } from "./rack.ts";

const { CONTINUE, NEW_CYCLE, REVERSE, EMPTY, TOO_LOW } = CycleStatus;
const GROUND = { trample() {}, light() {} };

function groupOf(count, origin = { x: 24, y: 128 }) {
  const group = new InvaderGroup();
  group.reset(new Int16Array(55).fill(1, 0, count), origin);
  const answers = (updates, heading = RIGHT) =>
    Array.from({ length: updates }, () => group.update(origin, heading, GROUND));
  return { group, answers };
}

describe("InvaderGroup", () => {
  it("answers CONTINUE for each living invader, and then NEW_CYCLE", () => {
    expect(groupOf(55).answers(57)).toEqual([...Array(55).fill(CONTINUE), NEW_CYCLE, CONTINUE]);
  });

  it("finishes the pass after a bump, answers REVERSE once, and then forgets it", () => {
    const { group, answers } = groupOf(3);
    answers(1);
    group.bumpedInto(RIGHT);
    group.bumpedInto(RIGHT);
    expect(answers(7)).toEqual([CONTINUE, CONTINUE, REVERSE, CONTINUE, CONTINUE, CONTINUE, NEW_CYCLE]);
  });

  it("takes no notice of the bumper that it is leaving", () => {
    const { group, answers } = groupOf(2);
    answers(1, LEFT);
    group.bumpedInto(RIGHT);
    expect(answers(2, LEFT)).toEqual([CONTINUE, NEW_CYCLE]);
  });

  it.each([1, 2, 3, 4])("skips nobody when invader %i is killed in mid-pass", (victim) => {
    const { group, answers } = groupOf(5);
    answers(2);
    group.kill(group.at(0, victim));
    const moved = [];
    while (answers(1)[0] === CONTINUE) moved.push(group.mover.column);
    expect(moved).toEqual([3, 4, 5].filter((column) => column !== victim));
  });

  it("is safe when empty", () => {
    expect(groupOf(0).answers(2)).toEqual([EMPTY, EMPTY]);
  });

  it("lets an invader come down to y = 208 and no lower", () => {
    expect(groupOf(1, { x: 24, y: 208 }).answers(1)).toEqual([CONTINUE]);
    expect(groupOf(1, { x: 24, y: 216 }).answers(1)).toEqual([TOO_LOW]);
  });
});
