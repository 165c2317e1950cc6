import { Stage } from "../../arcade/stage.ts";
import type { Persistent, Tape } from "../../arcade/tape.ts";
import { Random } from "../../core/random.ts";
import { Action } from "../action.ts";
import type { Outline } from "../art/outline.ts";
import type { Settings } from "../settings.ts";
import type { GameEvent } from "./events.ts";
import type { Striker } from "./flyer.ts";
import { Gun } from "./gun.ts";
import { Heartbeat } from "./heartbeat.ts";
import { Player } from "./player.ts";
import { Rock } from "./rock.ts";
import { Saucer } from "./saucer.ts";
import { SaucerTimer } from "./saucer-timer.ts";
import { Ship } from "./ship.ts";
import { Shot } from "./shot.ts";
import { Waves } from "./waves.ts";

export const SLOTS = { rocks: 27, shipShots: 4, saucerShots: 2 } as const;

/** What a player's space needs of the game around it. */
export interface Host {
  readonly settings: Settings;
  emit(event: GameEvent): void;
  endTurn(): void;
}

/** One player's cast, and the world in which each of them finds the others. The rules are in the Flyers. */
export class Space implements Persistent {
  readonly ship: Ship = new Ship();
  readonly saucer: Saucer = new Saucer();
  readonly saucerTimer: SaucerTimer = new SaucerTimer();
  readonly waves: Waves = new Waves();
  readonly rocks: readonly Rock[] = Array.from({ length: SLOTS.rocks }, () => new Rock());
  readonly shipShots: readonly Shot[] = Array.from({ length: SLOTS.shipShots }, () => new Shot("ship-shot"));
  readonly saucerShots: readonly Shot[] = Array.from({ length: SLOTS.saucerShots }, () => new Shot("saucer-shot"));
  readonly player: Player;
  readonly stage: Stage<Space, Striker, Outline>;
  random: Random;
  /** Frames that this player has played. */
  clock = 0;
  action: Action = Action.NOOP;
  readonly #host: Host;

  constructor(host: Host) {
    this.#host = host;
    this.player = new Player(host.settings.lives);
    this.random = Random.seeded(host.settings.seed);
    // Everything moves in `update`. Then the shots strike in `interact`, and the saucer and the ship in `lateUpdate`.
    this.stage = new Stage<Space, Striker, Outline>(this, [
      this.waves,
      new Gun(),
      this.saucer,
      this.saucerTimer,
      this.ship,
      ...this.shipShots,
      ...this.saucerShots,
      ...this.rocks,
      new Heartbeat(),
    ]);
    this.stage.reset();
  }

  get settings(): Settings {
    return this.#host.settings;
  }

  update(action: Action): void {
    this.action = action;
    this.clock++;
    this.stage.advance();
  }

  emit(event: GameEvent): void {
    this.#host.emit(event);
  }

  endTurn(): void {
    this.#host.endTurn();
  }

  freeRock(): Rock | undefined {
    return this.rocks.find(({ isFree }) => isFree);
  }

  persist(tape: Tape): void {
    this.random = tape.random(this.random);
    this.clock = tape.int(this.clock);
    this.player.persist(tape);
    this.stage.persist(tape);
  }
}
