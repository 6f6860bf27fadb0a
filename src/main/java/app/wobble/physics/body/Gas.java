package app.wobble.physics.body;

import app.wobble.geometry.Numbers;
import app.wobble.physics.state.Particles;
import app.wobble.physics.state.Patch;
import app.wobble.scene.Material;

/** The pressure inside one closed patch of skin. */
final class Gas {
    /** h² times the squared angular frequency that pressure may reach. It shares the step's margin with springs. */
    static final double LIMIT = 0.4;

    /** Below this share of the rest area, pressure stops rising. */
    private static final double LEAST_AREA = 0.05;

    /** Half the areas per second at which a gas that is too stiff for the step may swell or shrink. */
    private static final double FASTEST_SWELLING = 10;

    private final Patch patch;
    private final double pressure;

    private final double inflate;
    private final Inflation inflation;

    Gas(Patch patch, Material material, Inflation inflation) {
        this.patch = patch;
        pressure = Math.min(material.pressure(), 1e60);
        this.inflation = inflation;
        inflate = Math.min(material.inflate(), 1e30);
    }

    /** 1/s², with room for being squeezed to half of the rest area. */
    double load(Particles particles) {
        return load(particles, particles.restX, particles.restY, patch.restArea / 2, inflate * patch.restArea);
    }

    void press(Particles particles, double h) {
        double[] x = particles.x;
        double[] y = particles.y;
        double area = area(particles);
        double fullArea = inflation.current() * patch.restArea;
        double softening = Math.min(1, LIMIT / (h * h * load(particles, x, y, area, fullArea)));
        // A gas that is too stiff for the step is damped, by pushing as it will half a step on.
        double most = h * FASTEST_SWELLING * area;
        double lacking = softening < 1
                ? Numbers.clamp(fullArea - area, -most, most) - h / 2 * growth(particles)
                : fullArea - area;
        double half = softening * pressure * lacking / area / 2;
        for (int edge = 0; edge < patch.edgeCount(); edge++) {
            int a = patch.from[edge];
            int b = patch.to[edge];
            double forceX = half * (y[b] - y[a]);
            double forceY = half * (x[a] - x[b]);
            particles.forceX[a] += forceX;
            particles.forceY[a] += forceY;
            particles.forceX[b] += forceX;
            particles.forceY[b] += forceY;
        }
    }

    /** Joules stored: the work to squeeze or stretch the gas from its full area. */
    double energy(Particles particles) {
        double area = area(particles);
        double fullArea = inflation.current() * patch.restArea;
        return pressure * (fullArea * StrictMath.log(fullArea / area) + area - fullArea);
    }

    /** m²/s. */
    private double growth(Particles particles) {
        double twice = 0;
        for (int edge = 0; edge < patch.edgeCount(); edge++) {
            int a = patch.from[edge];
            int b = patch.to[edge];
            twice += (particles.vx[a] + particles.vx[b]) * (particles.y[b] - particles.y[a])
                    - (particles.vy[a] + particles.vy[b]) * (particles.x[b] - particles.x[a]);
        }
        return twice / 2;
    }

    private double area(Particles particles) {
        return Math.max(patch.area(particles.x, particles.y), LEAST_AREA * patch.restArea);
    }

    /** The gas as a spring on the area, plus the skin's tendency to turn under it. */
    private double load(Particles particles, double[] x, double[] y, double area, double fullArea) {
        double mobility = 0;
        double lightest = 0;
        for (int edge = 0; edge < patch.edgeCount(); edge++) {
            int a = patch.from[edge];
            int b = patch.to[edge];
            double inverseMass = (particles.inverseMass[a] + particles.inverseMass[b]) / 2;
            mobility += inverseMass * ((x[b] - x[a]) * (x[b] - x[a]) + (y[b] - y[a]) * (y[b] - y[a]));
            lightest = Math.max(lightest, inverseMass);
        }
        return pressure * (fullArea / (area * area) * mobility + Math.abs(fullArea / area - 1) * lightest);
    }
}
