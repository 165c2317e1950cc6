import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { type Find, makeSoup, type Pattern, type Rule, type SoupCensus } from "../../../life/index.ts";
import { portableText } from "../../../render/life/page.ts";
import { pictureOf } from "../../../render/life/search/files.ts";
import { counted, nameOfSoup, objectOf, rarityOf, shareOf, titleOf } from "../../../render/life/search/words.ts";
import { navigate } from "../../kit/route.ts";
import { attempt } from "../../kit/toasts.tsx";
import { open } from "../actions/opening.ts";
import { capitalised } from "../panels/verdict.ts";
import { useBoard } from "../state.ts";

const FINDS_AT_A_TIME = 60;

interface Props {
  readonly census: SoupCensus;
  readonly rule: Rule;
}

export function Gallery({ finds, ...props }: Props & { readonly finds: readonly Find[] }): JSX.Element {
  const [shown, setShown] = useState(FINDS_AT_A_TIME);
  return (
    <section class="stack">
      <h2>Finds, rarest first</h2>
      <ul class="life-finds" aria-label="Finds">
        {finds.slice(0, shown).map((find) => (
          <FindCard key={find.apgcode} find={find} {...props} />
        ))}
      </ul>
      {finds.length > shown && (
        <button type="button" class="button" onClick={() => setShown(shown + FINDS_AT_A_TIME)}>
          Show more of the other {counted(finds.length - shown)}
        </button>
      )}
    </section>
  );
}

function FindCard({ find, census, rule }: Props & { readonly find: Find }): JSX.Element {
  const picture = useMemo(() => pictureOf(find, rule), [find.apgcode, rule]);
  const title = capitalised(titleOf(find));
  const [soup = 0] = find.samples;
  return (
    <li class="card">
      {picture && <img src={picture} alt="" />}
      <h3>{title}</h3>
      <code class="hint">{find.apgcode}</code>
      <p>
        {counted(find.count)} found, {shareOf(find)}
      </p>
      {find.rarity && <p class="hint">Catagolue: {rarityOf(find)}</p>}
      <div class="row">
        {picture && <OpenButton text="Open" label={`Open ${title}`} pattern={() => objectOf(find, rule)} />}
        <OpenButton text="Soup" label={`Soup of ${title}`} pattern={() => soupOf({ census, rule }, soup)} />
      </div>
    </li>
  );
}

export function LongestLived({ census, rule }: Props): JSX.Element {
  return (
    <section class="stack">
      <h2>Longest-lived soups</h2>
      <ol class="life-lived" aria-label="Longest-lived soups">
        {census.longestLived.map(({ soup, generations }) => (
          <li key={soup}>
            <OpenButton text={nameOfSoup(census, soup)} pattern={() => soupOf({ census, rule }, soup)} />
            <span>about {counted(generations, "generation")}</span>
          </li>
        ))}
      </ol>
    </section>
  );
}

function soupOf({ census: { root, symmetry }, rule }: Props, soup: number): Pattern {
  return makeSoup(root + soup, { symmetry, rule });
}

interface OpenProps {
  readonly text: string;
  readonly label?: string;
  pattern(): Pattern | undefined;
}

function OpenButton({ text, label, pattern }: OpenProps): JSX.Element {
  const board = useBoard();
  const show = async (): Promise<void> => {
    const chosen = pattern();
    if (!chosen) return;
    await open(board, { kind: "text", text: portableText(chosen) });
    navigate("#/life");
  };
  return (
    <button type="button" class="button small" aria-label={label} onClick={() => attempt(show)}>
      {text}
    </button>
  );
}
