// Wobble in a browser. Units are metres, kilograms, seconds and radians; y points up, and angles run counter-clockwise.
// A wrong call throws an Error that says what is wrong, and leaves the game as it was.

export interface Vec2 {
  x: number;
  y: number;
}

/** A scene as its file has it. `format` and `version` may be left out. */
export type SceneData = { readonly [key: string]: unknown };

/** What a method fills from its start. It returns how many numbers there are, and writes as many as fit. */
export type Fillable = { length: number; [index: number]: number };

/** Makes a game from the address of a scene file, from its bytes, or from its parsed JSON. */
export function loadGame(source: string | URL | Blob | Uint8Array | SceneData): Promise<Game>;

/** A running scene. It advances in steps of 1/60 s, and the same calls give the same bits as they do in Java. */
export class Game {
  private constructor();

  /** Takes one step. Meshes then show things exactly where they are. */
  step(): void;
  /**
   * Lets real time pass, and takes the steps that fall due: perhaps none, and at most five. Meshes then show the moment
   * between the last two steps that the time has reached.
   * @param beforeEachStep where to read the events of the step before, and to steer
   */
  advance(seconds: number, beforeEachStep?: () => void): void;
  /** How many steps it has taken. */
  frameNumber(): number;
  /** What happened in the latest step. */
  events(): GameEvent[];
  /** `x0, y0, x1, y1, …` of a body as of the latest step, by its handle, its name or its index in the scene. */
  positions(body: BodyHandle | string | number): number[];
  /** An open side is infinite. */
  walls(): { left: number; right: number; bottom: number; top: number };

  /** Those that are in the world, in drawing order. */
  bodies(): BodyHandle[];
  obstacles(): ObstacleHandle[];
  zones(): ZoneHandle[];
  links(): LinkHandle[];
  /** The first of this name. It throws if there is none. */
  body(name: string): BodyHandle;
  obstacle(name: string): ObstacleHandle;
  zone(name: string): ZoneHandle;
  /** A link is named after its bodies, as in `chassis to wheel`. */
  link(name: string): LinkHandle;

  /**
   * Puts all that a scene holds into the world, with its links, pins and drives, and without its settings.
   * @returns its bodies, obstacles, zones and links, in that order
   */
  add(part: SceneData, offset?: Vec2): Handle[];
  /** Puts a new body of the same design into the world, by itself and at the design's start. */
  duplicate(body: BodyHandle): BodyHandle;
  /** Links two bodies. With no `length` the link is as long as its ends are apart now. */
  join(first: BodyHandle, second: BodyHandle, spring: Partial<Spring>): LinkHandle;

  /** The present value of a number that `set` can set. */
  get(key: string): number;
  /** Sets any number of the world that a drive can, such as `gravity[1]`. It stands in for the number's keyframes. */
  set(key: string, value: number): void;
  /** Presses a key for the scene's drives, or lets it go: `Left`, `Right`, `Up`, `Down`, `Space`, `A` to `Z`, `0` to `9`. */
  hold(key: string, down: boolean): void;
  /** Tells what follows the pointer where that is, or with null to stay where it is. */
  pointAt(place: Vec2 | null): void;
  /** Pulls what was grabbed toward a point, in every step from now on. */
  dragTo(point: Vec2): void;
  /** Lets go of what was grabbed. */
  release(): void;
  /** Cuts every spring, link and mesh that the line between two points crosses. */
  cut(from: Vec2, to: Vec2): void;

  /** The bodies and obstacles that cover a point, from the one that is drawn on top. */
  queryPoint(point: Vec2): Handle[];
  /** The same for those that reach into the upright box between two corners. */
  queryBox(corner: Vec2, opposite: Vec2): Handle[];
  /** The bodies, obstacles and walls on the way between two points, nearest first. What covers the start is left out. */
  castRay(from: Vec2, to: Vec2): RayHit[];

  /** Keeps its whole state, in memory. */
  snapshot(): GameSnapshot;
  /** Goes to the moment of one of its own snapshots. The same calls then give the same bits as they did before. */
  restore(snapshot: GameSnapshot): void;
}

declare class GameSnapshot {
  private constructor();
  private readonly state: never;
}

/** One thing in a game. It stays the same object while the thing is there; after that only these two methods work. */
export class Handle {
  protected constructor();

  name(): string;
  /** Whether it is in the world now. */
  exists(): boolean;
}

export class BodyHandle extends Handle {
  traits(): Traits;
  /** Its picture, as a data URL. */
  image(): string | undefined;
  /** What to draw for it. */
  mesh(): Mesh;

  mass(): number;
  /** Its centre of mass. */
  center(): Vec2;
  velocity(): Vec2;
  /** How far it has turned since it entered. It counts on past a full turn. */
  angle(): number;
  spin(): number;
  /** Tearing adds to them. */
  particleCount(): number;
  position(particle: number): Vec2;
  radius(particle: number): number;

