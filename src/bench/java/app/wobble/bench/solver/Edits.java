package app.wobble.bench.solver;

import static app.wobble.bench.solver.Table.figure;
import static app.wobble.bench.solver.Table.heading;
import static app.wobble.bench.solver.Table.row;

import app.wobble.bench.engines.Plan;
import app.wobble.game.BodyHandle;
import app.wobble.game.Game;
import app.wobble.generate.Cluster;
import app.wobble.geometry.Vec2;
import app.wobble.scene.Body;
import app.wobble.scene.Scene;
import app.wobble.scene.Settings;
import app.wobble.scene.frame.Frame;
import app.wobble.threads.Scheduler;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/** Times what it costs a game that clusters come and go, among few others and among many. */
final class Edits {
    /** How many are replaced before one step. */
    private static final int BATCH = 10;

    private static final int COLUMNS = 50;

    /** m between two clusters, at which each is an island. */
    private static final double SPACING = 4;

    private static final Cluster CLUSTER = Cluster.DEFAULT.withCount(12).withRadius(0.5);

    private Edits() {}

    static void print(Plan plan) {
        heading(
                "Ten clusters of 12 replaced before a step",
                "Add, microseconds",
                "Remove, microseconds",
                "That step, ms",
                "The next, ms");
        medians(crowd(BATCH, true), plan.warmUp());
        for (boolean sleep : List.of(false, true)) {
            for (int count : List.of(100, 1000, 5000)) {
                row(
                        String.format(Locale.ROOT, "%,d %s", count, sleep ? "asleep" : "awake"),
                        medians(crowd(count, sleep), Math.min(plan.cap(), 2 * plan.warmUp()))
                                .toArray());
            }
        }
    }

    private static Game crowd(int count, boolean sleep) {
        List<Body> bodies = IntStream.range(0, count)
                .mapToObj(i -> CLUSTER.at(new Vec2(i % COLUMNS, Math.floorDiv(i, COLUMNS)).times(SPACING)))
                .toList();
        Game game = new Game(
                Scene.EMPTY
                        .withBodies(bodies)
                        .withSettings(Settings.DEFAULT.withGravity(Vec2.ZERO).withSleep(sleep)),
                Scheduler.SERIAL);
        for (int i = 0; i < 2 * Frame.PER_SECOND && sleep; i++) {
            game.step();
        }
        return game;
    }

    /** Wall time, over rounds that take so many seconds in all. */
    private static List<String> medians(Game game, double seconds) {
        List<Body> designs = IntStream.range(0, BATCH)
                .mapToObj(i -> CLUSTER.at(new Vec2(i, -1).times(SPACING)))
                .toList();
        List<BodyHandle> visitors = new ArrayList<>();
        List<double[]> rounds = new ArrayList<>();
        long deadline = System.nanoTime() + (long) (1e9 * seconds);
        do {
            double remove = millis(() -> visitors.forEach(BodyHandle::remove));
            visitors.clear();
            double add = millis(() -> designs.forEach(design -> visitors.add(game.add(design))));
            rounds.add(
                    new double[] {1000 * add / BATCH, 1000 * remove / BATCH, millis(game::step), millis(game::step)});
        } while (System.nanoTime() - deadline < 0);
        return IntStream.range(0, 4)
                .mapToObj(column -> {
                    rounds.sort(Comparator.comparingDouble(round -> round[column]));
                    return figure(rounds.get(rounds.size() / 2)[column]);
                })
                .toList();
    }

    private static double millis(Runnable work) {
        long start = System.nanoTime();
        work.run();
        return (System.nanoTime() - start) / 1e6;
    }
}
