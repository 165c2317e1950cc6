// Each engine's `checked.ts` is what the package exports: its `index.ts`, with these checks in front.
// The command and the app are typed, so they import `index.ts` and load only what they use.
import { check, type Expectations, type Expected } from "./arguments.ts";
import { ParlourError } from "./errors.ts";

type AnyFunction = (...args: never[]) => unknown;

/** The function, with its arguments checked first. `parameters` are in their order. */
/* @__NO_SIDE_EFFECTS__ */
export function checked<Work extends AnyFunction>(work: Work, parameters: Expectations): Work {
  const expected = Object.entries(parameters);
  return function (this: unknown, ...given: never[]): unknown {
    return work.apply(this, checkedArguments(isCalledByMap(given) ? given.slice(0, 1) : given, expected));
  } as Work;
}

/** The same for a function that returns a promise, which a wrong argument then rejects. */
/* @__NO_SIDE_EFFECTS__ */
export function checkedAsync<Work extends AnyFunction>(work: Work, parameters: Expectations): Work {
  const checkedWork = checked(work, parameters);
  return (async (...args: never[]) => checkedWork(...args)) as Work;
}

function checkedArguments<Value>(args: Value[], expected: readonly [string, Expected][]): Value[] {
  let index = 0;
  for (const [name, kind] of expected) {
    if (kind.tidy && index < args.length) args[index] = kind.tidy(args[index]) as Value;
    check(name, args[index++], kind);
  }
  return args;
}

/** In `games.map(scoreGame)`, the index and the list are not meant as options. */
function isCalledByMap(args: readonly unknown[]): boolean {
  if (args.length !== 3) return false;
  const [item, index, list] = args;
  return typeof index === "number" && Array.isArray(list) && index in list && list[index] === item;
}

interface Members {
  /** The constructor's parameters. For a class whose constructor is private, what to call instead. */
  readonly new: Expectations | string;
  readonly statics?: Readonly<Record<string, Expectations>>;
  readonly methods?: Readonly<Record<string, Expectations>>;
}

/** The class, with the arguments of its members checked. Methods are replaced in place, as the engine makes instances too. */
/* @__NO_SIDE_EFFECTS__ */
export function checkedClass<Class extends { prototype: object }>(type: Class, members: Members): Class {
  for (const [holder, table] of [
    [type, members.statics],
    [type.prototype, members.methods],
  ] as const) {
    for (const [name, parameters] of Object.entries(table ?? {})) {
      const value = checked(Reflect.get(holder, name), parameters);
      Object.defineProperty(holder, name, { value, writable: true, configurable: true });
    }
  }
  return new Proxy(type, {
    construct(target, args, subclass): object {
      if (typeof members.new === "string") throw new ParlourError("bad-argument", `Use ${members.new}, and not new.`);
      return Reflect.construct(target as never, checkedArguments(args, Object.entries(members.new)), subclass);
    },
  });
}
