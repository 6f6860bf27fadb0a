// All that the module offers. The build joins the other files in front of this one, and keeps only these exports.

import { WobbleScene } from "./element.js";
import { BodyHandle, Game, Handle, LinkHandle, ObstacleHandle, WallHandle, ZoneHandle } from "./engine.js";
import { loadGame } from "./loading.js";

export { BodyHandle, Game, Handle, LinkHandle, loadGame, ObstacleHandle, WallHandle, WobbleScene, ZoneHandle };
