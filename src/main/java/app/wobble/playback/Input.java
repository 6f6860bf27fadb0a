package app.wobble.playback;

import app.wobble.geometry.Linear;
import app.wobble.geometry.Vec2;
import app.wobble.physics.World;
import app.wobble.scene.Scene;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Something done to a timeline, as plain data. The same inputs in the same order give the same frames. */
sealed interface Input {
    void applyTo(Timeline timeline);

    /** One input that stands for this and the next, if the first need never be seen. */
    default Optional<Input> mergedWith(Input next) {
        return Optional.empty();
    }

    /** Whether it changes the present frame. The hand changes only those to come. */
    default boolean changesFrame() {
        return true;
    }

    record Step() implements Input {
        @Override
        public void applyTo(Timeline timeline) {
            timeline.step();
        }
    }

    record Seek(int frame) implements Input {
        @Override
        public void applyTo(Timeline timeline) {
            timeline.seek(frame);
        }

        @Override
        public Optional<Input> mergedWith(Input next) {
            return next instanceof Seek || next instanceof RunTo ? Optional.of(next) : Optional.empty();
        }
    }

    /** Runs on toward a frame that has yet to be recorded. */
    record RunTo(int frame) implements Input {
        @Override
        public void applyTo(Timeline timeline) {
            timeline.runTo(frame);
        }

        @Override
        public Optional<Input> mergedWith(Input next) {
            return next instanceof RunTo || next instanceof Seek ? Optional.of(next) : Optional.empty();
        }
    }

    record SetLoop(@Nullable Loop loop) implements Input {
        @Override
        public void applyTo(Timeline timeline) {
            timeline.setLoop(loop);
        }

        @Override
        public boolean changesFrame() {
            return false;
        }
    }

    /** What is done to the world itself. It is recorded, to be done again on the way from a checkpoint. */
    sealed interface Deed extends Input {
        /** Does it to a world whose present frame has this number. */
        void applyTo(World world, int frame);

        @Override
        default void applyTo(Timeline timeline) {
            timeline.apply(this);
        }
    }

    /** An edited scene, and how the edit moved, turned and stretched some running particles. */
    record Update(Scene scene, Set<Long> movedIds, Vec2 offset, Linear warp) implements Deed {
        @Override
        public void applyTo(World world, int frame) {
            // At frame 0 the scene itself says where everything is.
            if (frame > 0 && !movedIds.isEmpty()) {
                world.shift(movedIds, offset, warp);
            }
            world.update(scene);
        }

        @Override
        public Optional<Input> mergedWith(Input next) {
            return next instanceof Update later && later.movedIds.equals(movedIds)
                    ? Optional.of(new Update(later.scene, movedIds, offset.plus(later.offset), warp.then(later.warp)))
                    : Optional.empty();
        }
    }

    record Cut(Vec2 from, Vec2 to) implements Deed {
        @Override
        public void applyTo(World world, int frame) {
            world.cut(from, to);
        }
    }

    /** A body may have left the world by the time that the hand reaches it. */
    sealed interface Hand extends Deed {
        @Override
        default boolean changesFrame() {
            return false;
        }
    }

    record GrabParticle(int body, int particle) implements Hand {
        @Override
        public void applyTo(World world, int frame) {
            if (world.frame().bodies().get(body).present()) {
                world.grab(body, particle);
            }
        }
    }

    record GrabAround(int body, Vec2 point) implements Hand {
        @Override
        public void applyTo(World world, int frame) {
            if (world.frame().bodies().get(body).present()) {
                world.grab(body, point);
            }
        }
    }

    record DragTo(Vec2 point) implements Hand {
        @Override
        public void applyTo(World world, int frame) {
            world.dragTo(point);
        }

        @Override
        public Optional<Input> mergedWith(Input next) {
            return next instanceof DragTo ? Optional.of(next) : Optional.empty();
        }
    }

    /** The keys that a person holds from now on, and where the pointer is. */
    record Control(Set<String> keys, @Nullable Vec2 pointer) implements Hand {
        static final Control NONE = new Control(Set.of(), null);

        @Override
        public void applyTo(World world, int frame) {
            world.control(keys, pointer);
        }

        @Override
        public Optional<Input> mergedWith(Input next) {
            return next instanceof Control later && later.keys.equals(keys) ? Optional.of(next) : Optional.empty();
        }
    }

    record Release() implements Hand {
        @Override
        public void applyTo(World world, int frame) {
            world.release();
        }
    }
}
