import type { Vec2 } from "./wobble.js";

/** What a scene offers to whoever plays it. */
export interface Offer {
  title: string;
  description: string;
  followsPointer: boolean;
  keys: { name: string; effect: string }[];
  sliders: { name: string; value: number; share: number }[];
}

/** The class of the same name in Java, which says what each method does. */
export interface Viewer {
  dress(attributes: Record<string, string>): boolean;
  controls(): Offer | undefined;
  paint(context: CanvasRenderingContext2D, density: number): number;
  toWorld(pixel: Vec2): Vec2;
  grab(point: Vec2): boolean;
  dragTo(point: Vec2): void;
  beginStep(): void;
  slide(index: number, share: number): void;
  reset(): void;
}
