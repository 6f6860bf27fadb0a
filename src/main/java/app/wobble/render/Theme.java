package app.wobble.render;

/** The colours of a picture that depend on whether it is dark or light, as 0xAARRGGBB. */
public enum Theme {
    DARK,
    LIGHT;

    public int background() {
        return pick(Palette.BACKGROUND, 0xfffbfcfe);
    }

    /** What stands out most from the background. */
    public int ink() {
        return pick(Palette.WHITE, 0xff1b2133);
    }

    public int accent() {
        return pick(Palette.ACCENT, 0xff1766d1);
    }

    /** One of two colours: that for a dark background, or that for a light one. */
    public int pick(int onDark, int onLight) {
        return this == DARK ? onDark : onLight;
    }

    /** Turns the palette's white, accent and background into this theme's, at the same opacity. */
    public int mark(int color) {
        int opaque = color | 0xff000000;
        int themed = switch (opaque) {
            case Palette.WHITE -> ink();
            case Palette.ACCENT -> accent();
            case Palette.BACKGROUND -> background();
            default -> opaque;
        };
        return (color & 0xff000000) | (themed & 0xffffff);
    }

    /** A body's colour for thin lines. The bright colours that glow in the dark are too pale on white. */
    public int thin(int color) {
        return pick(color, Palette.mixed(color, ink(), 0.25));
    }

    int grid() {
        return pick(0xff1a1f2d, 0xffe9ecf4);
    }

    int wall() {
        return pick(0xff232939, 0xffdfe3ee);
    }

    int wallEdge() {
        return pick(0xff4d587a, 0xff8d97b5);
    }

    int link() {
        return pick(0xffc3cbe3, 0xff4a5472);
    }

    int pin() {
        return pick(0xffffe08a, 0xffa86a00);
    }
}
