package app.wobble.physics;

import app.wobble.geometry.Box;
import app.wobble.geometry.Placement;
import app.wobble.geometry.Polygons;
import app.wobble.geometry.Vec2;
import app.wobble.scene.Scene;
import app.wobble.scene.frame.BodyFrame;
import app.wobble.scene.frame.Frame;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/** Runs scenes and measures their frames. */
public final class Runs {
    private Runs() {}

    public static Frame after(Scene scene, double seconds) {
        return advance(new World(scene), seconds);
    }

    public static Frame advance(World world, double seconds) {
        for (long i = 0; i < Math.round(60 * seconds); i++) {
            world.step();
        }
        return world.frame();
    }

    /** Every frame, from frame 0 on. */
    public static List<Frame> film(Scene scene, double seconds) {
        World world = new World(scene);
        List<Frame> frames = new ArrayList<>(List.of(world.frame()));
        while (frames.size() <= Math.round(60 * seconds)) {
            world.step();
            frames.add(world.frame());
        }
        return frames;
    }

    static double[] track(List<Frame> frames, ToDoubleFunction<BodyFrame> measure) {
        return frames.stream().map(Runs::first).mapToDouble(measure).toArray();
    }

    static BodyFrame first(Frame frame) {
        return frame.bodies().get(0);
    }

    static double highest(double[] values, int from) {
        return Arrays.stream(values, from, values.length).max().orElseThrow();
    }

    static double lowest(double[] values, int from) {
        return Arrays.stream(values, from, values.length).min().orElseThrow();
    }

    /** Mean seconds between two rises through a level. */
    public static double period(double[] values, double level) {
        double[] rises = IntStream.range(1, values.length)
                .filter(i -> values[i - 1] < level && values[i] >= level)
                .mapToDouble(i -> i - (values[i] - level) / (values[i] - values[i - 1]))
                .toArray();
        return (rises[rises.length - 1] - rises[0]) / (rises.length - 1) / 60;
    }

    public static List<Vec2> positions(BodyFrame body) {
        return IntStream.range(0, body.particleCount()).mapToObj(body::position).toList();
    }

    public static Vec2 center(BodyFrame body) {
        return Polygons.mean(positions(body));
    }

    public static Vec2 drift(BodyFrame body) {
        return Polygons.mean(IntStream.range(0, body.particleCount())
                .mapToObj(body::velocity)
                .toList());
    }

    /** Its positions and velocities, written exactly. */
    static String bits(BodyFrame body) {
        return Arrays.toString(body.positions()) + Arrays.toString(body.velocities());
    }

    static List<String> bits(Frame frame) {
        return frame.presentBodies().map(Runs::bits).toList();
    }

    static Box box(BodyFrame body) {
        return Box.around(body.sharedPositions());
    }

    public static double topSpeed(Frame frame) {
        return frame.bodies().stream()
                .flatMapToDouble(body -> IntStream.range(0, body.particleCount())
                        .mapToDouble(i -> body.velocity(i).length()))
                .max()
                .orElse(0);
    }

    /** The root-mean-square distance to the best-placed rest shape, as a share of that shape's size. */
    static double distortion(BodyFrame body) {
        List<Vec2> rest = IntStream.range(0, body.particleCount())
                .mapToObj(i -> body.design(i).position())
                .toList();
        Placement fit = Placement.bestFit(rest, positions(body));
        double error = IntStream.range(0, rest.size())
                .mapToDouble(i -> Math.pow(fit.apply(rest.get(i)).distanceTo(body.position(i)), 2))
                .sum();
        return Math.sqrt(error
                / rest.stream()
                        .mapToDouble(point -> Math.pow(point.distanceTo(fit.from()), 2))
                        .sum());
    }

    /** m² within the closed skin. */
    public static double area(BodyFrame body) {
        return body.loops().stream()
                .mapToDouble(loop -> Polygons.signedArea(Polygons.select(body.sharedPositions(), loop)))
                .sum();
    }

    /** How many particles lie within the skin of another body that is not of their group. */
    public static long intruders(Frame frame) {
        long count = 0;
        for (BodyFrame host : frame.bodies()) {
            List<double[]> loops = host.loops().stream()
                    .map(loop -> Polygons.select(host.sharedPositions(), loop))
                    .toList();
            count += frame.bodies().stream()
                    .filter(guest -> guest != host
                            && (host.body().group() == null
                                    || !host.body().group().equals(guest.body().group())))
                    .flatMap(guest -> positions(guest).stream())
                    .filter(point -> loops.stream()
                                            .filter(loop -> Polygons.contains(loop, point))
                                            .count()
                                    % 2
                            == 1)
                    .count();
        }
        return count;
    }

    /** How many cells of an untorn body are inside out. */
    public static long invertedCells(BodyFrame body) {
        double[] rest = body.body().restShape();
        return body.body().cells().stream()
                .map(cell -> new int[] {cell.a(), cell.b(), cell.c()})
                .filter(cell -> Polygons.signedArea(Polygons.select(rest, cell))
                                * Polygons.signedArea(Polygons.select(body.sharedPositions(), cell))
                        < 0)
                .count();
    }
}
