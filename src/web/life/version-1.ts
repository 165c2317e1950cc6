/** Release 1.0 wrote canonical names, in which B0 is the first birth count, and always with a grid. */
const RANGE_RULE_WITH_B0 = /^((?:#R |x = .*rule = )R\d+,[^B\s]*B0\b[^:\s]*?)(?=(History)?:)/m;

/** A pattern's text as release 1.0 stored it, made to mean the same now. Under Larger than Life with B0, it held the true states. */
export function withVersion1Rules(text: string): string {
  return text.replace(RANGE_RULE_WITH_B0, "$1Literal");
}
