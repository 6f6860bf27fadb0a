package app.wobble.physics.forces;

import app.wobble.physics.state.Elements;
import app.wobble.physics.state.Modulus;
import app.wobble.physics.state.Particles;
import app.wobble.physics.state.Snapshot;
import app.wobble.physics.state.Substep;
import app.wobble.scene.Material;
import java.util.Arrays;
import java.util.function.DoubleSupplier;

/**
 * An elastic sheet in plane stress. Its energy for each m² is μ |F - R|² + λ/2 (det F - 1)², where F is the deformation
 * gradient and R the nearest rotation. Unlike a spring's, that energy goes on rising as a cell is turned inside out.
 */
public final class Elasticity implements Force {
    /** The most that h² times an element's load may be at rest, and when it is stretched. Past 4 it would explode. */
    private static final double LIMIT = 1;

    private static final double STRETCHED_LIMIT = 2;

    /** The same for h times its load and its viscous time. */
    private static final double VISCOUS_LIMIT = 0.5;

    /** Dents make an element stiffer. A solid that yields asks for the step that this many times the load needs. */
    private static final double ROOM_FOR_DENTS = 2;

    /** The cost of an element, in springs. */
    private static final int WORK = 2;

    public final Elements elements;
    private final Modulus young;

    /** By element: the squared angular frequency of its fastest node, for each N/m of λ + 2μ. */
    private final double[] load;

    private final double peakLoad;

    /** By element: its area times the share of the modulus that the step allows it. */
    private final double[] weight;

    /** By element: the half of |F|² past which the λ term would be unstable, and is held back. */
    private final double[] reach;

    /** Lamé's constants for each N/m of Young's modulus. */
    private double mu;

    private double lambda;

    private final double[] scratch = new double[4];

    private Material material = Material.DEFAULT;
    private double squeeze = 1;

    /** Seconds in the step that it was fitted to, and the viscosity over the modulus. */
    private double h;

    private double viscousTime;

    public Elasticity(Elements elements, DoubleSupplier leastEnergy) {
        this.elements = elements;
        young = new Modulus(this::energyPerUnit, leastEnergy);
        double[] ofNode = new double[elements.range.count];
        for (int n = 0; n < elements.nodes.length; n++) {
            double squared =
                    elements.gradientX[n] * elements.gradientX[n] + elements.gradientY[n] * elements.gradientY[n];
            int e = n / Elements.NODES;
            ofNode[elements.nodes[n]] += 2
                    * elements.area[e]
                    * squared
                    / elements.distortion(e)
                    * elements.range.particles.inverseMass[elements.nodes[n]];
        }
        load = new double[elements.count];
        for (int n = 0; n < elements.nodes.length; n++) {
            load[n / Elements.NODES] = Math.max(load[n / Elements.NODES], ofNode[elements.nodes[n]]);
        }
        peakLoad = Arrays.stream(load).max().orElse(0);
        weight = elements.area.clone();
        reach = new double[elements.count];
    }

    /** {@link #tune} must follow. */
    public void setPoisson(double poisson) {
        mu = 1 / (2 * (1 + poisson));
        lambda = poisson / (1 - poisson * poisson);
    }

    @Override
    public void tune(Material next) {
        material = next;
        young.ask(next.stiffness());
    }

    @Override
    public void takeHold() {
        young.takeHold();
    }

    /** Takes the greatest factor by which the stretch of the rest shape shortens any direction. */
    public void setSqueeze(double factor) {
        squeeze = factor;
    }

    @Override
    public long work() {
        return WORK * (long) elements.count;
    }

    @Override
    public double neededRate() {
        return Math.sqrt((material.yieldStrain() == null ? 1 : ROOM_FOR_DENTS) * peakLoad * askedModulus() / LIMIT);
    }

    @Override
    public void fit(Substep step) {
        h = step.h;
        // What is too stiff for the step would ring at the rate of the step, which means nothing.
        viscousTime = Math.max(material.damping() * Springs.BUZZ_DAMPING, isSoftened() ? h : 0);
        for (int e = 0; e < elements.count; e++) {
            fit(e);
        }
        young.settle();
    }

    /** Fits one element anew, as is needed after it is dented. */
    public void fit(int e) {
        double stress = h * h * load[e] * elements.distortion(e) * askedModulus();
        weight[e] = elements.area[e] * (stress > LIMIT ? LIMIT / stress : 1);
        reach[e] = STRETCHED_LIMIT / Math.min(stress, LIMIT);
    }

    @Override
    public boolean isSoftened() {
        return 0.999 * h * h * peakLoad * askedModulus() > LIMIT;
    }

    @Override
    public void startFrom(double joules) {
        young.startFrom(joules);
    }

    @Override
    public void relax() {
        young.startFrom(0);
        young.settle();
    }

    @Override
    public double energy() {
        return young.value() * energyPerUnit();
    }

    @Override
    public void apply(Substep step) {
        elements.followStretch();
        young.advance(step.h);
        for (int e = 0; e < elements.count; e++) {
            push(e, young.value());
        }
    }

