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
        push(young.value());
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

    /** The gradients add up to 0, so every derivative is taken from an element's first node. */
private void push(double modulus) {
Particles particles = elements.range.particles;
double[] x = particles.x;
double[] y = particles.y;
double[] vx = particles.vx;
double[] vy = particles.vy;
double[] forceX = particles.forceX;
double[] forceY = particles.forceY;
int[] nodes = elements.nodes;
double[] gx = elements.gradientX;
double[] gy = elements.gradientY;
int first = elements.range.first;
double shear = 2 * mu * modulus;
double bulk = lambda * modulus;
double viscousReach = VISCOUS_LIMIT / STRETCHED_LIMIT * h;
for (int e = 0, n = 0, count = elements.count; e < count; e++, n += Elements.NODES) {
int i0 = first + nodes[n];
int i1 = first + nodes[n + 1];
int i2 = first + nodes[n + 2];
int i3 = first + nodes[n + 3];
double gx1 = gx[n + 1];
double gx2 = gx[n + 2];
double gx3 = gx[n + 3];
double gy1 = gy[n + 1];
double gy2 = gy[n + 2];
double gy3 = gy[n + 3];
// F by rows, and then its rate.
double a = (x[i1] - x[i0]) * gx1 + (x[i2] - x[i0]) * gx2 + (x[i3] - x[i0]) * gx3;
double b = (x[i1] - x[i0]) * gy1 + (x[i2] - x[i0]) * gy2 + (x[i3] - x[i0]) * gy3;
double c = (y[i1] - y[i0]) * gx1 + (y[i2] - y[i0]) * gx2 + (y[i3] - y[i0]) * gx3;
double d = (y[i1] - y[i0]) * gy1 + (y[i2] - y[i0]) * gy2 + (y[i3] - y[i0]) * gy3;
// The nudge picks a rotation for a mirror image, to which all are equally near.
double cos = a + d + 1e-100;
double sin = c - b;
double inverse = 1 / Math.sqrt(cos * cos + sin * sin);
double da = (vx[i1] - vx[i0]) * gx1 + (vx[i2] - vx[i0]) * gx2 + (vx[i3] - vx[i0]) * gx3;
double db = (vx[i1] - vx[i0]) * gy1 + (vx[i2] - vx[i0]) * gy2 + (vx[i3] - vx[i0]) * gy3;
double dc = (vy[i1] - vy[i0]) * gx1 + (vy[i2] - vy[i0]) * gx2 + (vy[i3] - vy[i0]) * gx3;
double dd = (vy[i1] - vy[i0]) * gy1 + (vy[i2] - vy[i0]) * gy2 + (vy[i3] - vy[i0]) * gy3;
double size = (a * a + b * b + c * c + d * d) / 2;
double share = reach[e] / size;
double held = share < 1 ? share : 1;
double seconds = viscousReach * share < viscousTime ? viscousReach * share : viscousTime;
// The stress P: 2μ (F - R + τ F Ė), where E is Green's strain, and the pressure's part.
double xx = 1 + seconds * (a * da + c * dc);
double xy = seconds / 2 * (a * db + c * dd + b * da + d * dc);
double yy = 1 + seconds * (b * db + d * dd);
double shearing = shear * weight[e];
double swelling = bulk * weight[e] * held * (a * d - b * c - 1 + seconds * (da * d + a * dd - db * c - b * dc));
double pa = shearing * (a * xx + b * xy - cos * inverse) + swelling * d;
double pb = shearing * (a * xy + b * yy + sin * inverse) - swelling * c;
double pc = shearing * (c * xx + d * xy - sin * inverse) - swelling * b;
double pd = shearing * (c * xy + d * yy - cos * inverse) + swelling * a;
pull(forceX, i0, i1, i2, i3, pa * gx1 + pb * gy1, pa * gx2 + pb * gy2, pa * gx3 + pb * gy3);
pull(forceY, i0, i1, i2, i3, pc * gx1 + pd * gy1, pc * gx2 + pd * gy2, pc * gx3 + pd * gy3);
}
}

private static void pull(double[] force, int i0, int i1, int i2, int i3, double f1, double f2, double f3) {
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
