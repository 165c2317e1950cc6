/** A ball with more to say than its count. Give `count`, `standing` or both; a foul needs neither. */
export interface BallDetail {
  /** The pins felled, or in five-pin what they are worth. */
  readonly count?: number | undefined;
  /** The numbers of the pins left standing. */
  readonly standing?: readonly number[] | undefined;
  readonly foul?: boolean | undefined;
  /** Marks a split where the pins are not known. */
  readonly split?: boolean | undefined;
}

/** A ball as the caller gives it: a count, or more. */
export type Ball = number | BallDetail;

/** A ball that has been checked against the rules. */
export interface Delivery extends BallDetail {
  readonly count: number;
  /** What it scores. That is more than its count only for a no-tap strike. */
  readonly worth: number;
  /** `ten` is a rack cleared by the third ball, which earns no bonus. */
  readonly outcome: "strike" | "spare" | "ten" | "pins-left";
  /** Whether it was the first ball at a fresh rack. */
  readonly first: boolean;
  readonly foul: boolean;
  readonly split: boolean;
}

/** A ball in its shortest form, which is how games are kept and stored. */
export function plainBall({ count, standing, foul, split }: Delivery): Ball {
  if (standing?.length) return foul ? { count, standing, foul } : { count, standing };
  if (foul) return { count, foul };
  return split ? { count, split } : count;
}
