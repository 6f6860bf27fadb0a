package app.wobble.physics.forces;

/** The arrays that {@link RunBlock} works in. Each thread has one set, which thus stays in its cache. */
final class RunScratch {
    private static final ThreadLocal<RunScratch> OWN = ThreadLocal.withInitial(RunScratch::new);

    /** The near ends. */
    final double[] x = new double[RunBlock.WIDTH];

    final double[] y = new double[RunBlock.WIDTH];
    final double[] vx = new double[RunBlock.WIDTH];
    final double[] vy = new double[RunBlock.WIDTH];

    /** The far ends, and then their offsets from the near ones. */
    final double[] dx = new double[RunBlock.WIDTH];

    final double[] dy = new double[RunBlock.WIDTH];
    final double[] dvx = new double[RunBlock.WIDTH];
    final double[] dvy = new double[RunBlock.WIDTH];

    /** N on the near ends, and on the far ones. The latter are 0 between uses. */
    final double[] nearX = new double[RunBlock.WIDTH + RunBlock.LONGEST_STRIDE];

    final double[] nearY = new double[nearX.length];
    final double[] farX = new double[nearX.length];
    final double[] farY = new double[nearX.length];

    private RunScratch() {}

    static RunScratch ofThisThread() {
        return OWN.get();
    }
}
