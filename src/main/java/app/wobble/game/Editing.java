package app.wobble.game;

import app.wobble.geometry.Vec2;
import app.wobble.physics.World;
import app.wobble.physics.direction.Merge;
import app.wobble.physics.state.Snapshot;
import app.wobble.render.Palette;
import app.wobble.scene.Body;
import app.wobble.scene.Drive;
import app.wobble.scene.Limits;
import app.wobble.scene.Link;
import app.wobble.scene.Merging;
import app.wobble.scene.Obstacle;
import app.wobble.scene.Rgba;
import app.wobble.scene.Scene;
import app.wobble.scene.SceneDraft;
import app.wobble.scene.Spring;
import app.wobble.scene.Zone;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Makes the things that a program adds to a game, names them, and keeps the game within the limits of a scene. */
final class Editing {
    private final Game game;
    private Numbering numbering;

    /** No less than the share that the game takes of any limit. It only grows, until a count of everything corrects it. */
    private double fullness;

    Editing(Game game, Scene first) {
        this.game = game;
        numbering = Numbering.NONE.after(first);
        fullness = Limits.check(first);
    }

    /** With an id of its own for each thing, and for each body the name and the colour that its number gives it, for good. */
    static Scene identified(Scene part, Numbering numbering) {
        SceneDraft draft = new SceneDraft(part);
        draft.bodies = IntStream.range(0, part.bodies().size())
                .mapToObj(i -> {
                    Body body = part.bodies().get(i);
                    int index = numbering.bodies() + i;
                    return body.duplicate()
                            .withName(body.nameAt(index))
                            .withColor(Rgba.of(Palette.colorOf(body, index)));
                })
                .toList();
        draft.obstacles = part.obstacles().stream().map(Obstacle::duplicate).toList();
        draft.zones = part.zones().stream().map(Zone::duplicate).toList();
        draft.links = part.links().stream()
                .map(link -> link.withSpring(link.spring()))
                .toList();
        return draft.build();
    }

    /** Returns the new bodies, obstacles, zones and links, in that order. */
    List<Handle> add(Scene design, Vec2 offset) {
        Scene part = Merging.appended(Scene.EMPTY, identified(design, numbering), offset);
        admit(Limits.check(part), scene -> Limits.check(Merging.appended(scene, part, Vec2.ZERO)));
        Handles handles = Handles.of(game, game.world.prepare(part), numbering);
        numbering = numbering.after(part);
        handles.bodies.forEach(body -> body.added = true);
        game.contents.add(handles);
        return Stream.of(handles.bodies, handles.obstacles, handles.zones, handles.links)
                .<Handle>flatMap(List::stream)
                .toList();
    }

    LinkHandle join(BodyHandle first, BodyHandle second, Spring spring) {
        Body a = first.live().design();
        Body b = second.live().design();
        Vec2 from =
                first.position(first.checkedParticle(spring.a(), a.particles().size()));
        Vec2 to =
                second.position(second.checkedParticle(spring.b(), b.particles().size()));
        first.refuseCopy();
        second.refuseCopy();
        Link link = Link.between(0, spring.a(), first == second ? 0 : 1, spring.b())
                .withSpring(spring.length() == null ? spring.withLength(from.distanceTo(to)) : spring);
        Scene pair = Scene.of(a.alone(), b.alone()).plus(link);
        admit(1.0 / Limits.LISTED_SPRINGS, scene -> {
            List<BodyHandle> bodies = game.contents.handles().bodies;
            return Limits.check(scene.plus(link.withBodies(bodies.indexOf(first), bodies.indexOf(second))));
        });
        LinkHandle handle = new LinkHandle(game, first, second, pair);
        game.contents.add(handle);
        return handle;
    }

    /** Gives a drive to the world that its target is in. */
    void addDrive(World world, Drive drive) {
        admit(
                Limits.Direction.DRIVES.check(1),
                scene -> Math.max(
                        Limits.check(scene),
                        Limits.Direction.DRIVES.check(scene.drives().size() + 1L)));
        world.merge(world.scene().plus(drive), Merge.NONE);
        game.contents.outdate();
    }

    /** Takes over a scene that differs from the game's in a number. */
    void update(Scene edited) {
        fullness = Limits.check(edited);
        game.contents.commit();
        game.world.update(edited);
        game.contents.follow();
    }

    void transfer(Snapshot snapshot) {
        numbering = snapshot.reference(numbering);
        fullness = snapshot.value(fullness);
    }

    /**
     * Refuses what would take the game past a limit. It counts the whole game only when that could be so.
     *
     * @param share of the limits, that the new thing takes
     * @param check refuses the game's scene with the new thing, or returns their share
     */
    private void admit(double share, ToDoubleFunction<Scene> check) {
        if (fullness + share < 1) {
            fullness += share;
        } else {
            fullness = check.applyAsDouble(game.contents.scene());
        }
    }
}
