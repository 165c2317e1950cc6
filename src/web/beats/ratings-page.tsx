import type { JSX } from "preact";
import { drawRatings } from "../../render/beats/interval-plots.ts";
import { ratingsTable } from "../../render/beats/record-tables.ts";
import { describeCycles, ratingsHeadline } from "../../render/beats/records.ts";
import { ProblemList } from "../kit/notice.tsx";
import { Figures, Headline, Plot, useAnswer } from "./answer.tsx";
import { RecordFields } from "./record-fields.tsx";
import type { Workspace } from "./workspace.ts";

export function RatingsPage({ workspace }: { readonly workspace: Workspace }): JSX.Element {
  const asked = useAnswer(workspace, null, (engine) => engine.call("rate", workspace));
  const ratings = asked.answer;
  return (
    <>
      <Headline asked={asked}>
        {ratings &&
          [ratingsHeadline(ratings), describeCycles(ratings).join(" ")].map((line) => <p key={line}>{line}</p>)}
      </Headline>
      <div class="beats-columns">
        <section class="card stack" aria-label="Ratings">
          <RecordFields workspace={workspace} />
          <ProblemList problems={ratings?.warnings ?? []} kind="warning" />
          {ratings && <Figures table={ratingsTable(ratings)} label="Ratings, best first" />}
        </section>
        {ratings && (
          <section class="card" aria-label="Picture">
            <Plot svg={drawRatings(ratings)} name="ratings" />
          </section>
        )}
      </div>
    </>
  );
}
