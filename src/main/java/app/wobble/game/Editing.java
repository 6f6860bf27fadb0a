package app.wobble.game;

import app.wobble.geometry.Vec2;
import app.wobble.render.Palette;
import app.wobble.scene.Body;
import app.wobble.scene.Link;
import app.wobble.scene.Merging;
import app.wobble.scene.Obstacle;
import app.wobble.scene.Rgba;
import app.wobble.scene.Scene;
import app.wobble.scene.SceneDraft;
import app.wobble.scene.Spring;
import app.wobble.scene.Zone;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Adds things to a game's scene and takes them out. The world rebuilds only what an edit touches. */
final class Editing {
    private final Game game;

    Editing(Game game) {
        this.game = game;
    }

    /**
     * A part that can follow the lists of a scene. Each thing gets an id of its own, and for good the name and the colour
     * that its index there gives it.
     */
    static Scene settled(Scene part, Scene before) {
        SceneDraft draft = new SceneDraft(part);
        draft.bodies = IntStream.range(0, part.bodies().size())
                .mapToObj(i -> {
                    Body body = part.bodies().get(i);
                    int index = before.bodies().size() + i;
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
    List<Handle> add(Scene part, Vec2 offset) {
        Scene before = game.world.scene();
        Scene after = Merging.appended(before, settled(part, before), offset);
        Handles handles = game.handles;
        apply(after, handles.links);
        List<BodyHandle> bodies =
                handles.bodies.subList(before.bodies().size(), after.bodies().size());
        bodies.forEach(body -> body.added = true);
        return Stream.of(
                        bodies,
                        handles.obstacles.subList(
                                before.obstacles().size(), after.obstacles().size()),
                        handles.zones.subList(
                                before.zones().size(), after.zones().size()),
                        handles.links.subList(
                                before.links().size(), after.links().size()))
                .<Handle>flatMap(List::stream)
                .toList();
    }

    LinkHandle join(BodyHandle first, BodyHandle second, Spring spring) {
        Vec2 from = first.position(
                first.checkedParticle(spring.a(), first.design().particles().size()));
        Vec2 to = second.position(
                second.checkedParticle(spring.b(), second.design().particles().size()));
        Link link = Link.between(first.sceneIndex(), spring.a(), second.sceneIndex(), spring.b())
                .withSpring(spring.length() == null ? spring.withLength(from.distanceTo(to)) : spring);
        Scene scene = game.world.scene();
        apply(scene.plus(link), game.handles.links);
        return game.handles.links.get(scene.links().size());
    }

    void removeBody(int index) {
        Scene scene = game.world.scene();
        if (index >= scene.bodies().size() || scene.bodies().get(index).spawn() != null) {
            game.world.noteSteering();
            game.world.director().drain(index);
            game.handles.follow(game.handles.links);
        } else {
            BodyHandle body = game.handles.bodies.get(index);
            apply(
                    scene.withoutBody(index),
                    game.handles.links.stream()
                            .filter(link -> link.first != body && link.second != body)
                            .toList());
        }
    }

    /** Drops the added bodies that zones have removed, or an endless game would fill up with them. */
    void dropDrained() {
        for (int i = game.world.scene().bodies().size() - 1; i >= 0; i--) {
            BodyHandle body = game.handles.bodies.get(i);
            if (body.added && !body.exists() && game.running(i).design().spawn() == null) {
                removeBody(i);
            }
        }
    }

    void removeObstacle(int index) {
        Scene scene = game.world.scene();
        apply(scene.withObstacles(without(scene.obstacles(), index)), game.handles.links);
    }

    void removeZone(int index) {
        Scene scene = game.world.scene();
        apply(scene.withZones(without(scene.zones(), index)), game.handles.links);
    }

    void removeLink(int index) {
        Scene scene = game.world.scene();
        apply(scene.withLinks(without(scene.links(), index)), without(game.handles.links, index));
    }

    /** Even at frame 0 the world carries on, since starting anew would rebuild every body. */
    void apply(Scene edited, List<LinkHandle> keptLinks) {
        game.world.noteSteering();
        game.world.update(edited);
        game.handles.follow(keptLinks);
    }

    private static <T> List<T> without(List<T> list, int index) {
        List<T> left = new ArrayList<>(list);
        left.remove(index);
        return left;
    }
}
