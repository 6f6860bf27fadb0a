package app.wobble.playback;

import app.wobble.scene.frame.BodyFrame;
import app.wobble.scene.frame.Frame;
import app.wobble.scene.frame.Measures;

/** Estimates, in bytes, the memory that a frame holds beyond what it shares with the frame before. */
@SuppressWarnings("ReferenceEquality") // Sharing is a matter of identity.
final class Footprint {
    private static final int PER_FRAME = 300;
    private static final int PER_THING = 100;

    private Footprint() {}

    static long of(Frame frame, Frame before) {
        long bytes = PER_FRAME
                + 4L * frame.contacts().length
                + 4L * frame.intactLinks().size()
                + (long) PER_THING * frame.obstacles().size()
                + 8L
                        * (frame.direction().values().length
                                + frame.direction().zoneShifts().size());
        for (BodyFrame body : frame.presentBodies().toList()) {
            bytes += PER_THING + 32L * body.particleCount() + 4L * body.cellStrains().length;
            Measures measures = body.measures();
            bytes += measures == null
                    ? 0
                    : PER_THING
                            + 4L * measures.tensions().length
                            + PER_FRAME * (long) measures.freeBodies().size()
                            + (long) PER_THING * measures.links().size();
        }
        return bytes + ofDesign(frame, before);
    }

    /** The part that edits, tears and dents add. */
    static long ofDesign(Frame frame, Frame before) {
        long bytes = 0;
        for (int i = 0; i < frame.bodies().size(); i++) {
            BodyFrame body = frame.bodies().get(i);
            BodyFrame was = i < before.bodies().size() ? before.bodies().get(i) : null;
            bytes += was != null && was.topology() == body.topology() ? 0 : 8L * body.restLengths().length;
            bytes += was != null && was.restLengths() == body.restLengths() ? 0 : 4L * body.restLengths().length;
            bytes += was != null && was.body().particles() == body.body().particles()
                    ? 0
                    : (long) PER_THING * body.particleCount();
        }
        return bytes;
    }
}
