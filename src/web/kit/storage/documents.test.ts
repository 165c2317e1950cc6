import "fake-indexeddb/auto";
import fc from "fast-check";
import { openDB } from "idb";
import { afterEach, beforeEach, expect, test, vi } from "vitest";

function webStorage() {
  const methods = {
    getItem(key) {
      return Object.hasOwn(this, key) ? this[key] : null;
    },
    setItem(key, text) {
      this[key] = text;
    },
    removeItem(key) {
      delete this[key];
    },
  };
  return Object.create(methods);
}

function newBrowser() {
  vi.stubGlobal("indexedDB", new IDBFactory());
  vi.stubGlobal("localStorage", webStorage());
}

beforeEach(newBrowser);
afterEach(() => {
  vi.unstubAllGlobals();
  vi.restoreAllMocks();
});

const BALLS = {
  kind: "balls",
  version: 2,
  empty: [],
  name: (balls) => `${balls.length} balls`,
  parse: (data, version) => (version === 1 ? data.split(" ") : data).map(Number),
};
const union = (ours, theirs) => [...new Set([...ours, ...theirs])];

/** A page with its own copy of every module. It hears of other tabs only at `focus`. */
async function openTab(format = {}) {
  const window = new EventTarget();
  vi.resetModules();
  vi.stubGlobal("addEventListener", (type, listener) => window.addEventListener(type, listener));
  vi.stubGlobal("dispatchEvent", (event) => window.dispatchEvent(event));
  vi.stubGlobal("sessionStorage", webStorage());
  vi.stubGlobal("location", { hash: "" });
  vi.stubGlobal("navigator", {});
  vi.stubGlobal(
    "BroadcastChannel",
    class extends EventTarget {
      postMessage() {}
    },
  );
  const { Documents } = await import("./documents.ts");
  const { isSaving } = await import("./saving.ts");
  const documents = new Documents({ ...BALLS, ...format });
  await documents.load();
  return {
    ...(await import("./backup.ts")),
    ...(await import("./status.ts")),
    documents,
    roll: (pins, options) => documents.edit(`Roll ${pins}`, (balls) => [...balls, pins], options),
    saved: () => vi.waitFor(() => expect(isSaving.value).toBe(false), { interval: 1, timeout: 30_000 }),
    fire: (type) => window.dispatchEvent(new Event(type)),
  };
}

async function everyValue(documents) {
  const values = [];
  for (const { id } of documents.all) {
    await documents.open(id);
    values.push(documents.value);
  }
  return values.sort();
}

function refuseWrites() {
  return vi.spyOn(IDBObjectStore.prototype, "put").mockImplementation(() => {
    throw new DOMException("No room", "QuotaExceededError");
  });
}

test("undo, redo and drafts go on after a reload", async () => {
  const first = await openTab();
  for (const pins of [3, 4, 5]) first.roll(pins);
  first.documents.undo();
  first.documents.setDraft("next", "1x");
  await first.saved();
  const { documents } = await openTab();
  expect([documents.value, documents.draft("next"), documents.opened.name]).toEqual([[3, 4], "1x", "2 balls"]);
  documents.redo();
  expect(documents.value).toEqual([3, 4, 5]);
  for (let undos = 0; undos < 5; undos++) documents.undo();
  expect(documents.value).toEqual([]);
});

test("undo and redo behave as two stacks, and every value stays among the versions", async () => {
  const { documents, roll } = await openTab();
  const walk = (moves) => {
    documents.create([]);
    const [past, future, seen] = [[[]], [], [[]]];
    for (const move of moves) {
      if (move === "undo") {
        documents.undo();
        if (past.length > 1) future.push(past.pop());
      } else if (move === "redo") {
        documents.redo();
        if (future.length > 0) past.push(future.pop());
      } else {
        roll(move);
        past.push([...past.at(-1), move]);
        seen.push(past.at(-1));
        future.length = 0;
      }
      expect(documents.value).toEqual(past.at(-1));
    }
    const versions = documents.opened.steps.map(({ id }) => {
      documents.revisit(id);
      return documents.value;
    });
    expect(versions).toEqual(seen);
  };
  const move = fc.oneof(fc.constant("undo"), fc.constant("redo"), fc.nat(10));
  fc.assert(fc.property(fc.array(move, { maxLength: 30, size: "max" }), walk), { seed: 1, numRuns: 40 });
});

