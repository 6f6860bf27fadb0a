package app.wobble.physics.forces;

import app.wobble.physics.state.Elements;
import app.wobble.physics.state.Modulus;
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
    private final SolidKernel kernel;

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
        kernel = new SolidKernel(elements, weight, reach);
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
        kernel.push(2 * mu * young.value(), lambda * young.value(), viscousTime, VISCOUS_LIMIT / STRETCHED_LIMIT * h);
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
