package app.wobble.scene;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a scene's pins, drives, labels, sliders and view pointing at the same things while its lists are edited. What
 * points at something that has gone goes with it.
 */
@SuppressWarnings("ReferenceEquality") // An edit that leaves a list alone keeps the very same list.
final class References {
    static final int GONE = -1;

    private final Scene before;
    private final SceneDraft draft;

    /** For each kind of owner and each body, where each thing has gone. They are worked out when first needed. */
    private final Map<Owner, int[]> moves;

    private final Map<List<Object>, int[]> movesInBody = new HashMap<>();

    private final boolean keepsEmptyDrives;

    private References(Scene before, SceneDraft draft, Map<Owner, int[]> moves, boolean keepsEmptyDrives) {
        this.keepsEmptyDrives = keepsEmptyDrives;
        this.moves = moves;
        this.before = before;
        this.draft = draft;
    }

    /** Builds a draft whose references are still those of the scene that it was drawn from. */
    static Scene follow(Scene before, SceneDraft draft) {
        return new References(before, draft, new EnumMap<>(Owner.class), false).follow();
    }

    /**
     * The same for a {@link Removal}, which knows the new indices. A drive that loses its last key stays, since a program may
     * have set its number.
     */
    static Scene follow(Scene before, SceneDraft draft, Map<Owner, int[]> moves) {
        return new References(before, draft, new EnumMap<>(moves), true).follow();
    }

    private Scene follow() {
        if (draft.obstacles != before.obstacles()) {
            followPins();
        }
        draft.labels = draft.labels.stream()
                .map(label -> label.withBody(bodyNow(label.body())))
                .toList();
        draft.view = draft.view.withFollow(bodyNow(draft.view.follow()));
        if (draft.drives.isEmpty() && draft.sliders.isEmpty()) {
            return draft.unchecked();
        }
        if (draft.drives == before.drives()) {
            Scene contents = draft.unchecked();
            Map<String, @Nullable String> keys = renamedKeys();
            draft.drives = before.drives().stream()
                    .flatMap(
                            drive -> now(drive.target(), contents)
                                    .map(drive::withTarget)
                                    .flatMap(moved -> withKeys(moved, keys))
                                    .stream())
                    .toList();
        }
        Scene driven = draft.unchecked();
        draft.sliders = draft.sliders.stream()
                .flatMap(slider -> now(slider.target(), driven).map(slider::withTarget).stream())
                .toList();
        Scene followed = draft.unchecked();
        Indices.checkTargets(followed);
        return followed;
    }

    /** A pin whose obstacle has gone stays where it is. */
    private void followPins() {
        int[] moved = moves(Owner.OBSTACLE);
        if (IntStream.range(0, moved.length).anyMatch(i -> moved[i] != i)) {
            draft.bodies = draft.bodies.stream()
                    .map(body -> body.rides()
                            ? body.mapParticles(pin -> pin.withPinnedTo(indexNow(Owner.OBSTACLE, pin.pinnedTo())))
                            : body)
                    .toList();
        }
    }

    private @Nullable Integer bodyNow(@Nullable Integer body) {
        return indexNow(Owner.BODY, body);
    }

    private @Nullable Integer indexNow(Owner owner, @Nullable Integer index) {
        return index == null || moves(owner)[index] == GONE ? null : moves(owner)[index];
    }

    private Optional<Target> now(Target target, Scene scene) {
        return moved(target).filter(moved -> moved.faultIn(scene).isEmpty());
    }

    private Optional<Target> moved(Target target) {
        Owner owner = target.owner();
        int index = moves(owner.isInBody() ? Owner.BODY : owner)[target.index()];
        int part = index == GONE || owner.innerKey.isEmpty()
                ? 0
                : movesInBody
                        .computeIfAbsent(
                                List.of(owner, target.index()),
                                key -> partMoves(owner, before.bodies().get(target.index()), draft.bodies.get(index)))[
                        target.part()];
        return index == GONE || part == GONE ? Optional.empty() : Optional.of(target.at(index, part));
    }

