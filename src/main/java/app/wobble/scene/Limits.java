package app.wobble.scene;

import app.wobble.Internal;
import app.wobble.geometry.NearPairs;
import java.util.Locale;

/** How large a scene may be. */
@Internal
public final class Limits {
    public static final int PARTICLES = 500_000;
    public static final int LISTED_SPRINGS = 1_000_000;
    /** Listed springs and links, together with the springs of every all-pairs rule. */
    public static final int ALL_SPRINGS = 5_000_000;

    public static final int SUBSTEPS = 1_000;

    /** In one body's image. */
    public static final int IMAGE_PIXELS = 4096 * 4096;

    /** What directs a scene, and how many of each it may have. */
    public enum Direction {
        DRIVES(10_000),
        ZONES(10_000),
        LABELS(10_000),
        SLIDERS(10_000),
        KEYFRAMES(100_000);

        private final int limit;

        Direction(int limit) {
            this.limit = limit;
        }

        /** Refuses too many, and returns their share of the limit. */
        public double check(long count) {
            return checkCount(count, limit, name().toLowerCase(Locale.ROOT));
        }
    }

    private Limits() {}

    /**
     * Refuses a scene that is too large.
     *
     * @return the greatest share that it takes of any limit. Two scenes together take at most the sum of theirs
     * @throws InvalidSceneException naming the limit
     */
    public static double check(Scene scene) {
        double share = Direction.DRIVES.check(scene.drives().size());
        share = Math.max(share, Direction.ZONES.check(scene.zones().size()));
        share = Math.max(share, Direction.LABELS.check(scene.labels().size()));
        share = Math.max(share, Direction.SLIDERS.check(scene.sliders().size()));
        share = Math.max(
                share,
                Direction.KEYFRAMES.check(scene.drives().stream()
                        .mapToLong(drive -> drive.keyframes().size())
                        .sum()));
        long particles = 0;
        long springs = scene.links().size();
        for (Body body : scene.bodies()) {
            particles += body.particles().size();
            springs += body.springs().size();
        }
        checkParticles(particles);
        checkListedSprings(springs);
        for (int i = 0; i < scene.bodies().size(); i++) {
            Body body = scene.bodies().get(i);
            long copies = atOnce(body) - 1L;
            // A copy costs something even if it is empty.
            particles += copies * Math.max(1, body.particles().size());
            springs += copies * body.springs().size();
            if (particles > PARTICLES || springs > LISTED_SPRINGS) {
                throw new InvalidSceneException(
                        "bodies[" + i + "].spawn",
                        "takes the scene past the limit of "
                                + (particles > PARTICLES
                                        ? grouped(PARTICLES) + " particles"
                                        : grouped(LISTED_SPRINGS) + " listed springs")
                                + "; lower \"count\", or let the copies leave sooner with \"lasts\"");
            }
        }
        share = Math.max(share, Math.max((double) particles / PARTICLES, (double) springs / LISTED_SPRINGS));
        for (int i = 0; i < scene.bodies().size(); i++) {
            if (ImageUrl.pixelCount(scene.bodies().get(i).image()) > IMAGE_PIXELS) {
                throw new InvalidSceneException(
                        "bodies[" + i + "].image", "is past the limit of " + grouped(IMAGE_PIXELS) + " pixels");
            }
            springs += atOnce(scene.bodies().get(i)) * pairCount(scene.bodies().get(i), ALL_SPRINGS - springs);
            if (springs > ALL_SPRINGS) {
                throw new InvalidSceneException(
                        "bodies[" + i + "].allPairs",
                        "takes the scene past the limit of " + grouped(ALL_SPRINGS)
                                + " springs; use fewer particles, or join only near ones with \"within\"");
            }
        }
        return Math.max(share, (double) springs / ALL_SPRINGS);
    }

    /** Refuses too many particles, before they are made. */
    public static void checkParticles(long count) {
        checkCount(count, PARTICLES, "particles");
    }

    /** Refuses too many listed springs, before they are made. */
    public static void checkListedSprings(long count) {
        checkCount(count, LISTED_SPRINGS, "listed springs");
    }

    static String grouped(long number) {
        return String.format(Locale.ROOT, "%,d", number);
    }

    private static double checkCount(long count, int limit, String things) {
        if (count > limit) {
            throw new InvalidSceneException("", "the scene is past the limit of " + grouped(limit) + " " + things);
        }
        return (double) count / limit;
    }

    private static int atOnce(Body body) {
        return body.spawn() == null ? 1 : body.spawn().mostAtOnce();
    }

    /** Stops counting once past {@code enough}. */
    private static long pairCount(Body body, long enough) {
        AllPairs rule = body.allPairs();
        if (rule == null) {
            return 0;
        }
        long size = body.particles().size();
        Double within = rule.within();
        if (within == null) {
            return size * (size - 1) / 2;
        }
        long[] count = {0};
        NearPairs.visit(body.restShape(), within, (a, b) -> ++count[0] <= enough);
        return count[0];
    }
}
