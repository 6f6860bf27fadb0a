package app.wobble.scene.frame;

import app.wobble.Internal;
import app.wobble.geometry.CatmullRom;
import app.wobble.geometry.DoubleList;
import app.wobble.geometry.IntList;
import app.wobble.geometry.Numbers;
import app.wobble.geometry.PortableMath;
import app.wobble.geometry.Spline;
import app.wobble.geometry.Vec2;
import app.wobble.geometry.spatial.Bounds;
import app.wobble.scene.Body;
import app.wobble.scene.Skin;
import java.util.BitSet;

/** Traces the loops that {@link Outlines} describes, one at a time. Once its buffers have grown it allocates nothing. */
@Internal
public final class OutlineTracer {
    /** A mesh's rest outline has a real corner where it turns by more than 42°. */
    private static final double CORNER_COSINE = PortableMath.cos(Numbers.TAU * 42 / 360);

    private static final double PIXELS_PER_SAMPLE = 5;
    private static final int MOST_SAMPLES = 24;

    /** Pixels: a side that bulges less is drawn straight. */
    private static final double FLAT = 0.1;

    /** The shares of a side at which its greatest bulge is sought. */
    private static final double[] PROBES = {0, 0.3, 0.7, 1};

    private final Surroundings surroundings;
    private final SkinLoop loops = new SkinLoop();
    private final CatmullRom catmullRom = new CatmullRom();
    private final Widening widening = new Widening();

    /** The loop at hand: its corners as x, y pairs, their radii, which are sharp, and each side's greatest bulge. */
    private final DoubleList corners = new DoubleList();

    private final DoubleList radii = new DoubleList();
    private final BitSet sharp = new BitSet();
    private final DoubleList heights = new DoubleList();
    private Spline curve = new Spline();
    private double smoothing;
    private boolean convex;

    /** The edges of other things that are near the loop, and near the side at hand. */
    private final IntList nearLoop = new IntList();

    private final IntList nearSide = new IntList();
    private final Bounds box = new Bounds();

    /** What {@link #measureBulge} found, in metres. */
    private double bulgeX;

    private double bulgeY;

    private double pixelsPerMetre = 1;
    private double outset;

    public OutlineTracer(Surroundings surroundings) {
        this.surroundings = surroundings;
    }

    /**
     * Sets how the next loops are traced.
     *
     * @param scale pixels per metre; a larger one gives more points
     * @param widened m by which to widen them further; negative to leave room for a stroke
     */
    public void setDetail(double scale, double widened) {
        pixelsPerMetre = scale;
        outset = widened;
    }

    /** One loop of a body's shell, as x, y pairs in metres, which hold until the next call. */
    public DoubleList trace(Body design, Topology topology, double[] positions, Topology.Shell shell, int index) {
        IntList loop = loops.of(shell, index, positions);
        corners.clear();
        radii.clear();
        sharp.clear();
        for (int i = 0; i < loop.size(); i++) {
            corners.add(positions[2 * loop.get(i)], positions[2 * loop.get(i) + 1]);
            radii.add(topology.radius(design, loop.get(i)));
            sharp.set(i, design.skin() == Skin.CELLS && isCorner(design, topology, loop, i));
        }
        widening.clear(pixelsPerMetre);
        smoothing = loop.size() < 3 ? 0 : design.smoothing();
        if (smoothing == 0) {
            for (int i = 0; i < loop.size(); i++) {
                widening.add(corners.get(2 * i), corners.get(2 * i + 1), radii.get(i) + outset);
            }
            return widening.loop();
        }
        convex = shell.isHull();
        curve = convex ? catmullRom.aroundHull(corners) : catmullRom.through(corners, sharp);
        measureSides();
        surroundings.find(box, shell, design.group(), nearLoop);
        for (int side = 0; side < loop.size(); side++) {
            sample(side);
        }
        return widening.loop();
    }

    /** Finds their heights, and the box within which something could flatten any. */
    private void measureSides() {
        heights.clear();
        box.clear();
        for (int side = 0; side < radii.size(); side++) {
            double height = 0;
            for (double share : PROBES) {
                measureBulge(side, share);
                height = Math.max(height, Numbers.length(bulgeX, bulgeY));
            }
            heights.add(height);
            includeReach(side);
        }
    }

    /** Widens the box by what can flatten a side's bulge. */
    private void includeReach(int side) {
        int next = after(side);
        double reach = 5 * heights.get(side) + Math.max(radii.get(side), radii.get(next));
        box.include(corners.get(2 * side), corners.get(2 * side + 1), reach);
        box.include(corners.get(2 * next), corners.get(2 * next + 1), reach);
    }

    private void sample(int side) {
        int next = after(side);
        double fromX = corners.get(2 * side);
        double fromY = corners.get(2 * side + 1);
        if (heights.get(side) * pixelsPerMetre < FLAT) {
            widening.add(fromX, fromY, radii.get(side) + outset);
            return;
        }
        double edgeX = corners.get(2 * next) - fromX;
        double edgeY = corners.get(2 * next + 1) - fromY;
        int samples =
                (int) Numbers.clamp(Numbers.length(edgeX, edgeY) * pixelsPerMetre / PIXELS_PER_SAMPLE, 2, MOST_SAMPLES);
        box.clear();
        includeReach(side);
        surroundings.narrow(nearLoop, box, nearSide);
        for (int k = 0; k < samples; k++) {
            double share = (double) k / samples;
            double x = fromX + share * edgeX;
            double y = fromY + share * edgeY;
            double radius = radii.get(side) + share * (radii.get(next) - radii.get(side));
            measureBulge(side, share);
            double room = surroundings.room(nearSide, x, y, radius, bulgeX, bulgeY);
            widening.add(x + room * bulgeX, y + room * bulgeY, radius + outset);
        }
    }

    /** From a point of a side to that of its curve. A hull's curve may not dip within the side. */
    private void measureBulge(int side, double share) {
        int next = after(side);
        double edgeX = corners.get(2 * next) - corners.get(2 * side);
        double edgeY = corners.get(2 * next + 1) - corners.get(2 * side + 1);
        bulgeX = smoothing * (curve.at(2 * side, share) - (corners.get(2 * side) + share * edgeX));
        bulgeY = smoothing * (curve.at(2 * side + 1, share) - (corners.get(2 * side + 1) + share * edgeY));
        if (convex && edgeX * bulgeY - edgeY * bulgeX > 0) {
            double along = (edgeX * bulgeX + edgeY * bulgeY) / (edgeX * edgeX + edgeY * edgeY);
            bulgeX = along * edgeX;
            bulgeY = along * edgeY;
        }
    }

    private int after(int corner) {
        return corner + 1 == radii.size() ? 0 : corner + 1;
    }

    private static boolean isCorner(Body design, Topology topology, IntList loop, int i) {
        Vec2 before = topology.design(design, loop.get((i + loop.size() - 1) % loop.size()))
                .position();
        Vec2 corner = topology.design(design, loop.get(i)).position();
        Vec2 after = topology.design(design, loop.get((i + 1) % loop.size())).position();
        double inX = corner.x() - before.x();
        double inY = corner.y() - before.y();
        double outX = after.x() - corner.x();
        double outY = after.y() - corner.y();
        return inX * outX + inY * outY < CORNER_COSINE * Numbers.length(inX, inY) * Numbers.length(outX, outY);
    }
}
