package app.wobble.physics.constraints;

/** The arrays that batches of balls work in. Each thread has one set, which thus stays in its cache. */
final class BallScratch {
    private static final ThreadLocal<BallScratch> OWN = ThreadLocal.withInitial(BallScratch::new);

    /** By contact: a vector, and a number that is positive for those that need a closer look. */
    float[] u = {};

    float[] v = {};
    float[] urgent = {};
    float[] zeros = {};

    /** By ball, laid out as {@link Balls} says. */
    float[] motion = {};

    double[] place = {};

    private BallScratch() {}

    /** With room for this many balls, and so for any batch of contacts between them. */
    static BallScratch ofThisThread(int balls) {
        BallScratch own = OWN.get();
        if (own.u.length < balls) {
            int capacity = 2 * balls;
            own.u = new float[capacity];
            own.v = new float[capacity];
            own.urgent = new float[capacity];
            own.zeros = new float[capacity];
            own.motion = new float[Balls.STRIDE * capacity];
            own.place = new double[Balls.STRIDE * capacity];
        }
        return own;
    }
}
