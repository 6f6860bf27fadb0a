package app.wobble.physics.fracture;

import app.wobble.geometry.Numbers;
import app.wobble.geometry.PortableStreams;
import app.wobble.physics.forces.Elasticity;
import app.wobble.physics.state.Elements;
import app.wobble.physics.state.ParticleRange;
import app.wobble.scene.Material;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.stream.IntStream;

/** Lets a solid's elements yield, and notes where it must tear. Both go by the greatest stretch in any direction. */
public final class SolidWear {
    /** An element flows until it is about three times as long as it was. Any thinner would need ever shorter steps. */
    private static final double MOST_DISTORTION = 4.5;

    private final Elasticity elasticity;
    private final Elements elements;
    private final double[] f = new double[4];

    /** The elements that are to tear at the end of this frame, and the greatest stretch that each has had. */
    private final BitSet overstretched = new BitSet();

    private final double[] worst;

    public SolidWear(Elasticity elasticity) {
        this.elasticity = elasticity;
        elements = elasticity.elements;
        worst = new double[elements.count];
    }

    public void apply(Material material) {
        if (material.yieldStrain() == null && material.tear() == null) {
            return;
        }
        double yieldStrain = material.yieldStrain() == null ? Double.POSITIVE_INFINITY : material.yieldStrain();
        double tear = material.tear() == null ? Double.POSITIVE_INFINITY : material.tear();
        for (int e = 0; e < elements.count; e++) {
            elements.deformation(e, f);
            double mean = Elements.meanStretch(f);
            double shear = Elements.shear(f);
            double most = mean + shear;
            double least = mean - shear;
            if (most - 1 > tear) {
                worst[e] = overstretched.get(e) ? Math.max(worst[e], most) : most;
                overstretched.set(e);
            } else if (least > 0 && shear > 0 && (most - 1 > yieldStrain || 1 - least > yieldStrain)) {
                flow(
                        e,
                        Math.min(
                                Math.sqrt(most / least),
                                Math.max(most / (1 + yieldStrain), (1 - yieldStrain) / least)));
            }
        }
    }

    public boolean isOverstretched() {
        return !overstretched.isEmpty();
    }

    /** For each overstretched element, the worst first, the two of its particles that are stretched apart most. */
    public int[] overstretchedPairs() {
        return PortableStreams.members(overstretched)
                .boxed()
                .sorted(Comparator.comparingDouble(e -> -worst[e]))
                .flatMapToInt(this::mostStretchedPair)
                .toArray();
    }

    /** Tears are carried out at the end of each frame, so none waits between two. */
    public void forget() {
        overstretched.clear();
    }

    /** Lengthens the rest shape along the greatest stretch by a factor, and narrows it as much: flow keeps the area. */
    private void flow(int e, double factor) {
        // The direction comes from FᵀF, as the cosine and the sine of twice its angle.
        double cos = (f[0] * f[0] + f[2] * f[2] - f[1] * f[1] - f[3] * f[3]) / 2;
        double sin = f[0] * f[1] + f[2] * f[3];
        double mean = (1 / factor + factor) / 2;
        double skew = (1 / factor - factor) / 2 / Numbers.length(cos, sin);
        elements.dent(e, mean + skew * cos, skew * sin, mean - skew * cos, MOST_DISTORTION);
        elasticity.fit(e);
    }

    private IntStream mostStretchedPair(int e) {
        ParticleRange range = elements.range;
        int[] nodes = Arrays.copyOfRange(elements.nodes, Elements.NODES * e, Elements.NODES * (e + 1));
        int[] pair = {nodes[0], nodes[1]};
        double most = 0;
        for (int a : nodes) {
            for (int b : nodes) {
                double stretch = range.distance(a, b) / range.rest(a).distanceTo(range.rest(b));
                if (stretch > most) {
                    most = stretch;
                    pair = new int[] {a, b};
                }
            }
        }
        return Arrays.stream(pair);
    }
}
