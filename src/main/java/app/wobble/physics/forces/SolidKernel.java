package app.wobble.physics.forces;

import app.wobble.physics.state.Elements;
import app.wobble.physics.state.Particles;
import app.wobble.physics.state.Scratch;

/**
 * Works out the forces of a solid's elements from the stress 2μ (F - R + τ F Ė) + λ (J - 1 + τ dJ/dt) cof F, where E is
 * Green's strain and J is det F. The roots and divisions have loops of their own, which are vectorised.
 */
final class SolidKernel {
    /** It picks a rotation for a mirror image, to which all are equally near. */
    private static final double NUDGE = 1e-100;

    private final Elements elements;

    /** {@link Elasticity} sets these. */
    private final double[] weight;

    private final double[] reach;

    /** Scratch, by element: F by rows. */
    private double[] fa = {};

    private double[] fb = {};
    private double[] fc = {};
    private double[] fd = {};

    /** Scratch: Ė and dJ/dt, four numbers for each element. */
    private double[] rates = {};

    SolidKernel(Elements elements, double[] weight, double[] reach) {
        this.elements = elements;
        this.weight = weight;
        this.reach = reach;
    }

    /**
     * Adds the forces.
     *
     * @param shear 2μ in N/m
     * @param bulk λ in N/m
     * @param viscousTime τ in seconds
     * @param viscousReach seconds: the most that τ may be in an element that is stretched to its reach
     */
    void push(double shear, double bulk, double viscousTime, double viscousReach) {
        Scratch scratch = elements.range.scratch;
        int count = elements.count;
        fa = scratch.column(0, count);
        fb = scratch.column(1, count);
        fc = scratch.column(2, count);
        fd = scratch.column(3, count);
        rates = scratch.column(4, Elements.NODES * count);
        double[] perStretch = scratch.column(5, count);
        double[] room = scratch.column(6, count);
        gather();
        findStretch(count, fa, fb, fc, fd, perStretch);
        findRoom(count, fa, fb, fc, fd, reach, room);
        findStress(shear, bulk, viscousTime, viscousReach, perStretch, room);
        scatter();
    }

    /** The gradients add up to 0, so every derivative is taken from an element's first node. */
    private void gather() {
        Particles particles = elements.range.particles;
        double[] x = particles.x;
        double[] y = particles.y;
        double[] vx = particles.vx;
        double[] vy = particles.vy;
        int[] nodes = elements.nodes;
        double[] gx = elements.gradientX;
        double[] gy = elements.gradientY;
        for (int e = 0, count = elements.count, first = elements.range.first; e < count; e++) {
            int n = Elements.NODES * e;
            int i0 = first + nodes[n];
            int i1 = first + nodes[n + 1];
            int i2 = first + nodes[n + 2];
            int i3 = first + nodes[n + 3];
            double a = slope(x, i0, i1, i2, i3, gx, n);
            double b = slope(x, i0, i1, i2, i3, gy, n);
            double c = slope(y, i0, i1, i2, i3, gx, n);
            double d = slope(y, i0, i1, i2, i3, gy, n);
            double da = slope(vx, i0, i1, i2, i3, gx, n);
            double db = slope(vx, i0, i1, i2, i3, gy, n);
            double dc = slope(vy, i0, i1, i2, i3, gx, n);
            double dd = slope(vy, i0, i1, i2, i3, gy, n);
            fa[e] = a;
            fb[e] = b;
            fc[e] = c;
            fd[e] = d;
            rates[n] = a * da + c * dc;
            rates[n + 1] = (a * db + c * dd + b * da + d * dc) / 2;
            rates[n + 2] = b * db + d * dd;
            rates[n + 3] = da * d + a * dd - db * c - b * dc;
        }
    }

    private static double slope(double[] values, int i0, int i1, int i2, int i3, double[] gradient, int n) {
        return (values[i1] - values[i0]) * gradient[n + 1]
                + (values[i2] - values[i0]) * gradient[n + 2]
                + (values[i3] - values[i0]) * gradient[n + 3];
    }

    /** What turns a + d and c - b into the cosine and the sine of R. */
    private static void findStretch(int count, double[] a, double[] b, double[] c, double[] d, double[] perStretch) {
        for (int e = 0; e < count; e++) {
            double cos = a[e] + d[e] + NUDGE;
            double sin = c[e] - b[e];
            perStretch[e] = 1 / Math.sqrt(cos * cos + sin * sin);
        }
    }

    /** Each reach over the half of |F|². */
    private static void findRoom(
            int count, double[] a, double[] b, double[] c, double[] d, double[] reach, double[] room) {
        for (int e = 0; e < count; e++) {
            room[e] = 2 * reach[e] / (a[e] * a[e] + b[e] * b[e] + c[e] * c[e] + d[e] * d[e]);
        }
    }

    /** Replaces F with the stress times the weight. */
    private void findStress(
            double shear, double bulk, double viscousTime, double viscousReach, double[] perStretch, double[] room) {
        for (int e = 0, count = elements.count; e < count; e++) {
            int n = Elements.NODES * e;
            double a = fa[e];
            double b = fb[e];
            double c = fc[e];
            double d = fd[e];
            double cos = (a + d + NUDGE) * perStretch[e];
            double sin = (c - b) * perStretch[e];
            double seconds = viscousReach * room[e] < viscousTime ? viscousReach * room[e] : viscousTime;
            double xx = 1 + seconds * rates[n];
            double xy = seconds * rates[n + 1];
            double yy = 1 + seconds * rates[n + 2];
            double shearing = shear * weight[e];
            double swelling =
                    bulk * weight[e] * (room[e] < 1 ? room[e] : 1) * (a * d - b * c - 1 + seconds * rates[n + 3]);
            fa[e] = shearing * (a * xx + b * xy - cos) + swelling * d;
            fb[e] = shearing * (a * xy + b * yy + sin) - swelling * c;
            fc[e] = shearing * (c * xx + d * xy - sin) - swelling * b;
            fd[e] = shearing * (c * xy + d * yy - cos) + swelling * a;
        }
    }

    private void scatter() {
        double[] forceX = elements.range.particles.forceX;
        double[] forceY = elements.range.particles.forceY;
        int[] nodes = elements.nodes;
        double[] gx = elements.gradientX;
        double[] gy = elements.gradientY;
        for (int e = 0, count = elements.count, first = elements.range.first; e < count; e++) {
            int n = Elements.NODES * e;
            int i0 = first + nodes[n];
            int i1 = first + nodes[n + 1];
            int i2 = first + nodes[n + 2];
            int i3 = first + nodes[n + 3];
            double x1 = fa[e] * gx[n + 1] + fb[e] * gy[n + 1];
            double x2 = fa[e] * gx[n + 2] + fb[e] * gy[n + 2];
            double x3 = fa[e] * gx[n + 3] + fb[e] * gy[n + 3];
            double y1 = fc[e] * gx[n + 1] + fd[e] * gy[n + 1];
            double y2 = fc[e] * gx[n + 2] + fd[e] * gy[n + 2];
            double y3 = fc[e] * gx[n + 3] + fd[e] * gy[n + 3];
            pull(forceX, i0, i1, i2, i3, x1, x2, x3);
            pull(forceY, i0, i1, i2, i3, y1, y2, y3);
        }
    }

    private static void pull(double[] force, int i0, int i1, int i2, int i3, double f1, double f2, double f3) {
        force[i0] += f1 + f2 + f3;
        force[i1] -= f1;
        force[i2] -= f2;
        force[i3] -= f3;
    }
}
