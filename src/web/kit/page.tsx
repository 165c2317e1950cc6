import type { ComponentChildren, JSX } from "preact";
import type { Route } from "./route.ts";

export interface Section {
  /** The first part of the route's path; empty for the game's main view. */
  readonly path: string;
  readonly label: string;
}

interface PageHeadProps {
  readonly title: string;
  readonly route: Route;
  readonly sections?: readonly Section[];
  /** Actions, shown at the far end. */
  readonly children?: ComponentChildren;
}

/** The strip at the top of a game: its name, tabs to its sub-routes, and its actions. */
export function PageHead({ title, route, sections = [], children }: PageHeadProps): JSX.Element {
  const current = sections.find(({ path }) => path === route.path[0]) ?? sections[0];
  return (
    <div class="page-head">
      <h1>{title}</h1>
      {sections.length > 0 && (
        <nav class="tabs" aria-label={title}>
          {sections.map((section) => (
            <a
              key={section.path}
              href={`#/${route.game}${section.path && `/${section.path}`}`}
              aria-current={section === current ? "page" : undefined}
            >
              {section.label}
            </a>
          ))}
        </nav>
      )}
      {children && <div class="row page-actions">{children}</div>}
    </div>
  );
}

/** Lets a wide table or picture scroll sideways, by keyboard too. */
export function Scroller({
  label,
  children,
}: {
  readonly label: string;
  readonly children: ComponentChildren;
}): JSX.Element {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must take the focus
    <section class="scroller" aria-label={label} tabIndex={0}>
      {children}
    </section>
  );
}

/** Shows SVG or HTML from `render/`, whose template has escaped every outside value. */
export function Rendered({ markup }: { readonly markup: string }): JSX.Element {
  return <div class="rendered" dangerouslySetInnerHTML={{ __html: markup }} />;
}
