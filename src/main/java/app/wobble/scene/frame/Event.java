package app.wobble.scene.frame;

import app.wobble.Internal;
import java.util.List;

/**
 * Something that happened in the step that led to a frame.
 *
 * @param between two things, a body first; for a tear the one body or link
 * @param speed m/s at which two things met; 0 for other kinds
 */
@Internal
public record Event(int frame, Kind kind, List<Thing> between, double speed) {
    public enum Kind {
        TOUCH,
        PART,
        ENTER,
        LEAVE,
        TEAR
    }

    /**
     * One party to an event.
     *
     * @param path in the scene's file, such as {@code bodies[0]} or {@code world.walls.bottom}
     * @param copy which spawned copy of a body, or 0
     */
    public record Thing(String path, int copy) {
        public static Thing of(String list, int index, int copy) {
            return new Thing(list + "[" + index + "]", copy);
        }
    }
}
