package app.wobble.game;

import app.wobble.physics.World;
import app.wobble.scene.Merging;
import app.wobble.scene.Owner;
import app.wobble.scene.Removal;
import app.wobble.scene.Scene;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** How a game will be once the edits that wait are committed. Working that out changes nothing. It holds until the next edit. */
final class Revision {
    /** In the order of {@link #scene}. Their own indices are still those of the worlds that they are in. */
    final Handles handles;

    private final Handles running;
    private final List<Handles> parts;
    private final List<LinkHandle> joins;
    private final Predicate<LinkHandle> droppedLinks;
    private @Nullable Scene scene;

    Revision(Handles running, List<Handles> parts, List<LinkHandle> joins) {
        this.running = running;
        this.parts = parts;
        this.joins = joins;
        // Broken links go when their body gets a new one: sooner would wake it, and later they would pile up.
        Set<BodyHandle> joined = joins.stream().map(join -> join.first).collect(Collectors.toSet());
        droppedLinks = link -> link.isDropped() || (link.isBroken() && joined.contains(link.first));
        handles = new Handles(
                running.world,
                without(all(part -> part.bodies), Handle::isDropped),
                without(running.copies, Handle::isDropped),
                without(all(part -> part.obstacles), Handle::isDropped),
                without(all(part -> part.zones), Handle::isDropped),
                without(allLinks(), droppedLinks));
    }

    Scene scene() {
        if (scene == null) {
            scene = Removal.from(
                    merged(),
                    Map.of(
                            Owner.BODY, byIndex(all(part -> part.bodies), Handle::isDropped),
                            Owner.OBSTACLE, byIndex(all(part -> part.obstacles), Handle::isDropped),
                            Owner.ZONE, byIndex(all(part -> part.zones), Handle::isDropped),
                            Owner.LINK, byIndex(allLinks(), droppedLinks)));
        }
        return scene;
    }

    List<LinkHandle> droppedLinks() {
        return allLinks().stream().filter(droppedLinks).toList();
    }

    private Scene merged() {
        Merging merging = new Merging(running.world.scene());
        Map<World, Integer> firstBodies = new HashMap<>(Map.of(running.world, 0));
        parts.forEach(part -> firstBodies.put(part.world, merging.append(part.world.scene())));
        Function<BodyHandle, Integer> index =
                body -> Objects.requireNonNull(firstBodies.get(body.home().world)) + body.index;
        joins.forEach(
                join -> merging.append(join.design().withBodies(index.apply(join.first), index.apply(join.second))));
        return merging.build();
    }

    private List<LinkHandle> allLinks() {
        List<LinkHandle> links = all(part -> part.links);
        links.addAll(joins);
        return links;
    }

    /** Of the world and then of each part, removed or not. */
    private <T> List<T> all(Function<Handles, List<T>> kind) {
        List<T> all = new ArrayList<>(kind.apply(running));
        parts.forEach(part -> all.addAll(kind.apply(part)));
        return all;
    }

    private static <T> List<T> without(List<T> things, Predicate<? super T> gone) {
        return things.stream().filter(thing -> !gone.test(thing)).toList();
    }

    private static <T> IntPredicate byIndex(List<T> things, Predicate<? super T> test) {
        return index -> test.test(things.get(index));
    }
}
