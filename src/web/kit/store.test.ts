import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Store } from "./store.ts";

const KEY = "parlour.balls";
let disk: Map<string, string>;
let room: number;
let window: EventTarget;

beforeEach(() => {
  disk = new Map();
  room = Number.POSITIVE_INFINITY;
  window = new EventTarget();
  vi.stubGlobal("addEventListener", (type, listener) => window.addEventListener(type, listener));
  vi.stubGlobal("localStorage", {
    getItem: (key) => disk.get(key) ?? null,
    removeItem: (key) => disk.delete(key),
    setItem(key, text) {
      if (text.length > room) throw new DOMException("No room", "QuotaExceededError");
      disk.set(key, text);
    },
  });
});

afterEach(() => vi.unstubAllGlobals());

function openTab() {
  const parse = (data, version) => (version === 1 ? data.split(" ").map(Number) : data.map(Number));
  return new Store({ name: "balls", label: "your balls", version: 2, empty: [], parse });
}

const roll = (pins) => (balls) => [...balls, pins];
const problemIn = (store) => store.state.value.problem?.code;

test("stores each change at once, with its version", () => {
  expect(openTab().update(roll(7))).toBe(true);
  expect(disk.get(KEY)).toBe('{"version":2,"data":[7]}');
  expect(openTab().value).toEqual([7]);
});

test("an older version is handed to the parser", () => {
  disk.set(KEY, '{"version":1,"data":"3 4"}');
  expect(openTab().value).toEqual([3, 4]);
});

test("two tabs lose none of each other's changes, and follow each other", () => {
  const [first, second] = [openTab(), openTab()];
  first.update(roll(1));
  second.update(roll(2));
  first.update(roll(3));
  window.dispatchEvent(new Event("storage"));
  expect(second.value).toEqual([1, 2, 3]);
});

test.each([
  ['{"version":2,"data":[7', /damaged/],
  ["", /damaged/],
  ["null", /damaged/],
  ['{"data":[7]}', /damaged/],
  ['{"version":2,"data":7}', /damaged/],
  ['{"version":3,"data":[7]}', /newer version/],
])("%j is reported and kept until the user discards it", (text, cause) => {
  disk.set(KEY, text);
  const store = openTab();
  expect(store.set([1])).toBe(false);
  expect(store.update(roll(2))).toBe(false);
  expect(store.state.value.problem.message).toMatch(cause);
  expect([disk.get(KEY), store.storedText, store.value]).toEqual([text, text, [1, 2]]);

  store.discardUnreadable();
  expect([problemIn(store), openTab().value]).toEqual([undefined, [1, 2]]);
});

test("a full store keeps what it had, and later takes the waiting changes on top of another tab's", () => {
  const store = openTab();
  store.update(roll(1));
  room = disk.get(KEY).length;
  expect(store.update(roll(2))).toBe(false);
  expect([problemIn(store), store.value, openTab().value]).toEqual(["store-full", [1, 2], [1]]);

  room = 1000;
  openTab().update(roll(9));
  expect(store.update(roll(3))).toBe(true);
  expect([problemIn(store), openTab().value]).toEqual([undefined, [1, 9, 2, 3]]);
});

test("a browser that allows no storage is reported, and the value lives in memory", () => {
  vi.stubGlobal("localStorage", undefined);
  const store = openTab();
  store.update(roll(4));
  store.update(roll(5));
  expect([problemIn(store), store.value]).toEqual(["store-unavailable", [4, 5]]);
});
