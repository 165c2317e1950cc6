import type { JSX } from "preact";
import { useErrorBoundary, useLayoutEffect, useRef, useState } from "preact/hooks";
import { describeProblem } from "../../core/errors.ts";
import { Notice } from "../kit/notice.tsx";
import { problemOf } from "../kit/problems.ts";
import { type Route, useRoute } from "../kit/route.ts";
import { dismissOtherViews, Toasts } from "../kit/toasts.tsx";
import { switchToUpdate, update } from "../offline/register.ts";
import { Front } from "./front.tsx";
import { GAMES, type Game, loadView, type View } from "./games.ts";
import { Masthead } from "./masthead.tsx";

export function App(): JSX.Element {
  const route = useRoute();
  const game = GAMES.find(({ id }) => id === route.game);
  const main = useRef<HTMLElement>(null);
  const hasNavigated = useRef(false);

  // This must come before the effect that sets `hasNavigated`, or the first render would scroll too.
  useLayoutEffect(() => {
    if (hasNavigated.current) scrollTo(0, 0);
  }, [route.game, route.path[0]]);
  useLayoutEffect(() => {
    document.title = game ? `${game.name} · Parlour` : "Parlour";
    if (hasNavigated.current) main.current?.focus({ preventScroll: true });
    hasNavigated.current = true;
  }, [route.game]);
  useLayoutEffect(dismissOtherViews, [route]);

  return (
    <div class="app" data-game={game?.id}>
      <Masthead current={game} />
      {update.value && (
        <Notice>
          <div class="row spread">
            A new version of Parlour is ready.
            <button type="button" class="button small" onClick={switchToUpdate}>
              Reload
            </button>
          </div>
        </Notice>
      )}
      <main ref={main} tabIndex={-1}>
        {game ? <GamePage key={game.id} game={game} route={route} /> : route.game ? <NotFound /> : <Front />}
      </main>
      <Toasts />
    </div>
  );
}

function GamePage({ game, route }: { readonly game: Game; readonly route: Route }): JSX.Element {
  const [loaded, setLoaded] = useState<{ View: View } | "failed">();
  const [crash] = useErrorBoundary((error) => console.error(error));
  useLayoutEffect(() => {
    loadView(game).then(
      (View) => setLoaded({ View }),
      () => setLoaded("failed"),
    );
  }, []);

  if (crash) return <Trouble title={`${game.name} has stopped`} cause={describeProblem(problemOf(crash))} />;
  if (loaded === "failed") {
    return (
      <Trouble
        title={`${game.name} could not be loaded`}
        cause="You may be offline, or Parlour may have been updated."
      />
    );
  }
  return loaded ? <loaded.View route={route} /> : <p class="loading">Loading {game.name}…</p>;
}

function Trouble({ title, cause }: { readonly title: string; readonly cause: string }): JSX.Element {
  return (
    <div class="page empty" role="alert">
      <h1>{title}</h1>
      <p>{cause}</p>
      <button type="button" class="button primary" onClick={() => location.reload()}>
        Reload
      </button>
    </div>
  );
}

function NotFound(): JSX.Element {
  return (
    <div class="page empty">
      <h1>There is no such page</h1>
      <p>The link may be mistyped or damaged.</p>
      <a class="button primary" href="#/">
        See the games
      </a>
    </div>
  );
}
