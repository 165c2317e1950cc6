// The library's reference, as pages for the app. All that they say comes from doc comments and the lists of problem codes.
import { readFileSync } from "node:fs";
import { PROBLEMS as ARCADE } from "../../src/arcade/problem-codes.ts";
import { PROBLEMS as BEATS } from "../../src/beats/problem-codes.ts";
import { PROBLEMS as BOWLING } from "../../src/bowling/problem-codes.ts";
import { PROBLEMS as COMMAND } from "../../src/cli/problem-codes.ts";
import { PROBLEMS as LIFE } from "../../src/life/problem-codes.ts";
import { type Content, type Markup, markup } from "../../src/render/markup.ts";
import { ENTRIES, mentionedBy, publicText, type Surface, surfaceOf } from "./declarations.ts";
import type { Declaration } from "./modules.ts";

type Problems = Readonly<Record<string, string>>;

const PROBLEMS: Readonly<Record<string, Problems>> = {
  life: LIFE,
  bowling: BOWLING,
  beats: BEATS,
  invaders: ARCADE,
  asteroids: ARCADE,
};

const KINDS = { Functions: "function", Classes: "class", Constants: "const", Types: "" };

/** Each file's content, by its path in the built app. */
export function referenceFiles(): Record<string, string> {
  const styles = ["src/web/styles/tokens.css", "scripts/api/reference.css"].map((file) => readFileSync(file, "utf8"));
  return Object.fromEntries([
    ["reference.css", styles.join("\n")],
    ["reference.html", page("Reference", contents())],
    ...ENTRIES.map(([engine, types]) => [pathOf(engine), page(`parlour/${engine}`, entry(engine, surfaceOf(types)))]),
  ]);
}

function pathOf(engine: string): string {
  return `reference-${engine}.html`;
}

function page(title: string, body: Content): string {
  const links = ENTRIES.map(([engine]) => markup`<a href="${pathOf(engine)}">${engine}</a>`);
  return String(markup`<!doctype html>
<html lang="en-GB">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title} · Parlour</title>
<link rel="icon" href="icon.svg" type="image/svg+xml">
<link rel="stylesheet" href="reference.css">
<nav aria-label="Pages"><a href="./">Parlour</a><a href="reference.html">Reference</a>${links}</nav>
<main>
<h1>${title}</h1>
${body}
</main>
</html>
`);
}

function contents(): Markup {
  const items = ENTRIES.map(([engine]) => markup`<li><a href="${pathOf(engine)}"><code>parlour/${engine}</code></a>`);
  return markup`<p>Each import has a page with all that it exports, and the code of every problem that it can report.</p>
<ul>${items}</ul>
<h2 id="problem-codes">Problem codes of the command</h2>
<p>The command reports its engine's codes, and these.</p>
${problemTable(COMMAND)}`;
}

function entry(engine: string, surface: Surface): Markup {
  const groups = Object.entries(KINDS).map(([heading, kind]) => ({
    heading,
    members: [...surface.exported].filter(([, declaration]) => kindOf(declaration) === kind),
  }));
  const index = groups.map(({ heading, members }) => {
    const links = members.map(([name]) => markup`<a href="#${name}">${name}</a> `);
    return markup`<dt>${heading}</dt><dd>${links}</dd>`;
  });
  const sections = groups.map(({ heading, members }) => [
    markup`<h2>${heading}</h2>\n`,
    members.map(([name, declaration]) => section(name, declaration, surface)),
  ]);
  return markup`<dl>${index}<dt>Problems</dt><dd><a href="#problem-codes">Every code, with its meaning</a></dd></dl>
${sections}<h2 id="problem-codes">Problem codes</h2>
${problemTable(PROBLEMS[engine] ?? {})}`;
}

function kindOf(declaration: Declaration): string {
  return /^(?:abstract )?(function|class|const)\b/.exec(publicText(declaration))?.[1] ?? "";
}

function section(name: string, declaration: Declaration, { exported, hidden }: Surface): Markup {
  // A type such as `(typeof REASONS)[number]` says nothing without its list.
  const lists = mentionedBy(declaration).filter((other) => hidden.includes(other));
  const code =
    name === "ProblemCode"
      ? markup`<p>See <a href="#problem-codes">the list</a>.</p>`
      : markup`<pre>${linked([declaration, ...new Set(lists)].map(publicText).join(""), name, exported)}</pre>`;
  const paragraphs = declaration.doc.split(/\n\n+/).map((text) => markup`<p>${withCode(text)}</p>`);
  return markup`<section><h3 id="${name}">${name}</h3>${paragraphs}${code}</section>\n`;
}

/** Source with its comments set apart, and each type that the page describes as a link. */
function linked(source: string, self: string, exported: Surface["exported"]): Content {
  return source.split(/(\/\*\*[\s\S]*?\*\/|"[^"\n]*"|\b[A-Z]\w*)/).map((piece) => {
    if (piece.startsWith("/**")) return markup`<i>${piece}</i>`;
    return exported.has(piece) && piece !== self ? markup`<a href="#${piece}">${piece}</a>` : piece;
  });
}

function withCode(text: string): Content {
  return text.split("`").map((piece, index) => (index % 2 === 1 ? markup`<code>${piece}</code>` : piece));
}

function problemTable(problems: Problems): Markup {
  const rows = Object.entries(problems)
    .sort(([a], [b]) => a.localeCompare(b, "en"))
    .map(([code, meaning]) => markup`<tr id="${code}"><td><code>${code}</code><td>${withCode(meaning)}\n`);
  return markup`<table><tr><th>Code<th>Meaning\n${rows}</table>`;
}
