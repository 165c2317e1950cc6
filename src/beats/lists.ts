/** The item at an index that the caller knows to be in range. */
export function at<Item>(list: ArrayLike<Item>, index: number): Item {
  return list[index] as Item;
}

export function tabulate<Item>(length: number, make: (index: number) => Item): Item[] {
  const list: Item[] = [];
  for (let index = 0; index < length; index++) list.push(make(index));
  return list;
}

export function indices(length: number): number[] {
  return tabulate(length, (index) => index);
}

/** Every pair of indices below `size`, once, with the smaller first. */
export function* eachPair(size: number): Generator<[number, number]> {
  for (let first = 0; first < size; first++) {
    for (let second = first + 1; second < size; second++) yield [first, second];
  }
}

export function transpose<Item>(rows: readonly (readonly Item[])[]): Item[][] {
  return tabulate(rows[0]?.length ?? 0, (column) => rows.map((row) => at(row, column)));
}

export function sum(values: Iterable<number>): number {
  let total = 0;
  for (const value of values) total += value;
  return total;
}

export function dot(left: ArrayLike<number>, right: ArrayLike<number>): number {
  let total = 0;
  for (let index = 0; index < left.length; index++) total += (left[index] as number) * (right[index] as number);
  return total;
}

/** The index of the first largest value. */
export function indexOfLargest(values: ArrayLike<number>): number {
  let best = 0;
  for (let index = 1; index < values.length; index++) {
    if ((values[index] as number) > (values[best] as number)) best = index;
  }
  return best;
}

/** The upper median, which is always one of the values. */
export function median(values: readonly number[]): number | undefined {
  return Float64Array.from(values).sort()[values.length >> 1];
}

/** Names as a sentence lists them: "a, b and c", or "a, b and 7 more" past `most`. */
export function listNames(names: readonly string[], most = 6): string {
  const shown = names.length > most ? [...names.slice(0, most - 1), `${names.length - most + 1} more`] : names;
  return shown.length < 2 ? shown.join("") : `${shown.slice(0, -1).join(", ")} and ${shown.at(-1)}`;
}

export function partialDot(left: Float64Array, right: Float64Array, from: number, to: number): number {
  let total = 0;
  for (let index = from; index < to; index++) total += (left[index] as number) * (right[index] as number);
  return total;
}

/** In place, from the index `from` onward. */
export function subtractMultiple(row: Float64Array, pivot: Float64Array, factor: number, from = 0): void {
  for (let column = from; column < row.length; column++) {
    row[column] = (row[column] as number) - factor * (pivot[column] as number);
  }
}
