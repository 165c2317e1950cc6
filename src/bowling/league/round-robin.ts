type Pair = readonly [number, number];

/**
 * For each round, the pairs of teams (numbered from 0) in lane order. Everyone meets once before anyone meets again.
 * With an odd number of teams, the one that is in no pair has a bye.
 */
export function roundRobin(teams: number, rounds: number): Pair[][] {
  const visits = Array.from({ length: teams }, (): number[] => []);
  const oddLaneStarts = Array.from({ length: teams }, () => 0);
  return Array.from({ length: rounds }, (_, round) => {
    const pairs = spreadOverLanes(pairsInRound(teams, round), visits);
    return pairs.map(([a, b], lanes): Pair => {
      const pair: Pair = (oddLaneStarts[a] ?? 0) > (oddLaneStarts[b] ?? 0) ? [b, a] : [a, b];
      for (const [side, team] of pair.entries()) {
        const seen = visits[team] ?? [];
        seen[lanes] = (seen[lanes] ?? 0) + 1;
        oddLaneStarts[team] = (oddLaneStarts[team] ?? 0) + (side === 0 ? 1 : -1);
      }
      return pair;
    });
  });
}

/** The circle method: one seat stays while the others turn. The seats are dealt so that week 1 is 1 v 2, 3 v 4 and on. */
function pairsInRound(teams: number, round: number): Pair[] {
  const seats = teams + (teams % 2);
  const teamAt = (seat: number): number => {
    const turned = seat === 0 ? 0 : 1 + ((seat - 1 + round) % (seats - 1));
    return turned < seats / 2 ? 2 * turned : 2 * (seats - 1 - turned) + 1;
  };
  const pairs = Array.from({ length: seats / 2 }, (_, seat): Pair => [teamAt(seat), teamAt(seats - 1 - seat)]);
  return pairs.filter((pair) => !pair.includes(teams));
}

/** Swaps matches between pairs of lanes for as long as that sends teams where they have been less. */
function spreadOverLanes(pairs: readonly Pair[], visits: readonly (readonly number[])[]): Pair[] {
  const order = [...pairs];
  const wear = (pair: Pair, lanes: number): number =>
    pair.reduce((sum, team) => sum + (visits[team]?.[lanes] ?? 0) ** 2, 0);
  for (let improved = true; improved; ) {
    improved = false;
    for (let here = 0; here < order.length; here++) {
      for (let there = 0; there < here; there++) {
        const [a, b] = [order[here], order[there]];
        if (!a || !b || wear(a, there) + wear(b, here) >= wear(a, here) + wear(b, there)) continue;
        [order[here], order[there]] = [b, a];
        improved = true;
      }
    }
  }
  return order;
}
