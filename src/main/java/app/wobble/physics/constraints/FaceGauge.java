package app.wobble.physics.constraints;

import app.wobble.physics.state.Particles;

/**
 * Measures {@link Faces} side by side. The JIT turns a loop into vector instructions only if it is short, has no branch
 * and indexes every array alike.
 */
final class FaceGauge {
    /** m²: a particle whose height above its edge, times the edge's length, is less than this is not in front. */
    private static final double LEAST_HEIGHT = 1e-100;

    private FaceGauge() {}

    /** Also marks those whose particle is not in front of the edge, and for which the results mean nothing. */
    static void measure(Faces faces, Particles particles) {
        // Until their turn comes, two of the results' arrays hold the edges.
        double[] edgeX = faces.gap;
        double[] edgeY = faces.mass;
        gather(faces, particles.x, particles.y, edgeX, edgeY);
        project(edgeX, edgeY, faces.nx, faces.ny, faces.along, faces.marks, faces.count);
        offset(edgeX, edgeY, faces.nx, faces.ny, faces.along, faces.count);
        normalise(faces.nx, faces.ny, faces.gap, faces.thickness, faces.count);
        weigh(faces.along, faces.atP, faces.atA, faces.atB, faces.mass, faces.count);
    }

    /** Marks those that {@link ContactSolver} would find too deep, and those thinner than {@code thinnest} metres. */
    static void markOverlaps(Faces faces, double h, double thinnest) {
        double[] marks = faces.marks;
        double[] thickness = faces.thickness;
        for (int i = 0; i < faces.count; i++) {
            marks[i] = Math.min(ContactSolver.DEEPEST_DENT * thickness[i], h * faces.normalImpulse[i] / faces.mass[i]);
        }
        for (int i = 0; i < faces.count; i++) {
            marks[i] = twicePositive(-faces.gap[i] - ContactSolver.SLOP * thickness[i] - marks[i])
                    + twicePositive(thinnest - thickness[i]);
        }
    }

    private static void gather(Faces faces, double[] x, double[] y, double[] edgeX, double[] edgeY) {
        for (int i = 0; i < faces.count; i++) {
            double fromX = x[faces.a[i]];
            double fromY = y[faces.a[i]];
            edgeX[i] = x[faces.b[i]] - fromX;
            edgeY[i] = y[faces.b[i]] - fromY;
            faces.nx[i] = x[faces.p[i]] - fromX;
            faces.ny[i] = y[faces.p[i]] - fromY;
        }
    }

    private static void project(
            double[] edgeX, double[] edgeY, double[] dx, double[] dy, double[] share, double[] behind, int count) {
        for (int i = 0; i < count; i++) {
            double alongX = edgeX[i];
            double alongY = edgeY[i];
            double toX = dx[i];
            double toY = dy[i];
            share[i] = (toX * alongX + toY * alongY) / (alongX * alongX + alongY * alongY);
            behind[i] = twicePositive(toY * alongX - toX * alongY + LEAST_HEIGHT);
        }
    }

    /** Keeps each share within the edge, and counts the particle's offset from there. */
    private static void offset(double[] edgeX, double[] edgeY, double[] dx, double[] dy, double[] share, int count) {
        for (int i = 0; i < count; i++) {
            double within = Math.min(Math.max(share[i], 0), 1);
            share[i] = within;
            dx[i] -= within * edgeX[i];
            dy[i] -= within * edgeY[i];
        }
    }

    private static void normalise(double[] dx, double[] dy, double[] gap, double[] thickness, int count) {
        for (int i = 0; i < count; i++) {
            double x = dx[i];
            double y = dy[i];
            double distance = Math.sqrt(x * x + y * y);
            double inverse = 1 / distance;
            dx[i] = x * inverse;
            dy[i] = y * inverse;
            gap[i] = distance - thickness[i];
        }
    }

    private static void weigh(double[] share, double[] atP, double[] atA, double[] atB, double[] mass, int count) {
        for (int i = 0; i < count; i++) {
            double far = share[i];
            mass[i] = 1 / (atP[i] + (1 - far) * (1 - far) * atA[i] + far * far * atB[i]);
        }
    }

    /** Twice the greater of a number and 0, in fewer instructions than {@link Math#max} takes. */
    private static double twicePositive(double value) {
        return value + Math.abs(value);
    }
}
