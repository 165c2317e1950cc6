import type { ComponentChildren, JSX } from "preact";
import { describeProblem, type Problem } from "../../core/errors.ts";
import { Icon } from "./icon.tsx";
import { inAppWords } from "./remedies.ts";

const ICONS = { info: "info", good: "check", warning: "warning", error: "warning" } as const;
const MOST_LISTED = 100;

interface NoticeProps {
  readonly kind?: keyof typeof ICONS;
  readonly children: ComponentChildren;
}

export function Notice({ kind = "info", children }: NoticeProps): JSX.Element {
  return (
    <div class={`notice ${kind}`} role={kind === "error" ? "alert" : undefined}>
      <Icon name={ICONS[kind]} />
      <div class="notice-body">{children}</div>
    </div>
  );
}

interface ProblemListProps {
  readonly problems: readonly Problem[];
  readonly kind?: "error" | "warning";
  readonly title?: string;
}

/** Problems, each led by its file, line and column. An empty list shows nothing. */
export function ProblemList({ problems, kind = "error", title }: ProblemListProps): JSX.Element | null {
  if (problems.length === 0) return null;
  return (
    <Notice kind={kind}>
      {title && <strong>{title}</strong>}
      <ul class="problems">
        {problems.slice(0, MOST_LISTED).map((problem, index) => (
          <li key={index}>{describeProblem(inAppWords(problem))}</li>
        ))}
        {problems.length > MOST_LISTED && <li>… and {problems.length - MOST_LISTED} more.</li>}
      </ul>
    </Notice>
  );
}
