package app.wobble.export;

import app.wobble.export.encode.Cut;
import app.wobble.geometry.Box;
import app.wobble.geometry.Vec2;
import app.wobble.instruments.Annotations;
import app.wobble.instruments.Annotator;
import app.wobble.render.surface.Surface;
import app.wobble.scene.Scene;
import app.wobble.scene.frame.BodyFrame;
import app.wobble.scene.frame.Frame;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The frames of an export, clip after clip, as they are shown. Making it runs the scene once for each loop, and once more
 * if the region must be fitted. Its frames are quickest when asked for in order.
 */
public final class Montage {
    /** Points that are left free around a fitted region, for the outline's stroke. */
    private static final double BORDER = 2.5;

    /** A loop is held in memory. This many positions take about 300 MB. */
    private static final long MOST_POSITIONS = 5_000_000;

    /** One clip with its frames, if it is a loop. */
    private record Take(Clip clip, @Nullable List<Frame> loop) {
        int count() {
            return loop == null ? clip.count() : loop.size();
        }
    }

    private final Export export;
    private final Progress progress;
    private final List<Take> takes = new ArrayList<>();
    private final Picture picture;

    /** How many passes over a clip there are to be, and how many have begun. */
    private final int passes;

    private int pass;
    private Run run;

    /** The reel in hand, the take that it is of, and its latest frame. */
    private @Nullable Reel reel;

    private int reelTake;
    private int reelIndex;
    private Annotator annotator;

    /** The latest scene that was staged, and what it became. */
    private @Nullable Scene unstaged;

    private Scene staged = Scene.EMPTY;

    public Montage(Export export, Run run, Progress progress) {
        this.export = export;
        this.run = run;
        this.progress = progress;
        Shot shot = export.shot();
        Picture given = export.picture();
        annotator = new Annotator(given.annotations());
        passes = export.clips().stream()
                .mapToInt(clip -> clip.loop() || shot.fitted().isEmpty() ? 1 : 2)
                .sum();
        boolean travels =
                shot.followed() != null || (given.follows() && shot.fitted().isEmpty());
        for (Clip clip : export.clips()) {
            takes.add(new Take(clip, clip.loop() ? Looping.of(framesOf(clip), travels) : null));
        }
        picture = given.withRegion(shot.fitted().isEmpty() ? given.region() : fitted(travels), travels);
    }

    /** With the region that was found. */
    public Picture picture() {
        return picture;
    }

    public int count() {
        return takes.stream().mapToInt(Take::count).sum();
    }

    /** Where each clip lies among the frames. One with no name of its own gets this one. */
    List<Cut> cuts(String name) {
        List<Cut> cuts = new ArrayList<>();
        int first = 0;
        for (Take take : takes) {
            cuts.add(
                    new Cut(Objects.requireNonNullElse(take.clip.name(), name), first, take.count(), take.clip.loop()));
            first += take.count();
        }
        return cuts;
    }

    public Frame frame(int index) {
        int take = 0;
        int rest = index;
        while (rest >= takes.get(take).count()) {
            rest -= takes.get(take++).count();
        }
        List<Frame> loop = takes.get(take).loop;
        if (loop != null) {
            report(1);
            return loop.get(rest);
        }
        if (reel == null || reelTake != take || rest < reelIndex) {
            reel = reelOf(takes.get(take).clip);
            reelTake = take;
        }
        reelIndex = rest;
        return stage(export.format() == Format.CSV ? reel.nearestFrame(rest) : reel.frame(rest));
    }

    /** Draws a frame in its picture, or in a smaller one like it. */
    public void paint(int index, Picture like, Surface surface) {
        Frame frame = frame(index);
        like.paint(frame, annotator, surface);
    }

    private Reel reelOf(Clip clip) {
        run = pass++ == 0 ? run : run.restarted();
        Annotations annotations = export.picture().annotations();
        Reel made = new Reel(run, clip, this::report);
        if (annotations.needMeasures()) {
            run.measure();
        }
        if (annotations.memory() > 0) {
            annotator = new Annotator(annotations);
            made.observe(annotations.memory(), frame -> annotator.observe(stage(frame)));
        }
        return made;
    }

    private void report(double share) {
        progress.reached(Math.min(1, (pass - 1 + share) / passes));
    }

    /** With two more if the run has them, so that the whole clip can be the loop. */
    private List<Frame> framesOf(Clip asked) {
        Clip clip = asked.position(asked.count() + 1) <= run.last()
                ? new Clip(asked.from(), asked.count() + 2, asked.fps(), null, true)
                : asked;
        Reel whole = reelOf(clip);
        List<Frame> frames = new ArrayList<>();
        for (int i = 0; i < clip.count(); i++) {
            frames.add(stage(whole.frame(i)));
            long particles = frames.get(i)
                    .presentBodies()
                    .mapToLong(BodyFrame::particleCount)
                    .sum();
            if (particles * clip.count() > MOST_POSITIONS) {
                throw new RunFailure(
                        "Cannot make a loop: its frames times its particles are past the limit of 5,000,000. Make it shorter, or lower the frame rate.");
            }
        }
        return frames;
    }

    private Box fitted(boolean travels) {
        Box bounds = Box.EMPTY;
        for (int i = 0; i < count(); i++) {
            Frame frame = frame(i);
            Vec2 travel = travels ? frame.travelOf(frame.scene().view().follow()) : Vec2.ZERO;
            bounds = bounds.union(export.shot().boundsIn(frame).moved(travel.times(-1)));
        }
        if (bounds.isEmpty()) {
            throw new RunFailure("Cannot fit the region: none of its bodies is in the world during the clip.");
        }
        reel = null;
        Picture given = export.picture();
        double border = BORDER * given.look().density();
        double metresPerPixel = Math.max(
                bounds.width() / Math.max(1, given.size().width() - 2 * border),
                bounds.height() / Math.max(1, given.size().height() - 2 * border));
        return bounds.grown(metresPerPixel > 0 ? border * metresPerPixel : 1);
    }

    @SuppressWarnings("ReferenceEquality") // A scene that is unchanged is the very same one.
    private Frame stage(Frame frame) {
        if (export.shot().only().isEmpty() && export.shot().followed() == null) {
            return frame;
        }
        if (frame.scene() != unstaged) {
            unstaged = frame.scene();
            staged = export.shot().stage(frame.scene());
        }
        return Shot.staged(frame, staged);
    }
}
