// An independent solver for small games: it tries every corner, by Cramer's rule.

function determinant(rows) {
  if (rows.length === 0) return 1n;
  const minor = (column) => rows.slice(1).map((row) => row.toSpliced(column, 1));
  const term = (value, column) => (value === 0n ? 0n : (column % 2 ? -value : value) * determinant(minor(column)));
  return rows[0].map(term).reduce((a, b) => a + b);
}

function* subsets(items, size) {
  if (size === 0) yield [];
  else
    for (const [at, item] of items.entries())
      for (const rest of subsets(items.slice(at + 1), size - 1)) yield [item, ...rest];
}

const dot = (a, b) => a.reduce((total, value, at) => total + value * b[at], 0n);

/** The corners of the set of equilibria of an antisymmetric matrix of bigints, each as whole weights. */
export function equilibriumCorners(matrix) {
  const limits = [...matrix, ...matrix.map((row, move) => row.map((_, other) => -BigInt(move === other)))];
  const corners = [];
  for (const tight of subsets(limits, matrix.length - 1)) {
    const ray = matrix.map((_, at) => (at % 2 ? -1n : 1n) * determinant(tight.map((row) => row.toSpliced(at, 1))));
    const total = ray.reduce((a, b) => a + b);
    const weights = ray.map((weight) => (total < 0n ? -weight : weight));
    if (total !== 0n && limits.every((row) => dot(row, weights) <= 0n)) corners.push(weights);
  }
  return corners;
}

const gcd = (a, b) => (b === 0n ? a : gcd(b, a % b));

/** A move's least and most share over the corners, as fractions in lowest terms. */
export function rangeOf(corners, move) {
  const shares = corners.map((weights) => [weights[move], weights.reduce((a, b) => a + b)]);
  shares.sort(([a, b], [c, d]) => Math.sign(Number(a * d - c * b)));
  return [shares[0], shares.at(-1)].map(([top, bottom]) =>
    `${top / gcd(top, bottom)}/${bottom / gcd(top, bottom)}`.replace(/\/1$/, ""),
  );
}
