package app.wobble.editor.inspector;

import app.wobble.editor.Editor;
import app.wobble.editor.controls.Control;
import app.wobble.editor.controls.Scale;
import app.wobble.editor.controls.Section;
import app.wobble.editor.edits.Pictures;
import app.wobble.geometry.Vec2;
import app.wobble.io.SceneFileException;
import app.wobble.io.imports.Importable;
import app.wobble.scene.Body;
import app.wobble.scene.Skin;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** The controls of the picture on the selected bodies. */
final class ImageControls {
    private final Editor editor;
    private final BodyControls owner;
    private final Supplier<Optional<Path>> askForPicture;
    private final Targets<Body> skinned;

    ImageControls(Editor editor, BodyControls owner, Supplier<Optional<Path>> askForPicture) {
        this.editor = editor;
        this.owner = owner;
        this.askForPicture = askForPicture;
        skinned = owner.bodies()
                .where(body -> body.image() != null || (body.particles().size() > 2 && body.skin() != Skin.NONE));
    }

    Section section() {
        Targets<Body> pictured = skinned.where(body -> body.image() != null);
        Targets<Body> placed = skinned.where(Pictures::isPlaced);
        Scale shift = Scale.bothWays("×", 1);
        return new Section(
                        "Image",
                        owner::subject,
                        () -> owner.hasSelection() && skinned.any(),
                        List.of(
                                chooser(
                                        "Choose an image…",
                                        "Lays a PNG, GIF or JPEG picture over the body. It is kept in the scene."),
                                placed.knob(
                                        "Image x",
                                        "Moves the picture to the right, by a share of its width.",
                                        shift,
                                        body -> Pictures.shift(body).x(),
                                        (body, x) -> Pictures.withShift(
                                                body,
                                                new Vec2(x, Pictures.shift(body).y()))),
                                placed.knob(
                                        "Image y",
                                        "Moves the picture up, by a share of its height.",
                                        shift,
                                        body -> Pictures.shift(body).y(),
                                        (body, y) -> Pictures.withShift(
                                                body,
                                                new Vec2(Pictures.shift(body).x(), y))),
                                placed.knob(
                                        "Image size",
                                        "At 1 the picture reaches from the body's first particle to its last.",
                                        Scale.logarithmic("×", 0.25, 8),
                                        Pictures::scale,
                                        Pictures::withScale),
                                chooser("Replace image…", "Puts another picture in this one's place."),
                                pictured.button(
                                        "Remove image", "Takes the picture out of the scene.", Pictures::removed)))
                .showing(() -> !pictured.any(), "Choose an image…")
                .showing(placed::any, "Image x", "Image y", "Image size")
                .showing(pictured::any, "Replace image…", "Remove image");
    }

    private Control chooser(String label, String help) {
        return new Control.Buttons(
                label,
                help,
                List.of(new Control.Action(label, () -> askForPicture.get().ifPresent(this::lay))));
    }

    private void lay(Path file) {
        try {
            String url = Importable.pictureUrl(file);
            skinned.edit("Change image", body -> Pictures.laid(body, url));
        } catch (SceneFileException failure) {
            editor.notice(String.valueOf(failure.getMessage()));
        }
    }
}
