package app.wobble.export;

import app.wobble.geometry.Numbers;
import app.wobble.geometry.Placement;
import app.wobble.geometry.Polygons;
import app.wobble.geometry.PortableStreams;
import app.wobble.geometry.Vec2;
import app.wobble.scene.frame.BodyFrame;
import app.wobble.scene.frame.Frame;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Makes frames loop. It takes the span whose end is most like its start, and spreads what still differs over all of it.
 * Bodies that are hidden do not count, nor do spawned copies.
 */
final class Looping {
    /** The search takes time by the square of the frames. */
    static final int MOST_FRAMES = 1_800;

    /** A loop of three, and the frame that it would come to next with one more to tell its speed by. */
    static final int LEAST_FRAMES = 5;

    /** Of all the bodies together, and of each at the least. */
    private static final int SAMPLED_PARTICLES = 48;

    private static final int LEAST_SAMPLED = 3;

    private Looping() {}

    /**
     * At least half of the frames, less one. The step from the last back to the first is the smallest of all.
     *
     * @param travels whether the picture goes along with the body that the view follows
     */
    static List<Frame> of(List<Frame> frames, boolean travels) {
        List<double[]> poses =
                frames.stream().map(frame -> poseOf(frame, travels)).toList();
        List<List<Object>> casts = frames.stream().map(Looping::castOf).toList();
        int start = -1;
        int end = -1;
        double least = Double.POSITIVE_INFINITY;
        for (int from = 0, same = 0; from < frames.size(); from++) {
            for (same = Math.max(same, from);
                    same + 1 < frames.size() && casts.get(same + 1).equals(casts.get(from)); ) {
                same++;
            }
            // The longest first, so that it wins a draw.
            for (int to = same - 1; to - from >= Math.max(3, frames.size() / 2 - 1); to--) {
                double cost =
                        distance(poses.get(from), poses.get(to)) + distance(poses.get(from + 1), poses.get(to + 1));
                if (cost < least) {
                    least = cost;
                    start = from;
                    end = to;
                }
            }
        }
        if (start < 0) {
            throw new RunFailure(
                    "Cannot make a loop: bodies tear, enter or leave in every half of the clip. Choose other times, or leave those bodies out.");
        }
        List<Frame> loop = new ArrayList<>();
        for (int k = start; k < end; k++) {
            loop.add(blended(
                    frames.get(k), frames.get(end), frames.get(start), (double) (k - start) / (end - start), travels));
        }
        List<double[]> made = loop.stream().map(frame -> poseOf(frame, travels)).toList();
        int calmest = PortableStreams.best(
                        IntStream.range(0, loop.size()),
                        k -> -distance(made.get(k), made.get(Math.floorMod(k - 1, loop.size()))))
                .orElseThrow();
        Collections.rotate(loop, -calmest);
        return loop;
    }

    /** Who is to be seen, and with which structure. */
    private static List<Object> castOf(Frame frame) {
        return Stream.<Object>concat(
                        shown(frame).map(body -> List.of(body.body().id(), body.topology())),
                        Stream.of(frame.bodies().size(), frame.obstacles().size()))
                .toList();
    }

    private static Stream<BodyFrame> shown(Frame frame) {
        return frame.bodies().stream()
                .filter(body -> body.present() && !body.body().traits().hidden());
    }

    /** x, y pairs of some points of all that is seen. */
    private static double[] poseOf(Frame frame, boolean travels) {
        long each = Math.max(
                LEAST_SAMPLED, SAMPLED_PARTICLES / Math.max(1, shown(frame).count()));
        Stream<Vec2> particles = shown(frame).flatMap(body -> {
            int count = (int) Math.min(each, body.particleCount());
            return IntStream.range(0, count).mapToObj(k -> body.position(k * body.particleCount() / count));
        });
        Stream<Vec2> corners = IntStream.range(0, frame.obstacles().size())
                .filter(i -> !frame.scene().obstacles().get(i).traits().hidden())
                .mapToObj(i -> frame.obstacles()
                        .get(i)
                        .apply(frame.scene().obstacles().get(i).shape().points().get(0)));
        Vec2 travel = travelOf(frame, travels);
        return Polygons.flatten(Stream.concat(particles.map(point -> point.minus(travel)), corners)
                .toList());
    }

    private static Vec2 travelOf(Frame frame, boolean travels) {
        return travels ? frame.travelOf(frame.scene().view().follow()) : Vec2.ZERO;
    }

    private static double distance(double[] one, double[] other) {
        double squares = 0;
        for (int i = 0; i < Math.min(one.length, other.length); i++) {
            squares += (one[i] - other[i]) * (one[i] - other[i]);
        }
        return squares;
    }

    /** A frame with a share of the move that takes the span's end to its start. A picture that travels needs no way back. */
    private static Frame blended(Frame frame, Frame end, Frame start, double share, boolean travels) {
        Vec2 travel = travelOf(end, travels).minus(travelOf(start, travels));
        List<BodyFrame> bodies = IntStream.range(0, frame.bodies().size())
                .mapToObj(i -> blended(
                        frame.bodies().get(i),
                        end.bodies().get(i),
                        start.bodies().get(i),
                        share,
                        travel))
                .toList();
        List<Placement> obstacles = IntStream.range(0, frame.obstacles().size())
                .mapToObj(i -> {
                    Placement now = frame.obstacles().get(i);
                    Placement from = end.obstacles().get(i);
                    Placement to = start.obstacles().get(i);
                    return new Placement(
                            now.from(),
                            now.to().plus(to.to().minus(from.to()).times(share)),
                            now.angle() + share * Numbers.unwrapped(to.angle() - from.angle(), 0));
                })
                .toList();
        return new Frame(
                frame.number(),
                frame.scene(),
                bodies,
                obstacles,
                frame.intactLinks(),
                frame.contacts(),
                frame.direction(),
                frame.energy());
    }

    /** The turn and the shift are taken as such, so that a rigid body keeps its shape. */
    private static BodyFrame blended(BodyFrame body, BodyFrame end, BodyFrame start, double share, Vec2 travel) {
        if (body.particleCount() == 0
                || end.particleCount() != body.particleCount()
                || start.particleCount() != body.particleCount()) {
            return body;
        }
        double turn = Numbers.unwrapped(start.angle() - end.angle(), 0);
        Placement back = new Placement(end.center(), start.center(), turn);
        Vec2 center = body.center();
        Placement part = new Placement(
                center,
                center.plus(start.center().minus(end.center()).plus(travel).times(share)),
                share * turn);
        double swing = body.angle() + share * turn - start.angle();
        List<Vec2> places = IntStream.range(0, body.particleCount())
                .mapToObj(i -> part.apply(body.position(i))
                        .plus(start.position(i)
                                .minus(back.apply(end.position(i)))
                                .rotated(swing)
                                .times(share)))
                .toList();
        return body.posed(Polygons.flatten(places), body.angle() + share * turn);
    }
}