test("edits with one key merge until something else happens, and a refused edit changes nothing", async () => {
  const { documents, roll } = await openTab();
  for (const pins of [1, 2]) roll(pins, { merge: "typing" });
  documents.undo();
  expect(documents.value).toEqual([]);
  documents.redo();
  roll(3, { merge: "typing" });
  expect(() => documents.edit("Foul", () => JSON.parse("{"))).toThrow(SyntaxError);
  documents.undo();
  expect(documents.value).toEqual([1, 2]);
});

test("a long history drops its oldest steps, but never the value as opened", async () => {
  const { documents, saved } = await openTab();
  documents.create([-1]);
  for (let pins = 0; pins < 520; pins++) documents.edit("Set", () => [pins]);
  await saved();
  const next = (await openTab()).documents;
  for (let undos = 0; undos < 498; undos++) next.undo();
  expect(next.value).toEqual([21]);
  next.undo();
  expect(next.value).toEqual([-1]);
});

test("creating replaces nothing, deleting goes to the bin, and only untouched samples are dropped", async () => {
  const { documents, roll, saved } = await openTab({ isDisposable: (balls) => balls.length === 1 });
  documents.create([0]);
  roll(0);
  const edited = documents.opened.id;
  for (let sample = 1; sample <= 9; sample++) {
    documents.create([sample]);
    await saved();
  }
  await documents.bin(edited);
  await expect.poll(() => documents.all.length).toBe(7);
  expect(await everyValue(documents)).toEqual([[0, 0], [4], [5], [6], [7], [8], [9]]);
  await documents.bin(edited);
  await saved();
  await documents.emptyBin();
  expect((await openTab()).documents.all).toHaveLength(6);
});

async function twoTabsAtOnce(format) {
  const first = await openTab(format);
  first.roll(1);
  await first.saved();
  const second = await openTab(format);
  first.roll(2);
  second.roll(3);
  await Promise.all([first.saved(), second.saved()]);
  return second;
}

test("two tabs that write at once keep a version each", async () => {
  await twoTabsAtOnce();
  expect((await everyValue((await openTab()).documents)).map(String)).toEqual(["1,2", "1,3"]);
});

test("where a kind has one document, the two are joined", async () => {
  const { documents } = await twoTabsAtOnce({ combine: union });
  await expect.poll(() => documents.value.toSorted()).toEqual([1, 2, 3]);
});

test("a tab follows another's edits, but not what that one opens", async () => {
  const first = await openTab();
  first.roll(1);
  await first.saved();
  const second = await openTab();
  first.roll(2);
  first.documents.create([9]);
  await first.saved();
  second.fire("focus");
  await expect.poll(() => second.documents.value).toEqual([1, 2]);
  expect(second.documents.all).toHaveLength(2);
});

test("a full store is reported, and what a closing page could not store reaches the next", async () => {
  const first = await openTab();
  first.roll(1);
  await first.saved();
  const refusal = refuseWrites();
  first.roll(2);
  await expect.poll(() => first.storageProblem.value?.code).toBe("store-full");
  expect(new TextDecoder().decode(await first.makeBackup())).toContain("[1,2]");
  first.fire("pagehide");
  refusal.mockRestore();
  const { documents } = await openTab();
  expect([documents.value, documents.all.length]).toEqual([[1, 2], 1]);
  documents.undo();
  expect(documents.value).toEqual([1]);
});

