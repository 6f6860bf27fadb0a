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
     * @param id that of the body, the obstacle or the zone, which an edit leaves as it is; the index of a link
     */
    public record Thing(String path, int copy, long id) {
        /** Left, right, bottom and top, with ids that nothing else has. */
        public static final List<Thing> WALLS =
                List.of(wall("left", 0), wall("right", 1), wall("bottom", 2), wall("top", 3));

        public static Thing of(String list, int index, int copy, long id) {
            return new Thing(list + "[" + index + "]", copy, id);
        }

        private static Thing wall(String side, int index) {
            return new Thing("world.walls." + side, 0, Long.MIN_VALUE + index);
        }

        public boolean isLink() {
            return path.startsWith("links");
        }
    }
}
