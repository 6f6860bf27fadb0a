package app.wobble.physics.state;

import app.wobble.geometry.Segments;
import app.wobble.geometry.Vec2;
import java.util.Arrays;
import java.util.function.IntPredicate;

/** A table of springs, or of sticks: who is joined to whom, and at what length. */
public final class Bonds {
    /** The origin of a bond that the all-pairs rule made. */
    public static final int PAIR = -1;

    /** The origin of a bond that hems a torn edge. */
    public static final int HEM = -2;

    /** The origin of a bond that holds the lip of a blob's piece. It is as stiff as an all-pairs spring. */
    public static final int LIP = -3;

    public int count;
    public int[] a;
    public int[] b;

    /** m at rest. Yielding changes it. */
    public double[] length;

    /** The index of the listed spring that it comes from, or {@link #PAIR} or {@link #HEM}. */
    public int[] origin;

    /** How much of its origin's stiffness it has: a crack along a spring leaves half on each side. */
    public float[] share;

    public Bonds(int capacity) {
        a = new int[capacity];
        b = new int[capacity];
        length = new double[capacity];
        origin = new int[capacity];
        share = new float[capacity];
    }

    public void add(int from, int to, double restLength, int source, float strength) {
        if (count == a.length) {
            int capacity = count + count / 2 + 4;
            a = Arrays.copyOf(a, capacity);
            b = Arrays.copyOf(b, capacity);
            length = Arrays.copyOf(length, capacity);
            origin = Arrays.copyOf(origin, capacity);
            share = Arrays.copyOf(share, capacity);
        }
        a[count] = from;
        b[count] = to;
        length[count] = restLength;
        origin[count] = source;
        share[count++] = strength;
    }

    public Bonds copy() {
        Bonds copy = new Bonds(count);
        for (int i = 0; i < count; i++) {
            copy.add(a[i], b[i], length[i], origin[i], share[i]);
        }
        return copy;
    }

    /** The bonds that the stroke of a knife crosses. */
    public IntPredicate crossedBy(ParticleRange range, Vec2 from, Vec2 to) {
        return i -> Segments.meet(from, to, range.position(a[i]), range.position(b[i]));
    }

    /** Removes the bonds at the positions that the test names, and says whether there were any. */
    public boolean removeIf(IntPredicate doomed) {
        int before = count;
        count = 0;
        for (int i = 0; i < before; i++) {
            if (!doomed.test(i)) {
                add(a[i], b[i], length[i], origin[i], share[i]);
            }
        }
        return count < before;
    }

    /** What a tear has added does not tear in turn, or one rip would crumble the whole body. */
    public boolean canTear(int i) {
        return origin[i] != HEM && origin[i] != LIP;
    }

    /** The ends, as pairs. */
    public int[] ends() {
        int[] ends = new int[2 * count];
        for (int i = 0; i < count; i++) {
            ends[2 * i] = a[i];
            ends[2 * i + 1] = b[i];
        }
        return ends;
    }
}
