import type { JSX } from "preact";
import { formatCents, readPayments } from "../../../../bowling/index.ts";
import { counted } from "../../../../render/bowling/rates.ts";
import { Dialog } from "../../../kit/dialog.tsx";
import type { OpenedFile } from "../../../kit/files.tsx";
import { ProblemList } from "../../../kit/notice.tsx";
import { Button } from "../../button.tsx";
import { useLoaded } from "../../use-loaded.ts";
import { editSeason } from "../document.ts";
import { paidAt, paidIn, withPaid } from "../season/payments.ts";
import type { Season } from "../season/season.ts";

interface PaymentsDialogProps {
  readonly season: Season;
  readonly file: OpenedFile;
  onClose(): void;
}

/** Shows what a file of payments comes to, and what it would replace, before it is taken. */
export function PaymentsDialog({ season, file, onClose }: PaymentsDialogProps): JSX.Element {
  const { value, problem } = useLoaded(() => readPayments(file.bytes), [file]);
  const { paid, problems } = paidIn(season, value?.payments ?? []);
  const changed = paid.filter(
    ({ bowler, week, cents }) => (paidAt(season, bowler, week)?.cents ?? cents) !== cents,
  ).length;
  const take = (): void => {
    editSeason(`Take ${file.name}`, (current) => withPaid(current, paid));
    onClose();
  };
  return (
    <Dialog title={`Payments in ${file.name}`} onClose={onClose}>
      {value && (
        <p>
          They come to {formatCents(paid.reduce((sum, { cents }) => sum + cents, 0))}.
          {changed > 0 && ` This replaces ${counted(changed, "amount")} already entered.`}
        </p>
      )}
      <ProblemList
        title="Not taken"
        problems={[...(problem ? [problem] : []), ...(value?.problems ?? []), ...problems].map(
          ({ remedies: _, ...rest }) => rest,
        )}
      />
      <div class="row end">
        <Button onClick={onClose}>Cancel</Button>
        <Button look="primary" disabled={paid.length === 0} onClick={take}>
          Take {counted(paid.length, "payment")}
        </Button>
      </div>
    </Dialog>
  );
}