    private int[] moves(Owner owner) {
        int[] known = moves.get(owner);
        if (known == null) {
            known = switch (owner) {
                case WORLD -> new int[] {0};
                case BODY, PARTICLE, SPRING -> match(before.bodies(), draft.bodies, Body::id);
                case OBSTACLE -> match(before.obstacles(), draft.obstacles, Obstacle::id);
                case ZONE -> match(before.zones(), draft.zones, Zone::id);
                case LINK -> matchJoins(joins(before.links(), before.bodies()), joins(draft.links, draft.bodies));
                case DRIVE -> {
                    List<Target> targets =
                            draft.drives.stream().map(Drive::target).toList();
                    yield before.drives().stream()
                            .mapToInt(drive ->
                                    moved(drive.target()).map(targets::indexOf).orElse(GONE))
                            .toArray();
                }
            };
            moves.put(owner, known);
        }
        return known;
    }

    private static int[] partMoves(Owner owner, Body was, Body is) {
        if (was.particles() == is.particles() && was.springs() == is.springs()) {
            return IntStream.range(0, owner.listIn(was).size()).toArray();
        }
        return owner == Owner.PARTICLE
                ? match(was.particles(), is.particles(), Particle::id)
                : matchJoins(joins(was), joins(is));
    }

    /** A spring has no identity. It is known by the ids of its particles, and among parallel ones by its numbers. */
    private record Join(List<Long> ends, Spring numbers) {
        Join(Body first, Body second, Spring spring) {
            this(
                    List.of(
                            first.particles().get(spring.a()).id(),
                            second.particles().get(spring.b()).id()),
                    spring.withEnds(0, 0));
        }
    }

    private static List<Join> joins(Body body) {
        return body.springs().stream()
                .map(spring -> new Join(body, body, spring))
                .toList();
    }

    private static List<Join> joins(List<Link> links, List<Body> bodies) {
        return links.stream()
                .map(link -> new Join(bodies.get(link.bodyA()), bodies.get(link.bodyB()), link.spring()))
                .toList();
    }

    private static int[] matchJoins(List<Join> was, List<Join> is) {
        return match(was, is, List.of(join -> join, Join::ends));
    }

    private static <T> int[] match(List<T> was, List<T> is, Function<T, Object> key) {
        return match(was, is, List.of(key));
    }

    /** By each key in turn. In a list that keeps its length, a stranger in the place of what has gone replaces it. */
    private static <T> int[] match(List<T> was, List<T> is, List<Function<T, Object>> keys) {
        int[] moved = new int[was.size()];
        Arrays.fill(moved, GONE);
        BitSet taken = new BitSet();
        for (Function<T, Object> key : keys) {
            Map<Object, Queue<Integer>> free = new HashMap<>();
            for (int i = taken.nextClearBit(0); i < is.size(); i = taken.nextClearBit(i + 1)) {
                free.computeIfAbsent(key.apply(is.get(i)), first -> new ArrayDeque<>(1))
                        .add(i);
            }
            for (int i = 0; i < moved.length; i++) {
                Queue<Integer> alike = free.get(key.apply(was.get(i)));
                if (moved[i] == GONE && alike != null && !alike.isEmpty()) {
                    moved[i] = alike.remove();
                    taken.set(moved[i]);
                }
            }
        }
        for (int i = 0; i < moved.length && was.size() == is.size(); i++) {
            moved[i] = moved[i] == GONE && !taken.get(i) ? i : moved[i];
        }
        return moved;
    }

    /** For each key that no zone presses any more, what its zone presses now. */
    private Map<String, @Nullable String> renamedKeys() {
        Map<String, @Nullable String> renamed = new HashMap<>();
        if (draft.zones != before.zones()) {
            Set<String> known = Scene.keysOf(draft.zones);
            for (int i = 0; i < before.zones().size(); i++) {
                String key = before.zones().get(i).presses();
                Integer now = indexNow(Owner.ZONE, i);
                if (key != null && !known.contains(key)) {
                    renamed.put(key, now == null ? null : draft.zones.get(now).presses());
                }
            }
        }
        return renamed;
    }

    private Optional<Drive> withKeys(Drive drive, Map<String, @Nullable String> renamed) {
        if (Collections.disjoint(drive.keys().keySet(), renamed.keySet())) {
            return Optional.of(drive);
        }
        Map<String, Double> keys = new LinkedHashMap<>();
        drive.keys().forEach((key, amount) -> {
            String name = renamed.getOrDefault(key, key);
            if (name != null) {
                keys.putIfAbsent(name, amount);
            }
        });
        return Optional.of(drive.withKeys(keys)).filter(left -> keepsEmptyDrives || !left.isEmpty());
    }
}
