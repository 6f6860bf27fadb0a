package app.wobble.physics.collision;

/** How fast some particles move, and so which of the contacts among them need measuring. All is in metres. */
public final class Pace {
    /** A contact is in play if its gap is within this many of the longest move, plus this many grains. */
    private static final double RANGE_IN_MOVES = 3;

    private static final double RANGE_IN_GRAINS = 0.01;

    /** The coming move: its greatest speed in m/s, its length at the most, and whether it leaves some margin. */
    public double fastest;

    double longest;
    public boolean pastMargin;

    /** How far any two of the particles can have closed since the search. */
    public double odometer;

    /** The move that is reckoned with, and the gap up to which contacts are in play. */
    public double expected;

    public double range;

    /** Whether its contacts are to be measured and solved in the pass at hand. */
    public boolean due;

    private final double grain;
    private double previous = Double.POSITIVE_INFINITY;

    Pace(double grain) {
        this.grain = grain;
    }

    /**
     * Begins a substep. What is pressed against something seems to move fast until its contacts are recalled, so the
     * move before is the better guide.
     *
     * @param fall how much further gravity takes things in each substep
     */
    void begin(double fall) {
        expect(Math.min(longest, previous + fall));
    }

    /** Says whether solving has sent things further than was reckoned with, and if so reckons anew. */
    boolean review(boolean searched) {
        due = searched || 2 * longest > range;
        if (due) {
            expect(longest);
        }
        return due;
    }

    /** How far any one particle can be, after the coming move, from where the search saw it. */
    double furthest() {
        return odometer / 2 + longest;
    }

    void finish() {
        previous = longest;
        odometer += 2 * longest;
    }

    private void expect(double move) {
        expected = move;
        range = RANGE_IN_MOVES * move + RANGE_IN_GRAINS * grain;
        due = true;
    }
}
