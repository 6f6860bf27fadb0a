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
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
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
        Set<String> taken = IntStream.range(0, before.bodies().size())
                .mapToObj(before::nameOf)
                .collect(Collectors.toCollection(HashSet::new));
        draft.bodies = IntStream.range(0, part.bodies().size())
                .mapToObj(i -> {
                    Body body = part.bodies().get(i);
                    int index = before.bodies().size() + i;
                    while (body.traits().name() == null && !taken.add(body.nameAt(index))) {
                        index++;
                    }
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
        dropBrokenLinks();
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
        dropBrokenLinks();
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

    /** A game that keeps joining and cutting would else fill up with them. */
    private void dropBrokenLinks() {
        List<LinkHandle> kept = game.handles.links.stream()
                .filter(link -> link.intact || !link.first.exists() || !link.second.exists())
                .toList();
        if (kept.size() < game.handles.links.size()) {
            Scene scene = game.world.scene();
            apply(
                    scene.withLinks(kept.stream()
                            .map(link -> scene.links().get(link.index))
                            .toList()),
                    kept);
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
