/** One showing of a move. It holds all that a rule may depend on, so asking about it changes nothing. */
export interface Play {
  readonly move: string;
  /** How many times its player has played this move, counting this time. */
  readonly count: number;
  /** This play's random number, from 0 up to 1. */
  readonly draw: number;
}

/** A reason for one play to beat another. Write an object of this shape to add a new kind of rule. */
export interface Rule {
  /** Must be pure. */
  beats(a: Play, b: Play): boolean;
  /** For a rule that reads `draw`: the chance that it lets move `a` beat move `b`. */
  chance?(a: string, b: string): number;
  /** For a rule that reads `count`. A game that has one is simulated, not solved. */
  readonly needsHistory?: boolean;
  /** How `a` wins, as in "paper covers rock". */
  verb?(a: string, b: string): string | undefined;
}

/** Fixed results, each as `[winner, loser]` or `[winner, loser, verb]`. */
export function pairsRule(pairs: Iterable<readonly [winner: string, loser: string, verb?: string]>): Rule {
  const victims = new Map<string, Map<string, string | undefined>>();
  for (const [winner, loser, verb] of pairs) victims.set(winner, (victims.get(winner) ?? new Map()).set(loser, verb));
  return {
    beats: (a, b) => victims.get(a.move)?.has(b.move) ?? false,
    verb: (a, b) => victims.get(a)?.get(b),
  };
}

/** Each move beats the half of the others that follow it, wrapping round. In an even ring, opposite moves tie. */
export function ringRule(moves: readonly string[]): Rule {
  const places = new Map(moves.map((move, place) => [move, place]));
  return {
    beats(a, b): boolean {
      const from = places.get(a.move);
      const to = places.get(b.move);
      if (from === undefined || to === undefined) return false;
      const distance = (to - from + moves.length) % moves.length;
      return distance > 0 && distance < moves.length / 2;
    },
  };
}

/** The move beats anything but itself. */
export function peaceRule(peace: string): Rule {
  return { beats: (a, b) => a.move === peace && b.move !== peace };
}

/** The move has an even chance of beating anything but itself. */
export function randomRule(random: string): Rule {
  return {
    beats: (a, b) => a.move === random && b.move !== random && a.draw < 0.5,
    chance: (a, b) => (a === random && b !== random ? 0.5 : 0),
  };
}

/** The move beats anything but itself on the third time that it is played. */
export function thriceRule(thrice: string): Rule {
  return {
    beats: (a, b) => a.move === thrice && b.move !== thrice && a.count === 3,
    needsHistory: true,
  };
}
