package app.wobble.editor.instruments;

import app.wobble.editor.Editor;
import app.wobble.render.Look;
import app.wobble.render.Viewport;
import app.wobble.render.surface.Surface;
import app.wobble.scene.frame.Frame;
import java.util.EnumSet;
import java.util.Set;

/** Draws the instruments that are switched on over an editor's scene. They only read: no run is changed by them. */
public final class Instruments {
    /** s: an arrow ends where its particle would be after this long. */
    public static final double ARROW_TIME = 0.2;

    /** s: how far back a trail reaches. */
    public static final int TRAIL_TIME = 2;

    private final Editor editor;
    private final Set<Instrument> shown = EnumSet.noneOf(Instrument.class);
    private final Centres centres = new Centres();

    public Instruments(Editor editor) {
        this.editor = editor;
        editor.addOverprint(this::paint);
    }

    public boolean shows(Instrument instrument) {
        return shown.contains(instrument);
    }

    public void show(Instrument instrument, boolean on) {
        if (on ? shown.add(instrument) : shown.remove(instrument)) {
            editor.changed();
        }
    }

    private void paint(Surface surface, Viewport viewport, Look look, Frame frame) {
        Marks marks = new Marks(surface, viewport, look.density());
        if (shows(Instrument.STRAIN)) {
            new StrainPainter(surface, viewport, look.density()).paint(frame);
        }
        if (shows(Instrument.TRAILS)) {
            Trails trails =
                    new Trails(surface, viewport, look, editor.playback().recording(), frame);
            trails.paintParticles(editor.selection());
            if (shows(Instrument.CENTRE_OF_MASS)) {
                trails.paintCentres(centres);
            }
        }
        if (shows(Instrument.VELOCITY)) {
            marks.velocities(frame);
        }
        if (shows(Instrument.CONTACTS)) {
            marks.contacts(frame.contacts());
        }
        if (shows(Instrument.CENTRE_OF_MASS)) {
            Marks.visibleBodies(frame).forEach(body -> centres.of(body).ifPresent(marks::centre));
        }
    }
}
