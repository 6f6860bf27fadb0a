package app.wobble.editor;

import app.wobble.editor.arrange.Arranging;
import app.wobble.editor.arrange.Clipping;
import app.wobble.editor.controls.Control;
import app.wobble.editor.controls.Entry;
import app.wobble.editor.direction.Lane;
import app.wobble.editor.direction.LaneCommands;
import app.wobble.editor.drawing.Fill;
import app.wobble.editor.handles.Handle;
import app.wobble.editor.handles.Handles;
import app.wobble.editor.inspector.ClusterControls;
import app.wobble.editor.objects.ObjectList;
import app.wobble.editor.tools.ToolKind;
import app.wobble.geometry.Box;
import app.wobble.geometry.Numbers;
import app.wobble.geometry.Vec2;
import app.wobble.scene.Particle;
import app.wobble.scene.frame.BodyFrame;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;

/** Seeded gestures and commands, made through a fake user. */
final class RandomEdits {
    /** The tools that work on what is there, which get more turns. */
    private static final List<ToolKind> EDITING =
            List.of(ToolKind.SELECT, ToolKind.PARTICLE, ToolKind.SPRING, ToolKind.PIN, ToolKind.ERASE, ToolKind.KNIFE);

    final Random random;

    private final FakeUser user;
    private final Arranging arranging;
    private final ObjectList objects;
    private final Clipping clipping;

    RandomEdits(FakeUser user, long seed) {
        this.user = user;
        // Neighbouring seeds would begin with nearly the same numbers.
        random = new Random(new Random(seed).nextLong());
        arranging = new Arranging(user.editor);
        objects = new ObjectList(user.editor);
        clipping = new Clipping(user.editor, new FakeBoard());
    }

    void gesture() {
        List<ToolKind> kinds = random.nextBoolean() ? EDITING : List.of(ToolKind.values());
        user.choose(oneOf(kinds));
        if (random.nextInt(3) == 0) {
            user.pause();
        }
        for (int presses = 1 + random.nextInt(3); presses > 0; presses--) {
            Vec2 from = somewhere();
            user.holdShift(random.nextInt(4) == 0).press(from.x(), from.y());
            for (int moves = random.nextInt(3); moves > 0; moves--) {
                Vec2 to = from.toward(somewhere(), 0.25);
                user.moveTo(to.x(), to.y()).editor.playback().tick(1.0 / 50);
            }
            user.look();
            if (random.nextInt(8) == 0) {
                user.escape();
            }
            user.release();
        }
    }

    void rewind() {
        if (random.nextInt(3) == 0) {
            user.editor.seek(random.nextInt(user.editor.playback().recording().last() + 1));
        }
    }

    void command() {
        switch (random.nextInt(20)) {
            case 0, 1 -> user.editor.undo();
            case 2 -> user.editor.redo();
            case 3 -> user.commands.makeSoftBody();
            case 4 -> user.commands.deleteSelection();
            case 5 -> user.editor.reset();
            case 6 -> user.toolbox.finish();
            case 7 -> new ClusterControls(user.editor).rollAgain();
            case 8 -> objects.sendToBack();
            case 9 -> objects.toggleHidden(objects.selectedIds());
            case 10 -> objects.toggleLocked(objects.selectedIds());
            case 11 -> Fill.selection(user.editor);
            default -> tune();
        }
    }

    void arrange() {
        user.choose(ToolKind.SELECT).holdShift(false);
        switch (random.nextInt(4)) {
            case 0 -> user.click(somewhere());
            case 1 ->
                user.editor.select(Selection.within(
                        user.editor.frame(),
                        Box.between(somewhere(), somewhere()).grown(1)));
            default -> {}
        }
        switch (random.nextInt(18)) {
            case 0 -> arranging.flipHorizontally();
            case 1 -> arranging.flipVertically();
            case 2 -> arranging.turn(random.nextInt(24));
            case 3 -> arranging.scale(random.nextInt(5) - 2);
            case 4 -> arranging.nudge(new Vec2(1, 0), random.nextBoolean());
            case 5 -> clipping.copy();
            case 6 -> clipping.cut();
            case 7 -> clipping.paste(Optional.of(somewhere()));
            case 8 -> clipping.duplicate();
            case 9 -> user.commands.keepPose();
            case 10 -> user.commands.makeRestShape();
            case 11 -> user.editor.snapping().setToGrid(random.nextBoolean());
            case 12 -> user.editor.snapping().setToParticles(random.nextBoolean());
            case 13 -> user.drag(0, 8, random.nextDouble(), 8);
            default -> dragAHandle();
        }
        arranging.endNudge();
    }