    @Override
    public void transfer(Snapshot snapshot) {
        elements.transfer(snapshot);
        young.transfer(snapshot);
        snapshot.array(weight);
        snapshot.array(reach);
        material = snapshot.reference(material);
        squeeze = snapshot.value(squeeze);
        mu = snapshot.value(mu);
        lambda = snapshot.value(lambda);
        h = snapshot.value(h);
        viscousTime = snapshot.value(viscousTime);
    }

    /** N/m: λ + 2μ, which sets the speed of sound. A squeezed cell is crossed sooner, as if by a greater one. */
    private double askedModulus() {
        return Math.min(material.stiffness(), 1e60) * (lambda + 2 * mu) * (squeeze * squeeze);
    }

    private void push(int e, double modulus) {
        Particles particles = elements.range.particles;
        int n = Elements.NODES * e;
        int i0 = elements.range.first + elements.nodes[n];
        int i1 = elements.range.first + elements.nodes[n + 1];
        int i2 = elements.range.first + elements.nodes[n + 2];
        int i3 = elements.range.first + elements.nodes[n + 3];
        double[] gx = elements.gradientX;
        double[] gy = elements.gradientY;
        double a = slope(particles.x, i0, i1, i2, i3, gx, n);
        double b = slope(particles.x, i0, i1, i2, i3, gy, n);
        double c = slope(particles.y, i0, i1, i2, i3, gx, n);
        double d = slope(particles.y, i0, i1, i2, i3, gy, n);
        // The nudge picks a rotation for a mirror image, to which all are equally near.
        double cos = a + d + 1e-100;
        double sin = c - b;
        double inverse = 1 / Math.sqrt(cos * cos + sin * sin);
        double size = (a * a + b * b + c * c + d * d) / 2;
        double held = size > reach[e] ? reach[e] / size : 1;
        double pressure = a * d - b * c - 1;
        // The stress P, for each N/m: 2μ (F - R), and then the viscous part 2μ τ F Ė, where E is Green's strain.
        double pa = a - cos * inverse;
        double pb = b + sin * inverse;
        double pc = c - sin * inverse;
        double pd = d - cos * inverse;
        if (viscousTime > 0) {
            double longest = VISCOUS_LIMIT / STRETCHED_LIMIT * h * reach[e];
            double seconds = viscousTime * size <= longest ? viscousTime : longest / size;
            double da = seconds * slope(particles.vx, i0, i1, i2, i3, gx, n);
            double db = seconds * slope(particles.vx, i0, i1, i2, i3, gy, n);
            double dc = seconds * slope(particles.vy, i0, i1, i2, i3, gx, n);
            double dd = seconds * slope(particles.vy, i0, i1, i2, i3, gy, n);
            double xx = a * da + c * dc;
            double xy = (a * db + c * dd + b * da + d * dc) / 2;
            double yy = b * db + d * dd;
            pa += a * xx + b * xy;
            pb += a * xy + b * yy;
            pc += c * xx + d * xy;
            pd += c * xy + d * yy;
            pressure += da * d + a * dd - db * c - b * dc;
        }
        double shearing = 2 * mu * modulus * weight[e];
        double swelling = lambda * modulus * weight[e] * held * pressure;
        pull(particles.forceX, i0, i1, i2, i3, shearing * pa + swelling * d, shearing * pb - swelling * c, n);
        pull(particles.forceY, i0, i1, i2, i3, shearing * pc - swelling * b, shearing * pd + swelling * a, n);
    }

    /** The derivative of a value over an element. The gradients add up to 0, so it is taken from the first node. */
    private static double slope(double[] values, int i0, int i1, int i2, int i3, double[] gradient, int n) {
        return (values[i1] - values[i0]) * gradient[n + 1]
                + (values[i2] - values[i0]) * gradient[n + 2]
                + (values[i3] - values[i0]) * gradient[n + 3];
    }

    /** Adds the forces of one row of the stress. */
    private void pull(double[] force, int i0, int i1, int i2, int i3, double alongX, double alongY, int n) {
        double f1 = alongX * elements.gradientX[n + 1] + alongY * elements.gradientY[n + 1];
        double f2 = alongX * elements.gradientX[n + 2] + alongY * elements.gradientY[n + 2];
        double f3 = alongX * elements.gradientX[n + 3] + alongY * elements.gradientY[n + 3];
        force[i0] += f1 + f2 + f3;
        force[i1] -= f1;
        force[i2] -= f2;
        force[i3] -= f3;
    }

    private double energyPerUnit() {
        double[] f = scratch;
        double sum = 0;
        for (int e = 0; e < elements.count; e++) {
            elements.deformation(e, f);
            double stretch = Elements.meanStretch(f) - 1;
            double shear = Elements.shear(f);
            double swelling = f[0] * f[3] - f[1] * f[2] - 1;
            sum += weight[e] * (2 * mu * (stretch * stretch + shear * shear) + lambda / 2 * swelling * swelling);
        }
        return sum;
    }
}
