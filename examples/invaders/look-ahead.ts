// An agent that knows nothing of the game. It tries each action from a snapshot, and takes the one that turns out best.
import { Action, Environment, STATE_INDEX } from "parlour/invaders";

const STEPS_AHEAD = 12;
const COST_OF_A_CANNON = 1000;

const environment = new Environment({ frameSkip: 6, autoFire: true, maxFrames: 2000 });

function outlook(snapshot: Uint8Array, action: Action): number {
  let step = environment.restore(snapshot);
  let points = 0;
  for (let ahead = 0; ahead < STEPS_AHEAD && !step.terminated && !step.truncated; ahead++) {
    step = environment.step(action);
    points += step.reward;
    if (step.observation[STATE_INDEX.cannonX] === 0) return points - COST_OF_A_CANNON;
  }
  return points;
}

let step = environment.reset(1);
while (!step.terminated && !step.truncated) {
  const snapshot = environment.snapshot();
  const choices = [Action.RIGHT_FIRE, Action.FIRE, Action.LEFT_FIRE].map((action) => ({
    action,
    worth: outlook(snapshot, action),
  }));
  const { action } = choices.reduce((best, choice) => (choice.worth > best.worth ? choice : best));
  environment.restore(snapshot);
  step = environment.step(action);
}
console.log(`Scored ${step.info.score} in ${step.info.frame} frames, with ${step.info.lives} lives left.`);