    /** Gives some numbers of some thing a drive or a slider, or takes that away. Then it edits a keyframe. */
    void direct() {
        selectSomething();
        for (int turns = 0; turns < 3; turns++) {
            Control.Directed number = oneOf(user.shownSections().stream()
                    .flatMap(section -> section.controls().stream().filter(section::shows))
                    .flatMap(FakeUser::directedIn)
                    .filter(each -> each.directing().isAvailable())
                    .toList());
            oneOf(number.directing().offers()).toggle().run();
        }
        List<Lane> lanes = Lane.allOf(user.scene());
        if (!lanes.isEmpty()) {
            Lane lane = oneOf(lanes);
            LaneCommands commands = new LaneCommands(user.editor);
            double time = oneOf(lane.marks(user.scene())).time();
            switch (random.nextInt(3)) {
                case 0 -> commands.add(lane, random.nextInt(30) / 60.0);
                case 1 -> commands.drag(lane, time, random.nextInt(30) / 60.0);
                default -> commands.delete(lane, time);
            }
            user.editor.commit();
        }
    }

    /** Deletes, reorders, cuts, pastes or duplicates some thing. */
    void restructure() {
        selectSomething();
        switch (random.nextInt(6)) {
            case 0 -> user.commands.deleteSelection();
            case 1 -> objects.sendToBack();
            case 2 -> objects.bringToFront();
            case 3 -> clipping.cut();
            case 4 -> clipping.paste(Optional.of(somewhere()));
            default -> clipping.duplicate();
        }
    }

    /** A whole thing, or one particle. */
    private void selectSomething() {
        user.choose(ToolKind.SELECT);
        List<ObjectList.Item> items = objects.items();
        if (!items.isEmpty()) {
            objects.select(Set.of(oneOf(items).id()));
        }
        List<Particle> particles = user.scene().bodies().stream()
                .flatMap(body -> body.particles().stream())
                .toList();
        if (!particles.isEmpty() && random.nextInt(4) == 0) {
            user.editor.select(Selection.of(Stream.of(oneOf(particles))));
        }
    }

    private void dragAHandle() {
        List<Handle> handles = Handles.of(user.pause().editor).all();
        if (!handles.isEmpty()) {
            Vec2 from = oneOf(handles).at();
            Vec2 to = from.toward(somewhere(), 0.3);
            user.pull(from.x(), from.y(), to.x(), to.y()).look();
            user.release();
        }
    }

    private void tune() {
        List<Control> controls = user.shownSections().stream()
                .filter(section -> !section.subject().get().equals("tool"))
                .flatMap(section -> section.controls().stream())
                .flatMap(Control::parts)
                .toList();
        Control control = oneOf(controls);
        if (control instanceof Control.Knob knob) {
            knob.set().accept(knob.scale().valueAt(random.nextDouble()));
            user.editor.commit();
        } else if (control instanceof Control.Toggle toggle) {
            toggle.set().accept(random.nextBoolean());
        } else if (control instanceof Control.Choice choice) {
            choice.set().accept(oneOf(choice.options()));
        } else if (control instanceof Control.Fields fields) {
            Entry entry = oneOf(fields.entries());
            String typed = String.valueOf(random.nextInt(6));
            if (entry.objection().apply(typed).isEmpty()) {
                entry.enter().accept(typed);
            }
        } else if (control instanceof Control.Buttons buttons) {
            oneOf(buttons.actions()).run().run();
        }
    }

    <T> T oneOf(List<T> options) {
        return options.get(random.nextInt(options.size()));
    }

    /** No hand gets far from the canvas, and the eraser would take hours to sweep to a body that has flown away. */
    Vec2 somewhere() {
        Box view = user.editor.camera().viewport().visible();
        Box reach = view.grown(view.longerSide());
        Vec2 wanted = anywhere();
        return new Vec2(
                Numbers.clamp(wanted.x(), reach.left(), reach.right()),
                Numbers.clamp(wanted.y(), reach.bottom(), reach.top()));
    }

    /** Mostly on a particle, as a click on nothing tries little. */
    private Vec2 anywhere() {
        if (user.scene().bodies().isEmpty() || random.nextInt(3) == 0) {
            return new Vec2(13 * random.nextDouble(), 9 * random.nextDouble());
        }
        BodyFrame body = user.running(random.nextInt(user.scene().bodies().size()));
        return body.position(random.nextInt(body.particleCount()));
    }
}