test("with no storage at all, work lives in memory and can be backed up", async () => {
  vi.stubGlobal("indexedDB", undefined);
  vi.stubGlobal("localStorage", undefined);
  const { documents, storageProblem, makeBackup } = await openTab();
  documents.create([1]);
  documents.create([2]);
  expect([await everyValue(documents), storageProblem.value.code]).toEqual([[[1], [2]], "store-unavailable"]);
  expect(JSON.parse(new TextDecoder().decode(await makeBackup())).documents).toHaveLength(2);
});

test("a bug is not blamed on storage", async () => {
  const { storageProblemOf } = await openTab();
  expect(storageProblemOf(new RangeError("too deep")).code).toBe("internal-error");
});

test("what 1.0 stored becomes a document once, and a later change by 1.0 becomes another", async () => {
  const kind = "bowling.league";
  localStorage.setItem("parlour.bowling.league", '{"version":1,"data":"3 4"}');
  await openTab({ kind });
  expect(await everyValue((await openTab({ kind })).documents)).toEqual([[3, 4]]);
  localStorage.setItem("parlour.bowling.league", '{"version":1,"data":"5"}');
  expect(await everyValue((await openTab({ kind })).documents)).toEqual([[3, 4], [5]]);
  expect((await indexedDB.databases()).map(({ name }) => name)).toEqual(["parlour"]);
});

test.each([
  ['{"version":2,"data":[7', /damaged/],
  ["", /damaged/],
  ["null", /damaged/],
  ['{"data":[7]}', /damaged/],
  ['{"version":2,"data":7}', /damaged/],
  ['{"version":3,"data":[7]}', /newer version/],
])("%j is reported, and new work goes beside it", async (text, cause) => {
  localStorage.setItem("parlour.bowling.history", text);
  const { documents, roll, saved } = await openTab({ kind: "bowling.history", combine: union });
  expect(documents.problem.message).toMatch(cause);
  const { id, current } = documents.opened;
  roll(1);
  await saved();
  expect((await openTab({ kind: "bowling.history", combine: union })).documents.value).toEqual([1]);
  expect(await (await openDB("parlour")).get("texts", [id, current])).toBe(text);
});

test("a backup restores into a new browser with its history, and twice adds nothing", async () => {
  const first = await openTab();
  for (const pins of [1, 2]) first.roll(pins);
  localStorage.setItem("parlour.theme", "dark");
  const backup = await first.makeBackup();
  await first.saved();
  newBrowser();
  const { documents, restoreBackup } = await openTab();
  expect(await restoreBackup(backup)).toEqual({ added: 1, known: 0 });
  expect(await restoreBackup(backup)).toEqual({ added: 0, known: 1 });
  expect([documents.value, localStorage.getItem("parlour.theme")]).toEqual([[1, 2], "dark"]);
  documents.undo();
  expect(documents.value).toEqual([1]);
});

test("an old backup comes back beside newer work", async () => {
  const { documents, roll, saved, makeBackup, restoreBackup } = await openTab();
  roll(1);
  const backup = await makeBackup();
  roll(2);
  await saved();
  await restoreBackup(backup);
  expect(documents.value).toEqual([1, 2]);
  expect(await everyValue(documents)).toEqual([[1], [1, 2]]);
});

test.each([
  ["cut short", (text) => text.slice(0, -9), "not-a-backup"],
  ["another file", () => '{"version":1}', "not-a-backup"],
  ["from the future", (text) => text.replace('"version":1', '"version":2'), "newer-backup"],
  ["missing a step", (text) => text.replace('"current":"', '"current":"x'), "damaged-backup"],
])("a backup that is %s is refused whole", async (_, spoil, code) => {
  const first = await openTab();
  first.roll(1);
  await first.saved();
  const text = new TextDecoder().decode(await first.makeBackup());
  newBrowser();
  const { documents, restoreBackup } = await openTab();
  await expect(restoreBackup(Buffer.from(spoil(text)))).rejects.toMatchObject({ code });
  expect(documents.all).toEqual([]);
});
