package app.wobble.editor.instruments;

import app.wobble.editor.Editor;
import app.wobble.geometry.Vec2;
import app.wobble.instruments.Annotations;
import app.wobble.instruments.ForceArrows;
import app.wobble.instruments.Instrument;
import app.wobble.instruments.InstrumentPainter;
import app.wobble.instruments.RulerEnds;
import app.wobble.instruments.Subject;
import app.wobble.instruments.plot.Graph;
import app.wobble.playback.Recording;
import app.wobble.render.Look;
import app.wobble.render.Viewport;
import app.wobble.render.surface.Surface;
import app.wobble.scene.frame.Frame;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The instruments that are switched on over an editor's scene. */
public final class Instruments {
    private final Editor editor;
    private final Set<Instrument> shown = EnumSet.noneOf(Instrument.class);
    private final InstrumentPainter painter = new InstrumentPainter();

    /** Those of the force arrows' key, once the user has changed them. */
    private @Nullable Double newtons;

    public Instruments(Editor editor) {
        this.editor = editor;
        editor.addOverprint(this::paint);
        editor.beforeOpen(() -> newtons = null);
    }

    public boolean shows(Instrument instrument) {
        return shown.contains(instrument);
    }

    public void show(Instrument instrument, boolean on) {
        if (on ? shown.add(instrument) : shown.remove(instrument)) {
            editor.changed();
        }
    }

    /** Makes the force arrows about twice as long, or half. */
    public void scaleForces(boolean longer) {
        double now = Objects.requireNonNullElseGet(newtons, () -> ForceArrows.usualNewtons(editor.scene()));
        newtons = ForceArrows.roundBelow(now * (longer ? 0.6 : 2.6));
        editor.changed();
    }

    /** Some instruments as the editor would draw them, with rulers and a plot. */
    public Annotations annotations(Set<Instrument> instruments, List<RulerEnds> rulers, @Nullable Graph plot) {
        return new Annotations(instruments, new Subject(editor.selection().particles()), newtons, rulers, plot);
    }

    private void paint(Surface surface, Viewport viewport, Look look, Frame frame) {
        if (!shown.isEmpty()) {
            Recording recording = editor.playback().recording();
            painter.paint(
                    annotations(shown, List.of(), null),
                    frame,
                    number -> number < recording.first() ? null : recording.frame(number),
                    surface,
                    viewport,
                    look,
                    new Vec2(0, surface.height()));
        }
    }
}
