package app.wobble.geometry;

import app.wobble.Internal;

/**
 * A closed curve of cubic Hermite segments, which is reused so that drawing allocates nothing. Each segment has its two
 * ends, and its derivative at each for a parameter from 0 to 1. A <i>coordinate</i> is twice a segment's index for x,
 * and one more for y.
 */
@Internal
public final class Spline {
    private static final int FROM = 0;
    private static final int LEAVING = 1;
    private static final int TO = 2;
    private static final int ARRIVING = 3;

    /** Four for each coordinate. */
    private double[] numbers = new double[0];

    private int segments;

    public int segments() {
        return segments;
    }

    public double at(int coordinate, double t) {
        double s = 1 - t;
        return mix(coordinate, t * t * (3 - 2 * t), t * s * s, -t * t * s) + numbers[4 * coordinate + FROM];
    }

    public double derivative(int coordinate, double t) {
        return mix(coordinate, 6 * t * (1 - t), (1 - t) * (1 - 3 * t), t * (3 * t - 2));
    }

    /** Each coordinate must then be set. */
    void resize(int count) {
        segments = count;
        numbers = numbers.length < 8 * count ? new double[16 * count] : numbers;
    }

    void set(int coordinate, double from, double leaving, double to, double arriving) {
        numbers[4 * coordinate + FROM] = from;
        numbers[4 * coordinate + LEAVING] = leaving;
        numbers[4 * coordinate + TO] = to;
        numbers[4 * coordinate + ARRIVING] = arriving;
    }

    /** Moves a segment a share of the way toward the stretch between two parameters of another curve's segment. */
    void blend(int segment, Spline other, int its, double start, double end, double share) {
        for (int axis = 0; axis < 2; axis++) {
            int first = 4 * (2 * segment + axis);
            int source = 2 * its + axis;
            approach(first + FROM, other.at(source, start), share);
            approach(first + LEAVING, other.derivative(source, start) * (end - start), share);
            approach(first + TO, other.at(source, end), share);
            approach(first + ARRIVING, other.derivative(source, end) * (end - start), share);
        }
    }

    /** Gives both sides of each joint one direction, and keeps their speeds. */
    void alignJoints() {
        for (int i = 0; i < segments; i++) {
            int in = 8 * i + ARRIVING;
            int out = 8 * ((i + 1) % segments) + LEAVING;
            double inSpeed = Numbers.length(numbers[in], numbers[in + 4]);
            double outSpeed = Numbers.length(numbers[out], numbers[out + 4]);
            double x = over(numbers[in], inSpeed) + over(numbers[out], outSpeed);
            double y = over(numbers[in + 4], inSpeed) + over(numbers[out + 4], outSpeed);
            double length = Numbers.length(x, y);
            numbers[in] = over(x, length) * inSpeed;
            numbers[in + 4] = over(y, length) * inSpeed;
            numbers[out] = over(x, length) * outSpeed;
            numbers[out + 4] = over(y, length) * outSpeed;
        }
    }

    private static double over(double part, double length) {
        return length > 0 ? part / length : 0;
    }

    private void approach(int index, double value, double share) {
        numbers[index] += share * (value - numbers[index]);
    }

    private double mix(int coordinate, double ofChord, double ofLeaving, double ofArriving) {
        int first = 4 * coordinate;
        return ofChord * (numbers[first + TO] - numbers[first + FROM])
                + ofLeaving * numbers[first + LEAVING]
                + ofArriving * numbers[first + ARRIVING];
    }
}