  /** Puts it somewhere else at once, pins and all. It keeps its shape and its motion. */
  setCenter(place: Vec2): void;
  /** Turns it at once about its centre, or about its pin if it has just one. */
  setAngle(angle: number): void;
  setVelocity(velocity: Vec2): void;
  setSpin(spin: number): void;
  /** Pushes it throughout the next step: as a whole, or at a point of the world. Forces add up. */
  applyForce(newtons: Vec2, point?: Vec2): void;
  /** Turns it throughout the next step. */
  applyTorque(newtonMetres: number): void;
  /** Strikes it at once: as a whole, or at a point of the world. */
  applyImpulse(newtonSeconds: Vec2, point?: Vec2): void;
  get(key: string): number;
  /** Sets a number by its key in a scene file, such as `material.stiffness`, `motor.speed` or `springs[3].length`. */
  set(key: string, value: number): void;

  /** The bodies, obstacles and walls that it touches. */
  touching(): Handle[];
  /** Whether something bears it against gravity, on a slope of at most 50°. */
  isStanding(): boolean;
  /** Takes hold of the part around a point, for `dragTo`. */
  grab(point: Vec2): void;
  /** Takes it out of the world, with its links and its drives. */
  remove(): void;
}

/** What to draw for a body. After `advance` it lies between the last two steps. */
declare class Mesh {
  private constructor();

  /** Its centre and its angle as it is drawn, for a camera or a sprite to follow. */
  center(): Vec2;
  angle(): number;
  /** x and y of each particle. */
  positions(into: Fillable): number;
  /** u and v of each particle, from (0, 0) at the top left of its picture to (1, 1). */
  textureCoordinates(into: Fillable): number;
  /** Three particle indices for each triangle. They change when a mesh tears, and with the hull of a cluster. */
  triangles(into: Fillable): number;
  /** How many closed loops its outline has: one for each piece and each hole. A ball or a rope has none. */
  loopCount(): number;
  /** The x, y pairs of one loop of its smooth outline, fine enough for this scale. A hole runs clockwise. */
  outline(loop: number, pixelsPerMetre: number, into: Fillable): number;
}

export class ObstacleHandle extends Handle {
  traits(): Traits;
  /** As it was designed, before any move. */
  shape(): Shape;
  /** Where the pivot of its shape is now. */
  center(): Vec2;
  angle(): number;
  /** x and y of its corners, or of a circle's centre, as they are drawn. */
  corners(into: Fillable): number;
  /** Moves its pivot to a place in the course of the next step, so that it pushes and carries what it touches. */
  moveTo(place: Vec2): void;
  turnTo(angle: number): void;
  get(key: string): number;
  /** Sets a number such as `spin`. */
  set(key: string, value: number): void;
  remove(): void;
}

export class ZoneHandle extends Handle {
  traits(): Traits;
  /** Where it is now. */
  shape(): Shape;
  get(key: string): number;
  /** Sets a number such as `push[0]` or `liquid.density`. */
  set(key: string, value: number): void;
  remove(): void;
}

/** It exists until it breaks, or it or a body is removed. */
export class LinkHandle extends Handle {
  bodyA(): BodyHandle;
  bodyB(): BodyHandle;
  spring(): Spring;
  get(key: string): number;
  /** Sets its `length`. */
  set(key: string, value: number): void;
  remove(): void;
}

/** Its name is `left`, `right`, `bottom` or `top`. */
export class WallHandle extends Handle {}

export interface GameEvent {
  /** A later release may add kinds. */
  /** What touches, or lies in a zone, from the start gives only its "part" or "leave". */
  kind: "touch" | "part" | "enter" | "leave" | "tear";
  /** A body; or the link, when one tears. It may be gone by now, as may the second. */
  first: Handle;
  /** What the body met or left. For a tear, the same as the first. */
  second: Handle;
  /** How fast two things met, and 0 for the other kinds. */
  speed: number;
}

export interface RayHit {
  thing: Handle;
  point: Vec2;
  /** Of length 1, out of the thing. */
  normal: Vec2;
  distance: number;
}

export interface Spring {
  /** The indices of its particles in the first body and in the second. */
  a: number;
  b: number;
  length: number | undefined;
  /** N/m, if not that of the first body. */
  stiffness: number | undefined;
  dashpot: number;
  /** Whether it is a stick. One of length 0 is a hinge. */
  rigid: boolean;
}

export interface Traits {
  /** `#rrggbb` or `#rrggbbaa`. A body always has one. */
  color: string | undefined;
  hidden: boolean;
  /** The JSON text that its author attached. */
  meta: string | undefined;
}

/** A later release may add kinds. */
export type Shape = { kind: "circle"; center: Vec2; radius: number } | { kind: "polygon" | "line"; points: Vec2[] };

/** `<wobble-scene>`. It fires `step` before each step that it takes, and `error` when it cannot run. */
export class WobbleScene extends HTMLElement {
  /** The address of its scene file, as in the attribute. */
  src: string;
  /** Settles once the scene has loaded. A new `src` makes a new one. */
  readonly ready: Promise<this>;
  /** It throws until the scene has loaded. */
  readonly world: Game;
  readonly playing: boolean;
  play(): void;
  pause(): void;
  /** Goes back to the start, with the sliders where they are. It neither plays nor pauses. */
  reset(): void;
}

export type { GameSnapshot, Mesh };

declare global {
  interface HTMLElementTagNameMap {
    "wobble-scene": WobbleScene;
  }
}
