package app.wobble.instruments;

/** The instruments' colours, as 0xAARRGGBB. Marks have a dark rim, so that they show on any body and in any theme. */
public final class Inks {
    public static final int RIM = 0xff161a26;
    public static final int ARROW = 0xffffffff;
    public static final int CONTACT = 0xffff4f6e;
    public static final int CENTRE = 0xffffe14d;

    /** Between dark and light, as a fading line can have no rim. */
    public static final int CENTRE_TRAIL = 0xffd9a400;

    private Inks() {}
}
