import { describe, expect, it } from "vitest";
import { parlour } from "../../../test/support/command.ts";
import { assertSurvives, damagedText } from "../../core/testing/damage.ts";
import { Batch, drawPixels, Environment, formatReplay } from "../../invaders/index.ts";
import { Service } from "../arcade/service.ts";
import { GAME } from "./game.ts";

/** The replies of a fresh process, after its greeting. */
function serve(flags, ...requests) {
  const input = Buffer.from(
    requests.map((each) => (typeof each === "string" ? each : JSON.stringify(each))).join("\r\n"),
  );
  const { status, stdout } = parlour(["invaders", "serve", ...flags], { input, encoding: "buffer" });
  const replies = [];
  for (let rest = stdout; rest.length > 0; ) {
    const start = rest.indexOf("\n") + 1;
    const fields = JSON.parse(String(rest.subarray(0, start)));
    replies.push({ ...fields, payload: rest.subarray(start, start + fields.bytes) });
    rest = rest.subarray(start + fields.bytes);
  }
  return { status, greeting: replies.shift(), replies };
}

const hex = (array) => Buffer.from(array.buffer, array.byteOffset, array.byteLength).toString("hex");
const reset = { command: "reset", seed: 4 };
const steps = (count) => Array.from({ length: count }, (_, index) => ({ command: "step", action: index % 6 }));

describe("invaders serve", () => {
  it("answers as the library does", () => {
    const flags = ["--frame-skip", "9", "--sticky-actions", "5.0e-01"];
    const { greeting, replies } = serve(flags, reset, ...steps(50), { command: "render" }, { command: "replay" });
    expect(greeting).toMatchObject({
      version: 1,
      actions: ["NOOP", "FIRE", "RIGHT", "LEFT", "RIGHT_FIRE", "LEFT_FIRE"],
      observation: { shape: [78], dtype: "int16", low: -256, high: 32_767 },
      batch: null,
    });
    expect(Object.entries(greeting.stateIndex).join(" ")).toBe(
      "cannonX,0 shotReady,1 shotX,2 shotY,3 rackX,4 rackY,5 rackHeading,6 alive,7 lives,8 wave,9 " +
        "saucerX,10 saucerHeading,11 shotCount,12 alienShots,13 shields,19 invaders,23",
    );
    expect(Object.keys(replies[0]).join()).toBe("reward,terminated,truncated,info,bytes,payload");
    expect(Object.keys(replies[0].info).join()).toBe("frame,score,lives,wave");
    const environment = new Environment({ frameSkip: 9, stickyActions: 0.5 });
    environment.reset(4);
    for (const [index, { action }] of steps(50).entries()) {
      const { observation, ...fields } = environment.step(action);
      expect({ ...replies[index + 1], payload: hex(replies[index + 1].payload) }).toEqual({
        ...fields,
        bytes: 156,
        payload: hex(observation),
      });
    }
    expect(hex(replies[51].payload)).toBe(hex(drawPixels(environment.game)));
    expect(String(replies[52].payload)).toBe(formatReplay(environment.game.toReplay()));
  });

  it("carries on from a snapshot in a fresh process, with the same pictures", () => {
    const flags = ["--observation", "pixels"];
    const first = serve(flags, reset, ...steps(90), { command: "snapshot" }, ...steps(30)).replies;
    const second = serve(
      flags,
      { command: "restore", snapshot: first[91].payload.toString("base64") },
      ...steps(30),
    ).replies;
    const pictures = (replies) => hex(Buffer.concat(replies.map(({ payload }) => payload)));
    expect(pictures(second) === pictures([first[90], ...first.slice(92)])).toBe(true);
  });

  it("steps a batch", () => {
    const { replies } = serve(["--batch", "2"], reset, { command: "step", actions: [2, 1] });
    const batch = new Batch(2);
    batch.reset(4);
    expect(replies[1]).toMatchObject({ rewards: [0, 0], terminated: [false, false], truncated: [false, false] });
    expect(hex(replies[1].payload)).toBe(hex(batch.step([2, 1]).observations));
  });

  it("resets, saves and restores one game of a batch, and echoes a text", () => {
    const moved = [reset, { command: "step", actions: [2, 2] }];
    const [, before, saved, after, bare, echo] = serve(
      ["--batch", "2", "--random-start", "0"],
      ...moved,
      { command: "snapshot", game: 1 },
      { command: "reset", games: [1], seeds: [null] },
      { command: "snapshot" },
      { command: "echo", text: "x" },
    ).replies;
    const [restored] = serve(["--batch", "2"], {
      command: "restore",
      game: 0,
      snapshot: saved.payload.toString("base64"),
    }).replies;
    expect([before, after, restored].map(({ info }) => info.frame).join(" ")).toBe("133,133 133,129 133,0");
    expect([bare.problems[0].code, echo.text]).toEqual(["bad-request", "x"]);
  });

  it("answers a bad request with its problem and goes on, until it is closed", () => {
    const bad = [steps(1)[0], "null", { command: "rest" }, { command: "reset", seed: "a" }, { command: "restore" }];
    const { status, replies } = serve([], ...bad, reset, { command: "step", action: 6 }, { command: "close" }, reset);
    const codes = [
      "needs-reset",
      "bad-request",
      "bad-request",
      "bad-option",
      "bad-snapshot",
      undefined,
      "bad-action",
      undefined,
    ];
    expect([status, replies.map(({ problems }) => problems?.[0].code)]).toEqual([0, codes]);
  });

  it("gives up on a line that never ends", () => {
    const { status, stderr } = parlour(["invaders", "serve"], { input: "x".repeat(9_000_000) });
    expect([status, stderr]).toEqual([1, expect.stringContaining("limit of 8,000,000 bytes")]);
  });

  it.each([undefined, 2])("survives any damaged request, with a batch of %s", async (size) => {
    const service = new Service(GAME, {}, size);
    const odd = { toString: 1, valueOf: 1 };
    const samples = [
      reset,
      { command: "step", action: 1, actions: [1, 2] },
      { command: "render", game: 1 },
      { command: "reset", games: [1], seeds: [3] },
      { command: "snapshot", game: 1 },
    ];
    const requests = [...samples, { command: "reset", seed: odd }, { command: "restore", snapshot: odd }].map((each) =>
      JSON.stringify(each),
    );
    for (const request of requests) service.answer(request);
    await assertSurvives(damagedText(...requests), (line) => service.answer(line));
  });
});
