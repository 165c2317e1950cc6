import { Intermission } from "../../arcade/intermission.ts";
import { NO_EVENTS } from "../../arcade/rules.ts";
import { Stage } from "../../arcade/stage.ts";
import type { Persistent, Tape } from "../../arcade/tape.ts";
import { Action } from "../action.ts";
import type { GameStatus } from "../game.ts";
import { persistSettings, type Settings } from "../settings.ts";
import type { Sprite, Surface } from "../shapes/sprite.ts";
import { AlienShot } from "./alien-shot.ts";
import { Bumper } from "./bumper.ts";
import { Cannon } from "./cannon.ts";
import { drawCaption, INTERMISSIONS } from "./captions.ts";
import type { GameEvent } from "./events.ts";
import { Explosion } from "./explosion.ts";
import { PlungerGunner, RollingGunner, SquigglyGunner } from "./gunners.ts";
import { InvaderFleet } from "./invader-fleet.ts";
import { March } from "./march.ts";
import { Player } from "./player.ts";
import { PlayerShot } from "./player-shot.ts";
import { LEFT, RIGHT } from "./rack.ts";
import { Referee } from "./referee.ts";
import { Saucer } from "./saucer.ts";
import { Scoreboard } from "./scoreboard.ts";
import { Terrain } from "./terrain.ts";

/** The cast of Invaders, and the world in which each of them finds the others. The rules are in the Flyers. */
export class Playfield implements Persistent {
  readonly fleet: InvaderFleet = new InvaderFleet();
  readonly explosion: Explosion = new Explosion();
  readonly cannon: Cannon = new Cannon();
  readonly playerShot: PlayerShot = new PlayerShot();
  readonly rollingShot: AlienShot = new AlienShot(new RollingGunner());
  readonly plungerShot: AlienShot = new AlienShot(new PlungerGunner());
  readonly squigglyShot: AlienShot = new AlienShot(new SquigglyGunner());
  readonly alienShots: readonly AlienShot[] = [this.rollingShot, this.plungerShot, this.squigglyShot];
  readonly saucer: Saucer = new Saucer();
  readonly terrain: Terrain = new Terrain();
  readonly intermission: Intermission = new Intermission(INTERMISSIONS);
  readonly referee: Referee;
  readonly stage: Stage<Playfield, Sprite>;
  /** In a game for one, the second has no lives. */
  readonly players: readonly [Player, Player];
  /** The attract mode's game, which keeps no score. */
  readonly isDemo: boolean;
  settings: Settings;
  /** Frames of play since the round began. */
  clock = 0;
  action: Action = Action.NOOP;
  readonly #scoreboard = new Scoreboard();
  #isSecondPlayersTurn = false;
  #events: readonly GameEvent[] = NO_EVENTS;

  constructor(settings: Settings, isDemo = false) {
    this.settings = settings;
    this.isDemo = isDemo;
    this.players = [new Player(settings.lives), new Player(settings.players === 2 ? settings.lives : 0)];
    this.referee = new Referee(settings.highScore);
    // The arcade's order within a frame.
    this.stage = new Stage<Playfield, Sprite>(this, [
      this.terrain,
      new March(),
      this.fleet,
      this.explosion,
      new Bumper(LEFT),
      new Bumper(RIGHT),
      this.cannon,
      this.playerShot,
      this.rollingShot,
      this.plungerShot,
      this.saucer,
      this.squigglyShot,
      this.referee,
      this.#scoreboard,
    ]);
    this.startRound();
    if (settings.prompt) this.intermission.begin("prompt");
  }

  get player(): Player {
    return this.players[this.#isSecondPlayersTurn ? 1 : 0];
  }

  get opponent(): Player {
    return this.players[this.#isSecondPlayersTurn ? 0 : 1];
  }

  get playerNumber(): number {
    return this.#isSecondPlayersTurn ? 2 : 1;
  }

  get isOver(): boolean {
    return this.player.lives === 0 && this.opponent.lives === 0;
  }

  statusAt(frame: number): GameStatus {
    const { player, players, fleet, settings } = this;
    return {
      frame,
      score: player.score,
      lives: player.lives,
      wave: player.wave,
      over: this.isOver,
      rack: { ...fleet.origin, alive: fleet.group.alive },
      player: this.playerNumber,
      scores: players.slice(0, settings.players).map(({ score }) => score),
    };
  }

  update(action: Action): readonly GameEvent[] {
    this.#events = NO_EVENTS;
    if (this.intermission.phase === "play") {
      this.action = action;
      this.clock++;
      this.stage.advance();
    } else {
      this.intermission.update(this);
    }
    return this.#events;
  }

  emit(event: GameEvent): void {
    this.#events = [...this.#events, event];
  }

  /** Sets out the present player's wave. */
  startRound(): void {
    this.clock = 0;
    this.stage.reset();
  }

  swapPlayers(): void {
    this.#isSecondPlayersTurn = !this.#isSecondPlayersTurn;
    this.startRound();
    this.cannon.skipWait();
    this.emit({ type: "turn", player: this.playerNumber });
  }

  draw(surface: Surface): void {
    if (this.intermission.phase === "prompt") this.#scoreboard.draw(surface, this);
    else this.stage.draw(surface);
    drawCaption(surface, this);
  }

  persist(tape: Tape): void {
    this.settings = persistSettings(this.settings, tape);
    this.clock = tape.int(this.clock);
    this.#isSecondPlayersTurn = tape.flag(this.#isSecondPlayersTurn);
    for (const player of this.players) player.persist(tape);
    this.intermission.persist(tape);
    this.stage.persist(tape);
  }
}
