package app.wobble.physics.forces;

import app.wobble.geometry.Numbers;
import app.wobble.geometry.PortableMath;
import app.wobble.physics.state.Particles;
import app.wobble.physics.state.Patch;
import app.wobble.physics.state.Snapshot;
import app.wobble.physics.state.Substep;
import app.wobble.scene.Material;
import java.util.Arrays;

/** The gas within each closed patch of a body's skin, by Boyle's law. */
public final class Pressure implements Force {
    /** h² times the squared angular frequency that pressure may reach. It shares the step's margin with springs. */
    private static final double LIMIT = 0.4;

    /** Below this share of the rest area, pressure stops rising. */
    private static final double LEAST_AREA = 0.05;

    /** Half the areas per second at which a gas that is too stiff for the step may swell or shrink. */
    private static final double FASTEST_SWELLING = 10;

    private final Patch[] patches;
    private final Inflation inflation;
    private Material material = Material.DEFAULT;
    private double pressure;

    /** 1/s²: its squared angular frequency, with room for being squeezed to half of the rest area. */
    private double load;

    private boolean softened;

    /** @param skin the patches that would hold a gas */
    public Pressure(Patch[] skin, Inflation inflation) {
        patches = Arrays.stream(skin).filter(patch -> patch.restArea > 0).toArray(Patch[]::new);
        this.inflation = inflation;
    }

    @Override
    public void tune(Material next) {
        material = next;
        pressure = Math.min(next.pressure(), 1e60);
        load = 0;
        for (Patch patch : patches) {
            Particles particles = patch.range.particles;
            double fullArea = Math.min(next.inflate(), 1e30) * patch.restArea;
            double own = load(patch, particles.restX, particles.restY, patch.restArea / 2, fullArea);
            load = own > load ? own : load;
        }
    }

    @Override
    public void takeHold() {
        inflation.takeHold(material);
    }

    @Override
    public double neededRate() {
        return Math.sqrt(load / LIMIT);
    }

    @Override
    public void fit(Substep step) {
        softened = step.h * step.h * load > 4 * LIMIT;
        if (!inflation.isTunedTo(material)) {
            inflation.tune(material, swelling(), step.h * step.h * load > LIMIT / 4);
        }
    }

    @Override
    public boolean isSoftened() {
        return softened;
    }

    @Override
    public boolean isIdle() {
        return pressure == 0 && !inflation.isEasing();
    }

    /** Has the gas want the area that it has, and its own in a moment. */
    @Override
    public void relax() {
        inflation.easeFrom(swelling());
    }

    @Override
    public void apply(Substep step) {
        inflation.advance(step.h);
        for (int k = 0; k < patches.length && pressure > 0; k++) {
            press(patches[k], step.h);
        }
    }

    /** The work to squeeze or stretch the gas from its full area. */
    @Override
    public double energy() {
        double joules = 0;
        for (int k = 0; k < patches.length && pressure > 0; k++) {
            double area = area(patches[k]);
            double fullArea = inflation.current() * patches[k].restArea;
            joules += pressure * (fullArea * PortableMath.log(fullArea / area) + area - fullArea);
        }
        return joules;
    }

    @Override
    public void transfer(Snapshot snapshot) {
        inflation.transfer(snapshot);
        material = snapshot.reference(material);
        pressure = snapshot.value(pressure);
        load = snapshot.value(load);
        softened = snapshot.value(softened);
    }

    private void press(Patch patch, double h) {
        Particles particles = patch.range.particles;
        double[] x = particles.x;
        double[] y = particles.y;
        double area = area(patch);
        double fullArea = inflation.current() * patch.restArea;
        double softening = Math.min(1, LIMIT / (h * h * load(patch, x, y, area, fullArea)));
        // A gas that is too stiff for the step is damped, by pushing as it will half a step on.
        double most = h * FASTEST_SWELLING * area;
        double lacking =
                softening < 1 ? Numbers.clamp(fullArea - area, -most, most) - h / 2 * growth(patch) : fullArea - area;
        double half = softening * pressure * lacking / area / 2;
        for (int edge = 0; edge < patch.edgeCount(); edge++) {
            int a = patch.from(edge);
            int b = patch.to(edge);
            double forceX = half * (y[b] - y[a]);
            double forceY = half * (x[a] - x[b]);
            particles.forceX[a] += forceX;
            particles.forceY[a] += forceY;
            particles.forceX[b] += forceX;
            particles.forceY[b] += forceY;
        }
    }

    /** The area within the skin, as a multiple of its rest area. */
    private double swelling() {
        double area = 0;
        double restArea = 0;
        for (Patch patch : patches) {
            area += patch.area(patch.range.particles.x, patch.range.particles.y);
            restArea += patch.restArea;
        }
        return area / restArea;
    }

    /** m²/s. */
    private static double growth(Patch patch) {
        Particles particles = patch.range.particles;
        double twice = 0;
        for (int edge = 0; edge < patch.edgeCount(); edge++) {
            int a = patch.from(edge);
            int b = patch.to(edge);
            twice += (particles.vx[a] + particles.vx[b]) * (particles.y[b] - particles.y[a])
                    - (particles.vy[a] + particles.vy[b]) * (particles.x[b] - particles.x[a]);
        }
        return twice / 2;
    }

    private static double area(Patch patch) {
        return Math.max(patch.area(patch.range.particles.x, patch.range.particles.y), LEAST_AREA * patch.restArea);
    }

    /** The gas as a spring on the area, plus the skin's tendency to turn under it. */
    private double load(Patch patch, double[] x, double[] y, double area, double fullArea) {
        double[] inverseMasses = patch.range.particles.inverseMass;
        double mobility = 0;
        double lightest = 0;
        for (int edge = 0; edge < patch.edgeCount(); edge++) {
            int a = patch.from(edge);
            int b = patch.to(edge);
            double inverseMass = (inverseMasses[a] + inverseMasses[b]) / 2;
            mobility += inverseMass * ((x[b] - x[a]) * (x[b] - x[a]) + (y[b] - y[a]) * (y[b] - y[a]));
            lightest = Math.max(lightest, inverseMass);
        }
        return pressure * (fullArea / (area * area) * mobility + Math.abs(fullArea / area - 1) * lightest);
    }
}
