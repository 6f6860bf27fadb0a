package app.wobble.physics.recovery;

import app.wobble.geometry.Numbers;
import app.wobble.physics.state.ParticleRange;
import app.wobble.physics.state.Particles;

/** The rest shape of some particles, turned and shifted to lie closest to them. */
final class ShapeFit {
    /** A pin counts as this many times its mass, so that the fitted shape passes through it. */
    private static final double PIN_WEIGHT = 1000;

    private final ParticleRange range;
    private final int[] members;
    private double centerX;
    private double centerY;
    private double restCenterX;
    private double restCenterY;
    private double cos;
    private double sin;
    private double areaRatio;
    private double distortion;

    ShapeFit(ParticleRange range, int[] members) {
        this.range = range;
        this.members = members;
    }

    void fit() {
        Particles particles = range.particles;
        fitCenters(particles);
        double xx = 0;
        double xy = 0;
        double yx = 0;
        double yy = 0;
        double restXx = 0;
        double restXy = 0;
        double restYy = 0;
        double spread = 0;
        for (int member : members) {
            int i = range.first + member;
            double weight = weight(particles, i);
            double x = particles.x[i] - centerX;
            double y = particles.y[i] - centerY;
            double restX = range.stretchedX(i) - restCenterX;
            double restY = range.stretchedY(i) - restCenterY;
            xx += weight * x * restX;
            xy += weight * x * restY;
            yx += weight * y * restX;
            yy += weight * y * restY;
            restXx += weight * restX * restX;
            restXy += weight * restX * restY;
            restYy += weight * restY * restY;
            spread += weight * (x * x + y * y);
        }
        double restSpread = restXx + restYy;
        double agreement = Numbers.length(xx + yy, yx - xy);
        boolean turned = agreement > 1e-9 * restSpread;
        cos = turned ? (xx + yy) / agreement : 1;
        sin = turned ? (yx - xy) / agreement : 0;
        double restDeterminant = restXx * restYy - restXy * restXy;
        areaRatio = restDeterminant > 1e-6 * restSpread * restSpread ? (xx * yy - xy * yx) / restDeterminant : 1;
        distortion = Math.sqrt(Math.max(0, spread + restSpread - 2 * agreement) / restSpread);
    }

    /** How the best linear map from the rest shape scales area. It is negative for a mirror image. */
    double areaRatio() {
        return areaRatio;
    }

    /** The distance left to the fitted shape, as a share of its size. */
    double distortion() {
        return distortion;
    }

    /** The cross product of the present offset from a to b and the fitted one from a to c. */
    double crossWithFitted(int a, int b, int c) {
        Particles particles = range.particles;
        double restX = range.stretchedX(c) - range.stretchedX(a);
        double restY = range.stretchedY(c) - range.stretchedY(a);
        return (particles.x[b] - particles.x[a]) * (sin * restX + cos * restY)
                - (particles.y[b] - particles.y[a]) * (cos * restX - sin * restY);
    }

    /** Has the coming move take each free particle {@code share} of the way to its place. */
    void approach(double share) {
        Particles particles = range.particles;
        for (int member : members) {
            int i = range.first + member;
            if (particles.inverseMass[i] > 0) {
                double restX = range.stretchedX(i) - restCenterX;
                double restY = range.stretchedY(i) - restCenterY;
                particles.shiftX[i] += share * (centerX + cos * restX - sin * restY - particles.x[i]);
                particles.shiftY[i] += share * (centerY + sin * restX + cos * restY - particles.y[i]);
            }
        }
    }

    private void fitCenters(Particles particles) {
        // Sums are taken from one of the particles, to stay exact far from the origin.
        int origin = range.first + members[0];
        double total = 0;
        double x = 0;
        double y = 0;
        double restX = 0;
        double restY = 0;
        for (int member : members) {
            int i = range.first + member;
            double weight = weight(particles, i);
            total += weight;
            x += weight * (particles.x[i] - particles.x[origin]);
            y += weight * (particles.y[i] - particles.y[origin]);
            restX += weight * (particles.restX[i] - particles.restX[origin]);
            restY += weight * (particles.restY[i] - particles.restY[origin]);
        }
        centerX = particles.x[origin] + x / total;
        centerY = particles.y[origin] + y / total;
        restCenterX = (particles.restX[origin] + restX / total) / range.stretch;
        restCenterY = (particles.restY[origin] + restY / total) * range.stretch;
    }

    private static double weight(Particles particles, int i) {
        return particles.mass[i] * (particles.inverseMass[i] > 0 ? 1 : PIN_WEIGHT);
    }
}
