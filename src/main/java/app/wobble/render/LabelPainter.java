package app.wobble.render;

import app.wobble.geometry.Box;
import app.wobble.geometry.Vec2;
import app.wobble.render.surface.Surface;
import app.wobble.render.surface.Typeset;
import app.wobble.scene.Label;
import app.wobble.scene.frame.Frame;

/** Draws a scene's labels. */
public final class LabelPainter {
    private LabelPainter() {}

    /** m: the box around a label whose middle is at a place. */
    public static Box boundsOf(Label label, Vec2 place) {
        Typeset type = Typeset.of(label.text());
        Vec2 half = new Vec2(Math.max(type.width(), 1), type.height()).times(label.size() / 2);
        return Box.between(place.minus(half), place.plus(half));
    }

    public static int colorOf(Label label, Theme theme) {
        return label.color() == null ? theme.link() : label.color().argb();
    }

    /** One that travels with a body is there for as long as that is. */
    static void paint(Frame frame, Surface surface, Viewport viewport, Theme theme) {
        for (Label label : frame.scene().labels()) {
            Vec2 place = frame.placeOf(label);
            if ((label.body() == null || frame.bodies().get(label.body()).present())
                    && boundsOf(label, place).overlaps(viewport.visible())) {
                surface.text(
                        label.text(), viewport.toPixel(place), label.size() * viewport.scale(), colorOf(label, theme));
            }
        }
    }
}
