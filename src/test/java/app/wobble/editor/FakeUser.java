package app.wobble.editor;

import static org.assertj.core.api.Assertions.assertThat;

import app.wobble.editor.controls.Control;
import app.wobble.editor.controls.Entry;
import app.wobble.editor.controls.Section;
import app.wobble.editor.inspector.Inspector;
import app.wobble.editor.tools.ToolKind;
import app.wobble.editor.tools.Toolbox;
import app.wobble.geometry.Box;
import app.wobble.geometry.Vec2;
import app.wobble.render.surface.RasterSurface;
import app.wobble.scene.Body;
import app.wobble.scene.Scene;
import app.wobble.scene.frame.BodyFrame;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.function.LongSupplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Works an editor with no window. It starts in an empty room of 13 by 9 m, paused, and aims in metres. */
public final class FakeUser {
    public final List<String> notices = new ArrayList<>();
    public final Editor editor;

    /** What is chosen when a picture is asked for. */
    public Path picture;

    public final Toolbox toolbox;
    public final Commands commands;

    private final List<Section> sections;
    private final RasterSurface screen = new RasterSurface(800, 600);
    private boolean shift;
    private Vec2 pointer = Vec2.ZERO;

    public FakeUser() {
        this(() -> 0, null);
    }

    /** With a clock and a worker, as for {@link Editor}. */
    public FakeUser(LongSupplier nanoTime, @Nullable Executor worker) {
        editor = new Editor(nanoTime, worker, notices::add);
        toolbox = new Toolbox(editor);
        commands = new Commands(editor);
        sections = Stream.concat(
                        toolbox.sections().stream(),
                        Inspector.sections(editor, () -> Optional.ofNullable(this.picture)).stream())
                .toList();
        editor.camera().resize(screen.width(), screen.height());
        open(Commands.ROOM);
    }

    public FakeUser open(Scene scene) {
        editor.open(scene, "test.json", null);
        return this;
    }

    public FakeUser openRoomWith(Body... bodies) {
        return open(Commands.ROOM.withBodies(List.of(bodies)));
    }

    public FakeUser choose(ToolKind kind) {
        toolbox.choose(kind);
        return this;
    }

    public FakeUser holdShift(boolean held) {
        shift = held;
        return this;
    }

    public FakeUser press(double x, double y) {
        moveTo(x, y);
        toolbox.press(pointer, shift);
        return this;
    }

    public FakeUser moveTo(double x, double y) {
        pointer = editor.camera().viewport().toPixel(new Vec2(x, y));
        toolbox.move(pointer, shift);
        return this;
    }

    public FakeUser release() {
        toolbox.release(pointer, shift);
        return this;
    }

    public FakeUser click(double x, double y) {
        return press(x, y).release();
    }

    public FakeUser click(Vec2 point) {
        return click(point.x(), point.y());
    }

    /** Presses, and moves in ten steps. The button stays down. */
    public FakeUser pull(double fromX, double fromY, double toX, double toY) {
        press(fromX, fromY);
        for (int step = 1; step <= 10; step++) {
            moveTo(fromX + (toX - fromX) * step / 10, fromY + (toY - fromY) * step / 10);
        }
        return this;
    }

    public FakeUser drag(double fromX, double fromY, double toX, double toY) {
        return pull(fromX, fromY, toX, toY).release();
    }

    public FakeUser escape() {
        toolbox.escape();
        return this;
    }

    /** Plays this many frames, and leaves it playing. */
    public FakeUser play(int frames) {
        IntStream.range(0, frames).forEach(frame -> editor.stepOnce());
        editor.setPlaying(true);
        return this;
    }

    public FakeUser pause() {
        editor.setPlaying(false);
        return this;
    }

    /** The pixels of the canvas. */
    public int[] look() {
        toolbox.paint(screen, 1);
        return screen.data().clone();
    }

    public List<Section> shownSections() {
        return sections.stream()
                .filter(section -> section.relevant().getAsBoolean())
                .toList();
    }

    public Section section(String title) {
        return shownSections().stream()
                .filter(section -> section.title().equals(title))
                .findFirst()
                .orElseThrow(() -> new AssertionError("The inspector shows no section " + title));
    }

    /** The topmost control of this name that the inspector shows. */
    public <T extends Control> T control(Class<T> type, String label) {
        return shownSections().stream()
                .flatMap(section -> section.controls().stream().filter(section::shows))
                .flatMap(Control::parts)
                .filter(control -> control.label().equals(label))
                .map(type::cast)
                .findFirst()
                .orElseThrow(() -> new AssertionError("The inspector shows no control " + label));
    }

    /** Picks an item of the small button beside a number, such as "Sine". */
    public FakeUser direct(String label, String offer) {
        shownSections().stream()
                .flatMap(section -> section.controls().stream().filter(section::shows))
                .flatMap(FakeUser::directedIn)
                .filter(number -> number.label().equals(label))
                .findFirst()
                .orElseThrow()
                .directing()
                .offers()
                .stream()
                .filter(each -> each.label().equals(offer))
                .findFirst()
                .orElseThrow()
                .toggle()
                .run();
        return this;
    }

    static Stream<Control.Directed> directedIn(Control control) {
        return control instanceof Control.Directed number
                ? Stream.concat(
                        Stream.of(number), number.directing().details().stream().flatMap(FakeUser::directedIn))
                : Stream.of();
    }

    public FakeUser pick(String label, String option) {
        control(Control.Choice.class, label).set().accept(option);
        return this;
    }

    public FakeUser type(String label, String text) {
        Control control = control(Control.class, label);
        Entry entry = control instanceof Control.Text field
                ? field.entry()
                : ((Control.Fields) control).entries().get(0);
        assertThat(entry.objection().apply(text)).isEmpty();
        entry.enter().accept(text);
        return this;
    }

    public FakeUser push(String label) {
        control(Control.Buttons.class, label).actions().get(0).run().run();
        return this;
    }

    public double reading(String knob) {
        return control(Control.Knob.class, knob).value().getAsDouble();
    }

    /** Drags a slider through these values and lets go. */
    public FakeUser slide(String knob, double... values) {
        for (double value : values) {
            control(Control.Knob.class, knob).set().accept(value);
        }
        editor.commit();
        return this;
    }

    public FakeUser toggle(String label) {
        Control.Toggle toggle = control(Control.Toggle.class, label);
        toggle.set().accept(!toggle.value().getAsBoolean());
        return this;
    }

    public FakeUser preset(String label) {
        List<Control.Action> matching = control(Control.Buttons.class, "Presets").actions().stream()
                .filter(action -> action.label().equals(label))
                .toList();
        assertThat(matching).hasSize(1);
        matching.get(0).run().run();
        return this;
    }

    public Scene scene() {
        return editor.scene();
    }

    public Body body(int index) {
        return scene().bodies().get(index);
    }

    public BodyFrame running(int body) {
        return editor.frame().bodies().get(body);
    }

    public Box bounds(int body) {
        return Box.around(running(body).positions());
    }

    /** m from the middle of a body to a point. */
    public double distance(int body, double x, double y) {
        return bounds(body).center().distanceTo(new Vec2(x, y));
    }

    public boolean canUndo() {
        return editor.document().undoName().isPresent();
    }
}
