package app.wobble.editor;

import app.wobble.geometry.Vec2;

/** Moves the camera for a scroll. A wheel zooms and two fingers pan, though no system says outright which it was. */
public final class Scrolling {
    /** The zoom for each point that the wheel scrolls. */
    private static final double ZOOM_PER_POINT = 1.004;

    /** Seconds after a sign of fingers in which a scroll still belongs to the same stroke. */
    private static final double STROKE_GAP = 0.4;

    private final Camera camera;
    private boolean alwaysPans;
    private double fingersSeenAt = Double.NEGATIVE_INFINITY;

    public Scrolling(Camera camera) {
        this.camera = camera;
    }

    /** For systems that report a trackpad exactly as they do a wheel. */
    public void setAlwaysPans(boolean alwaysPans) {
        this.alwaysPans = alwaysPans;
    }

    /** Notes that the scroll at this time, in seconds, comes from fingers. */
    public void sawFingers(double time) {
        fingersSeenAt = time;
    }

    /**
     * Pans or zooms.
     *
     * @param at points, on the canvas
     * @param by points
     * @param control whether Ctrl is held, which is also how Windows reports a pinch
     * @param time seconds
     */
    public void scroll(Vec2 at, Vec2 by, boolean control, double time) {
        boolean fingers = by.x() != 0 || time - fingersSeenAt < STROKE_GAP;
        if (fingers) {
            sawFingers(time);
        }
        if (!control && (fingers || alwaysPans)) {
            camera.pan(by);
        } else {
            camera.zoom(at, Math.pow(ZOOM_PER_POINT, by.y()));
        }
    }
}
