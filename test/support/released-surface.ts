// Holds today's surface to a release's, as `test/surface` recorded it then. Each function returns the breaks that it finds.
import { ENTRIES, surfaceOf } from "../../scripts/api/declarations.ts";
import { parseModule } from "../../scripts/api/modules.ts";
import { typeErrors } from "./examples.ts";

/** Has the compiler check that each export of the release is still there, and can still be used as it was. */
export function libraryBreaks(project: string, engine: string, released: string): string[] {
  const { exported } = surfaceOf(new Map(ENTRIES).get(engine));
  const declared = (text) => text.replace(/^(declare )?(?=function|const|class)/gm, "declare ");
  const old = [...parseModule("released.d.ts", declared(released.replaceAll("(not exported) ", ""))).declared.values()];
  const isPublic = ({ name }) =>
    exported.has(name) || !new RegExp(`^\\(not exported\\) \\w+ ${name}\\b`, "m").test(released);
  const aliases = old
    .filter((one) => isPublic(one) && one.parts.some(({ node }) => isUnionOrAlias(node)))
    .map(({ name }) => name);

  // Only the name that is declared changes, so the types inside an old signature are today's. An old union stays wholly old.
  const renamed = (name, { node, source }) =>
    source.replace(
      isUnionOrAlias(node) ? new RegExp(`\\b(${aliases.join("|")})\\b`, "g") : new RegExp(`\\b${name}\\b`),
      "Old$&",
    );
  const checked = ({ name, parts }) =>
    parts.flatMap((part) => [
      `import { ${name} } from "parlour/${engine}";`,
      renamed(name, part),
      ...claims(name, part.node).map((claim, index) => `type ${name}${part.node.start}_${index} = ${claim};`),
    ]);
  const program = old.flatMap((one) =>
    isPublic(one) ? [...new Set(checked(one))] : one.parts.map(({ source }) => source),
  );
  return typeErrors(project, {
    "released.ts": ["type Fits<Value extends Wanted, Wanted> = Value;", ...program].join("\n"),
  });
}

function isUnionOrAlias({ type, typeAnnotation }): boolean {
  return type === "TSTypeAliasDeclaration" && typeAnnotation.type !== "TSTypeLiteral";
}

function claims(name: string, node): string[] {
  const asValue = `Fits<typeof ${name}, typeof Old${name}>`;
  if (!/Class|Interface|TypeAlias/.test(node.type)) return [asValue];
  const parameters = node.typeParameters?.params.some((parameter) => !parameter.default) ? "<any>" : "";
  const [now, then] = [name + parameters, `Old${name}${parameters}`];
  if (node.type === "ClassDeclaration") return [asValue, `Fits<${now}, ${then}>`];
  // What callers pass in may come to allow more. What they are given may come to hold more.
  const isPassedIn = name.endsWith("Options") || isUnionOrAlias(node);
  return [`Fits<keyof ${then}, keyof ${now}>`, isPassedIn ? `Fits<${then}, ${now}>` : `Fits<${now}, ${then}>`];
}

/** A command may gain optional arguments, flags and choices. It may lose nothing, and its defaults stay. */
export function commandBreaks(today: string, released: string): string[] {
  const now = commandsIn(today);
  return [...commandsIn(released)].flatMap(([words, terms]) => {
    const present = now.get(words);
    if (!present) return [`${words} is gone`];
    const lost = [...terms].filter(([term, notes]) => !present.has(term) || !allows(present.get(term), notes));
    const demanded = [...present].filter(([term, notes]) => isRequired(term, notes) && !terms.has(term));
    return [
      ...lost.map(([term]) => `${words} has lost or changed ${term}`),
      ...demanded.map(([term]) => `${words} now requires ${term}`),
    ];
  });
}

function commandsIn(text: string): Map<string, Map<string, string[]>> {
  const commands = text.trim().split(/\n(?=\S)/);
  return new Map(
    commands.map((command) => {
      const [words, ...lines] = command.split("\n");
      const terms = lines.map((line) => line.trim().split("  ")).map(([term, ...notes]) => [term, notes]);
      return [words.split(" | ")[0], new Map(terms)];
    }),
  );
}

function isRequired(term: string, notes: string[]): boolean {
  return term.startsWith("<") || notes.includes("(required)");
}

function allows(now: string[], then: string[]): boolean {
  const [choicesNow, choicesThen] = [now, then].map((notes) =>
    notes.find((note) => !/^\((default |required)/.test(note))?.split(/[(|)]/),
  );
  return (
    (!choicesNow || Boolean(choicesThen?.every((choice) => choicesNow.includes(choice)))) &&
    then.every((note) => !note.startsWith("(default ") || now.includes(note)) &&
    (then.includes("(required)") || !now.includes("(required)"))
  );
}
