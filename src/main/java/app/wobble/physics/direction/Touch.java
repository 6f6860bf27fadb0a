package app.wobble.physics.direction;

import app.wobble.physics.collision.Touches;
import app.wobble.scene.frame.Event;
import java.util.List;

/** Two things that have pushed on each other and have yet to part, a body first. */
public record Touch(List<Event.Thing> between, Touches.Support support) {}
